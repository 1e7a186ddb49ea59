#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/numbers.h"
#include "core/base/common/propagate.h"
#include "core/base/common/table.h"
#include "core/night/detection/detect.h"
#include "core/night/patient/patient_record.h"
#include "core/night/report/indices.h"

namespace nightscore::cli {

namespace {

class EventsCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF or BDF file; it needs no EEG");
        QStringList keys;
        for (const Detector& detector : detectors())
            keys += detector.key;
        arguments.option("--find", kinds_,
                         "What to look for, with commas between: " + keys.join(", ") +
                             ", or all. The first three by default");
        arguments.option("--scoring", scoring_,
                         "Gives the stages, arousals and artefacts, and fills the column in_sleep");
        arguments.option("--flow", flow_,
                         "The flow channel; by default, whichever carries breathing at the time");
        arguments.choice("--hypopnea", rule_, {"3", "4"},
                         "3: a 3% desaturation or an arousal (the default). 4: a 4% desaturation");
        ageRules_.declare(arguments);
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
        DetectionRequest request{.hypopneaRule = rule_.toInt(), .flowChannel = flow_};
        ASSIGN_OR_RETURN(request.limits, limitsFrom(limits_));
        if (!kinds_.isEmpty()) {
            ASSIGN_OR_RETURN(request.kinds, detectorsNamed(kinds_.join(',')));
        }
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        ASSIGN_OR_RETURN(const ScoringDocument scoring,
                         scoring_.isEmpty() ? ScoringDocument()
                                            : import_.read(scoring_, NightFrame::of(*recording)));
        request.stages = scoring.stages;
        request.scored = scoring.events;
        request.isByChildRules =
            usesChildRules(ageRules_.chosen().value_or(scoring.provenance.ageRules),
                           ageForRules(recording->start().date, recording->header().patient.birthDate));
        if (request.isByChildRules)
            say("By the rules for children.");
        ASSIGN_OR_RETURN(const Detection found, detectEvents(*recording, request, consoleProgress()));
        warn(found.warnings);
        Events events;
        std::ranges::merge(found.events, found.patterns, std::back_inserter(events), {}, &Event::onset,
                           &Event::onset);
        return deliver(output_.path, tableOf(events, scoring.stages));
    }

    QByteArray tableOf(const Events& events, const Hypnogram& stages) const {
        const TimeSet sleep = timeInStages(stages, {{}, stages.endEpoch()}, isSleep);
        const auto cell = [](std::optional<double> value) {
            return value ? formatNumber(*value) : QString();
        };
        TableWriter table({"onset_s", "duration_s", "label", "channel", "reason", "in_sleep", "subtype",
                           "confidence", "depth_percent", "nadir_percent"});
        for (const Event& event : events) {
            const bool isNearMiss = event.state == EventState::nearMiss;
            const SubtypeInfo* subtype = infoOf(event.type, event.details.subtype);
            const bool isInvalidStretch = event.type == EventType::artefact && subtype == nullptr;
            const bool inSleep = sleep.overlaps(event.range());
            if ((!nearMisses_ && (isNearMiss || isInvalidStretch)) || (sleepOnly_ && !inSleep))
                continue;
            // A label that no reader takes for an event, so that a near miss can never count.
            table.addRow({formatSeconds(event.onset), formatSeconds(event.duration),
                          isNearMiss ? "near miss" : infoOf(event.type).key, asTextCell(event.channel),
                          asTextCell(event.text), stages.empty() ? QString() : QString::number(int(inSleep)),
                          subtype != nullptr && !isNearMiss ? subtype->key : "",
                          cell(event.details.confidence), cell(event.details.depthPercent),
                          cell(event.details.nadirPercent)});
        }
        return table.bytes();
    }

    QString file_, scoring_, flow_;
    QStringList kinds_;
    QString rule_ = "3";
    bool nearMisses_ = false;
    bool sleepOnly_ = false;
    QStringList limits_;
    AgeRuleOptions ageRules_;
    ImportOptions import_;
    OutputOptions output_;
};

} // namespace

CommandPointer eventsCommand() {
    return std::make_unique<EventsCommand>();
}

} // namespace nightscore::cli
