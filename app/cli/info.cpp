#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/night/recording/strict_check.h"

namespace nightscore::cli {
namespace {

class Info final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF, BDF or BrainVision (.vhdr) file");
        output_.declareWithJson(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(file_));
        const std::vector<Lead> leads = eegLeads(*recording);
        Json facts{{"type", recording->header().type},
                   {"start_date", recording->start().date.toString(Qt::ISODate)},
                   {"start_time", recording->start().time.toString(Qt::ISODate)},
                   {"duration_s", toSeconds(recording->duration())},
                   {"span_s", toSeconds(recording->span())},
                   {"epochs", recording->epochCount()},
                   {"gaps", recording->gaps().size()},
                   {"annotations", recording->annotations().size()},
                   {"identity", recording->identity()},
                   {"staging_lead", leads.empty() ? Json() : Json(leads.front().name)},
                   {"warnings", recording->warnings()},
                   {"channels", Json::array()}};
        for (const Channel& channel : recording->channels())
            facts["channels"].push_back({{"label", channel.label},
                                         {"name", channel.name},
                                         {"unit", channel.unit},
                                         {"rate_hz", channel.rateHz},
                                         {"role", keyOf(channel.role)},
                                         {"prefilter", channel.prefilter},
                                         {"role_uncertain", channel.isRoleUncertain()},
                                         {"role_set_by_hand", channel.roleBasis == RoleBasis::byHand}});
        const auto verdict = strictVerdictOn(file_);
        const bool isRefused = verdict && !verdict->has_value();
        facts["strict_edf"] = verdict ? Json(!isRefused) : Json();
        facts["strict_edf_finding"] = isRefused ? Json(verdict->error().message) : Json();
        return deliver(output_.path, facts, output_.json);
    }

    QString file_;
    OutputOptions output_;
};

} // namespace

CommandPointer infoCommand() {
    return std::make_unique<Info>();
}

} // namespace nightscore::cli
