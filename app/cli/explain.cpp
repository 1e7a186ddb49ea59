#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "core/staging/feedback/table_night.h"
#include "core/staging/inspect/explainer.h"
#include "core/staging/inspect/signs.h"

namespace nightscore::cli {
namespace {

class Explain final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "A recording, or a feature table (.csv)");
        arguments.option("--epoch", number_, 1, INT32_MAX,
                         "The epoch to explain, counted from 1 as stage does");
        arguments.option("--channel", channels_, "As for stage");
        model_.declare(arguments);
        signals_.declare(arguments);
        output_.declareWithJson(arguments);
    }

    Result<std::vector<LeadRows>> readLeads(const Model& model) {
        if (!isTableName(file_)) {
            ASSIGN_OR_RETURN(recording_, openRecording(file_));
            return measureLeads(*recording_, channels_, model.input, consoleProgress());
        }
        if (!channels_.isEmpty())
            return fail("--channel goes with a recording, not with a feature table", Error::Kind::usage);
        if (model.input != EncoderInput::features)
            return failIn(file_, "this model needs a recording, since it reads the waveform");
        return readTableNight(file_).map([](const TableNight& table) { return std::vector{table.lead}; });
    }

    Result<> run() override {
        if (!number_)
            return fail("explain needs --epoch", Error::Kind::usage);
        const Epoch epoch{*number_ - 1};
        ASSIGN_OR_RETURN(const Model model, model_.openOwn());
        ASSIGN_OR_RETURN(const CompanionSet companions, signals_.companions());
        RETURN_IF_ERROR(checkIsNoInput(output_.path, {file_, model.path}));
        NnProcess nn;

        ASSIGN_OR_RETURN(const auto leads, readLeads(model));
        if (!leads.front().quality.holds(epoch))
            return failIn(file_, QString("it has no epoch %1, since it ends with epoch %2")
                                     .arg(*number_)
                                     .arg(leads.front().quality.size()));
        const Stager stager(nn, model, {.device = model_.device, .companions = companions});
        ASSIGN_OR_RETURN(const Staging staging, stager.stage(leads, consoleProgress()));
        warn(staging.warnings);
        const Stage stage = staging.stages[epoch];
        ASSIGN_OR_RETURN(const Explainer explainer,
                         Explainer::of(stager, leads, staging).map_error(naming(file_)));
        ASSIGN_OR_RETURN(const Explanation explanation,
                         explainer.explain(epoch, stage).map_error(naming(file_)));
        Json facts = explanation.toJson();
        facts.update({{"model", staging.modelName()}, {"probability", staging.confidenceAt(epoch)}});
        if (recording_) {
            ASSIGN_OR_RETURN(const NightEvidence evidence,
                             gatherEvidence(*recording_, {}, {}, consoleProgress()));
            facts["evidence"] = jsonOf(signsOf(evidence, epoch, stage));
        }
        return deliver(output_.path, facts, output_.json);
    }

    QString file_;
    QStringList channels_;
    std::optional<int> number_;
    ModelOptions model_;
    SignalOptions signals_;
    OutputOptions output_;
    std::shared_ptr<const Recording> recording_;
};

} // namespace

CommandPointer explainCommand() {
    return std::make_unique<Explain>();
}

} // namespace nightscore::cli
