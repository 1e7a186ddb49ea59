#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/numbers.h"
#include "core/base/common/propagate.h"
#include "core/base/common/table.h"
#include "core/lab/commands/preparing.h"
#include "core/night/detection/decision_table.h"
#include "core/night/detection/detect.h"
#include "core/night/detection/event_learning.h"
#include "core/night/patient/patient_record.h"
#include "core/night/report/indices.h"
#include "core/night/scoring/decisions.h"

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
        arguments.flag("--candidates", candidates_,
                       "Also list the candidates that are not proposed, and the rejected ones");
        arguments.option("--decided", decided_,
                         "Learn from this table of onset_s, duration_s and decision: accept or reject");
        arguments.flag("--sleep-only", sleepOnly_, "Leave out what lies wholly outside the scoring's sleep");
        arguments.option("--set", limits_, "Change a limit, such as hypopnea_drop=40; may be repeated");
        import_.declareWithForce(arguments);
        output_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(output_.checkIsTable({scoring_, decided_}));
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
        request.seeksUnrest =
            !sleepPeriodOf(scoring.stages) && infoOf(proposeStudyType(*recording)).countsOverMonitoring();
        if (request.isByChildRules)
            say(request.hypopneaRule == 4
                    ? "By the rules for children, who have the rule of 3% or an arousal alone."
                    : "By the rules for children.");
        std::vector<TableDecision> decisions;
        if (!decided_.isEmpty()) {
            ASSIGN_OR_RETURN(decisions, readDecisions(decided_, recording->span()));
        }
        ASSIGN_OR_RETURN(Detection found, detectEvents(*recording, request, consoleProgress()));
        warn(found.warnings);
        for (EventId id = 0; Event & event : found.events)
            event.id = ++id;
        const bool isOfArousals = request.kinds.contains(DetectorKind::arousals) &&
                                  !request.kinds.contains(DetectorKind::breathing);
        warn(takeDecisions(found.events, decisions, isOfArousals ? EventType::arousal : EventType::hypopnea));
        learn(found.events, scoring.stages);
        Events events;
        std::ranges::merge(found.events, found.patterns, std::back_inserter(events), {}, &Event::onset,
                           &Event::onset);
        return deliver(output_.path, tableOf(events, scoring.stages));
    }

    void learn(Events& events, const Hypnogram& stages) {
        const TimeSet sleep = timeInStages(stages, {{}, stages.endEpoch()}, isSleep);
        for (const Family family : learningFamilies) {
            const auto counts = [&](const Event& event) {
                return family == Family::arousals || sleep.ranges().empty() || sleep.overlaps(event.range());
            };
            const EventLearning learning(events, family);
            for (const Event& question : learning.questions(counts))
                questions_.emplace(question.id, questions_.size() + 1);
            for (const Event& follower : learning.followers())
                *std::ranges::find(events, follower.id, &Event::id) = follower;
            const auto chances = learning.chances();
            for (Event& event : events)
                if (chances.contains(event.id))
                    event.details.confidence = chances.at(event.id);
                else if (infoOf(event.type).family == family && !awaitsDecision(event))
                    event.details.confidence = event.isConfirmed() ? 1 : 0;
        }
    }

    bool isListed(const Event& event) const {
        const bool isInvalidStretch =
            event.type == EventType::artefact && event.details.subtype == Subtype::none;
        if (isInvalidStretch)
            return nearMisses_;
        return event.isConfirmedOrProposed() || candidates_ ||
               (nearMisses_ && event.state == EventState::nearMiss);
    }

    QByteArray tableOf(const Events& events, const Hypnogram& stages) const {
        const TimeSet sleep = timeInStages(stages, {{}, stages.endEpoch()}, isSleep);
        const auto cell = [](std::optional<double> value) {
            return value ? formatNumber(*value) : QString();
        };
        constexpr std::array stateKeys{"accepted", "proposed", "near miss", "rejected"};
        TableWriter table({"onset_s", "duration_s", "label", "channel", "reason", "in_sleep", "subtype",
                           "confidence", "depth_percent", "nadir_percent", "state", "question"});
        for (const Event& event : events) {
            const bool isNearMiss = !event.isConfirmedOrProposed();
            const SubtypeInfo* subtype = infoOf(event.type, event.details.subtype);

            const bool inSleep = sleep.overlaps(event.range());
            if (!isListed(event) || (sleepOnly_ && !inSleep))
                continue;
            // A label that no reader takes for an event, so that a near miss can never count.
            table.addRow(
                {formatSeconds(event.onset), formatSeconds(event.duration),
                 isNearMiss ? "near miss" : infoOf(event.type).key, asTextCell(event.channel),
                 asTextCell(event.text), stages.empty() ? QString() : QString::number(int(inSleep)),
                 subtype != nullptr && !isNearMiss ? subtype->key : "", cell(event.details.confidence),
                 cell(event.details.depthPercent), cell(event.details.nadirPercent),
                 stateKeys[std::size_t(event.state)],
                 questions_.contains(event.id) ? QString::number(questions_.at(event.id)) : QString()});
        }
        return table.bytes();
    }

    QString file_, scoring_, flow_, decided_;
    QStringList kinds_;
    QString rule_ = "3";
    bool nearMisses_ = false;
    bool candidates_ = false;
    bool sleepOnly_ = false;
    QStringList limits_;
    AgeRuleOptions ageRules_;
    ImportOptions import_;
    OutputOptions output_;
    /// Each one's place in the order of asking, from 1.
    std::map<EventId, std::size_t> questions_;
};

} // namespace

CommandPointer eventsCommand() {
    return std::make_unique<EventsCommand>();
}

} // namespace nightscore::cli
