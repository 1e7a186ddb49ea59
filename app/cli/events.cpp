#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/numbers.h"
#include "core/base/propagate.h"
#include "core/base/table.h"
#include "core/detection/detect.h"
#include "core/report/indices.h"

namespace nightscore::cli {

namespace {

class EventsCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF or BDF file; it needs no EEG");
        arguments.option("--scoring", scoring_,
                         "Gives the arousals and artefacts, and fills the column in_sleep");
        arguments.choice("--hypopnea", rule_, {"3", "4"},
                         "3: a 3% desaturation or an arousal (the default). 4: a 4% desaturation");
        arguments.flag("--near-misses", nearMisses_, "Also list near misses and invalid stretches");
        arguments.flag("--sleep-only", sleepOnly_, "Leave out what lies wholly outside the scoring's sleep");
        arguments.option("--set", limits_, "Change a limit, such as hypopnea_drop=40; may be repeated");
        import_.declareWithForce(arguments);
        output_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(output_.checkIsTable({scoring_}));
        if (sleepOnly_ && scoring_.isEmpty())
            return fail("--sleep-only needs --scoring", Error::Kind::usage);
        ASSIGN_OR_RETURN(const DetectionSettings settings, limitsFrom(limits_));
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        ASSIGN_OR_RETURN(const ScoringDocument scoring,
                         scoring_.isEmpty() ? ScoringDocument()
                                            : import_.read(scoring_, NightFrame::of(*recording)));
        ASSIGN_OR_RETURN(const Detection found, detectEvents(*recording, scoring.events, rule_.toInt(),
                                                             settings, consoleProgress()));
        warn(found.warnings);
        return deliver(output_.path, tableOf(found.events, scoring.stages));
    }

    QByteArray tableOf(const Events& events, const Hypnogram& stages) const {
        const TimeSet sleep = timeInStages(stages, {{}, stages.endEpoch()}, isSleep);
        TableWriter table({"onset_s", "duration_s", "label", "channel", "reason", "in_sleep"});
        for (const Event& event : events) {
            const bool isNearMiss = event.state == EventState::nearMiss;
            const bool inSleep = sleep.overlaps(event.range());
            if ((!nearMisses_ && (isNearMiss || event.type == EventType::artefact)) ||
                (sleepOnly_ && !inSleep))
                continue;
            // A label that no reader takes for an event, so that a near miss can never count.
            table.addRow({formatSeconds(event.onset), formatSeconds(event.duration),
                          isNearMiss ? "near miss" : infoOf(event.type).key, asTextCell(event.channel),
                          asTextCell(event.text),
                          stages.empty() ? QString() : QString::number(int(inSleep))});
        }
        return table.bytes();
    }

    QString file_, scoring_;
    QString rule_ = "3";
    bool nearMisses_ = false;
    bool sleepOnly_ = false;
    QStringList limits_;
    ImportOptions import_;
    OutputOptions output_;
};

} // namespace

CommandPointer eventsCommand() {
    return std::make_unique<EventsCommand>();
}

} // namespace nightscore::cli
