#include "core/detection/detect.h"

#include "core/base/propagate.h"
#include "core/detection/breathing.h"
#include "core/detection/limbs.h"

#include <cmath>

namespace nightscore {

namespace {

class Detector {
public:
    Detector(const Recording& recording, const Events& scored, const DetectionSettings& settings,
             const Progress& progress)
        : recording_(recording), scored_(scored), settings_(settings), progress_{progress.stop} {}

    Result<> findOxygenEvents() {
        ASSIGN_OR_RETURN(auto spo2, readOxygen(recording_, progress_));
        if (!spo2) {
            found_.warnings += Tr::tr(
                "There is no SpO2 channel, so no desaturation is proposed, and a hypopnea needs an arousal.");
            return {};
        }
        noteInvalid(*spo2);
        spo2->invalidateArtefacts(scored_);
        evidence_.desaturations = findDesaturations(*spo2);
        for (const Desaturation& one : evidence_.desaturations)
            if (one.reaches(settings_.desaturationPercent))
                found_.events.push_back({EventType::desaturation, one.fall.start, one.fall.length(),
                                         spo2->channel, Tr::tr("SpO2 down %1%").arg(one.percent, 0, 'f', 1),
                                         EventState::proposed});
        return {};
    }

    Result<> findBreathingEvents(int hypopneaRule) {
        ASSIGN_OR_RETURN(const auto thermal, flowAmplitude(Role::thermalFlow));
        ASSIGN_OR_RETURN(const auto pressure, flowAmplitude(Role::nasalPressure));
        ASSIGN_OR_RETURN(const auto pap, flowAmplitude(Role::papFlow));
        if (!thermal && !pressure && !pap) {
            found_.warnings += Tr::tr("There is no flow channel, so no apnea or hypopnea is proposed.");
            return {};
        }
        evidence_.apneaDrops = dropsIn({pap, thermal, pressure});
        evidence_.hypopneaDrops = dropsIn({pap, pressure, thermal});
        for (const Lead& belt : leadsWithRole(recording_, Role::effort)) {
            ASSIGN_OR_RETURN(evidence_.effort.emplace_back(), amplitudeOf(belt));
        }
        if (evidence_.effort.empty())
            found_.warnings += Tr::tr("There is no effort channel, so apneas are not typed.");
        evidence_.arousals = eventsWhere(scored_, [](const Event& event) {
            return event.type == EventType::arousal && event.state == EventState::confirmed;
        });
        add(proposeBreathingEvents(evidence_, hypopneaRule, settings_));
        return {};
    }

    Result<> findLimbEvents() {
        std::vector<Lead> legs = leadsWithRole(recording_, Role::leg);
        std::erase_if(legs, [](const Lead& leg) { return !leg.isInMicrovolts() || leg.rateHz() < 50; });
        if (legs.empty())
            found_.warnings +=
                Tr::tr("There is no leg EMG in volts at 50 Hz or more, so no limb movement is proposed.");
        Events movements;
        for (const Lead& leg : legs) {
            ASSIGN_OR_RETURN(Trend emg, readTrend(recording_, leg, movementRateHz, Reduction::rectifiedMean,
                                                  {10, 100}, progress_));
            for (const TimeRange& flat :
                 emg.runsWhere([&](float value) { return value < leg.resolution() / 100; }))
                if (flat.length() >= epochLength)
                    emg.invalidate(flat);
            noteInvalid(emg);
            emg.invalidateArtefacts(scored_);
            for (const Event& movement : findMovements(emg, settings_))
                (movement.state == EventState::proposed ? movements : found_.events).push_back(movement);
        }
        sortByOnset(movements);
        add(joinBilateral(movements, settings_));
        return {};
    }

    Detection finish() && {
        sortByOnset(found_.events);
        return std::move(found_);
    }

private:
    void add(const Events& events) {
        found_.events.insert(found_.events.end(), events.begin(), events.end());
    }

    void noteInvalid(const Trend& trend) {
        const TimeSet gaps(recording_.gaps());
        for (const TimeRange& run : trend.runsWhere([](float value) { return std::isnan(value); }))
            if (run.length() >= breathWindow && !gaps.overlaps(run))
                found_.events.push_back({EventType::artefact, run.start, run.length(), trend.channel,
                                         Tr::tr("no valid signal"), EventState::proposed});
    }

    Result<Trend> amplitudeOf(const Lead& lead) {
        ASSIGN_OR_RETURN(Trend wave,
                         readTrend(recording_, lead, breathingRateHz, Reduction::mean, {}, progress_));
        wave.invalidateArtefacts(scored_);
        ZeroPhaseFilter({0.1, 1}, breathingRateHz).apply(wave.values);
        // What the filter leaves of a constant signal is rounding, not breathing.
        for (float& value : wave.values)
            value = std::abs(value) < lead.resolution() / 100 ? 0 : value;
        Trend amplitude = relativeAmplitudeOf(wave, settings_);
        noteInvalid(amplitude);
        return amplitude;
    }

    Result<std::optional<Trend>> flowAmplitude(Role role) {
        const auto leads = leadsWithRole(recording_, role);
        if (leads.empty())
            return std::nullopt;
        return amplitudeOf(leads.front());
    }

    /// From the first sensor, and from the next wherever those before it are missing or invalid.
    std::vector<FlowDrop>
    dropsIn(std::initializer_list<std::reference_wrapper<const std::optional<Trend>>> sensors) const {
        std::vector<FlowDrop> drops;
        std::vector<TimeRange> covered;
        for (const std::optional<Trend>& sensor : sensors) {
            if (!sensor)
                continue;
            const TimeSet taken(covered);
            std::ranges::copy_if(findFlowDrops(*sensor, settings_), std::back_inserter(drops),
                                 [&](const FlowDrop& drop) { return !taken.overlaps(drop.range); });
            std::ranges::copy(sensor->runsWhere([](float value) { return !std::isnan(value); }),
                              std::back_inserter(covered));
        }
        return drops;
    }

    const Recording& recording_;
    const Events& scored_;
    const DetectionSettings& settings_;
    Progress progress_;
    BreathingEvidence evidence_;
    Detection found_;
};

bool isUndecided(const Event& event) {
    return event.state == EventState::proposed || event.state == EventState::nearMiss;
}

/// Events of one kind stand for each other.
QString kindOf(const Event& event) {
    const auto family = infoOf(event.type).family;
    return family ? QString::number(int(*family)) : infoOf(event.type).key + event.channel;
}

} // namespace

Result<Detection> detectEvents(const Recording& recording, const Events& scored, int hypopneaRule,
                               const DetectionSettings& settings, const Progress& progress) {
    Detector detector(recording, scored, settings, progress);
    RETURN_IF_ERROR(detector.findOxygenEvents());
    progress.report(0.1);
    RETURN_IF_ERROR(detector.findBreathingEvents(hypopneaRule));
    progress.report(0.6);
    RETURN_IF_ERROR(detector.findLimbEvents());
    progress.report(1);
    return std::move(detector).finish();
}

Edit proposalEdit(const Scoring& scoring, const Events& proposals) {
    Edit edit{Edit::Action::detect};
    std::map<QString, Events> decidedByKind;
    for (const auto& [id, event] : scoring.events) {
        if (isUndecided(event))
            edit.removeEvent(scoring, id);
        else
            decidedByKind[kindOf(event)].push_back(event);
    }
    std::map<QString, TimeSet> decided;
    for (const auto& [kind, events] : decidedByKind)
        decided.emplace(kind, events);
    EventId id = scoring.nextEventId();
    for (Event proposal : proposals) {
        const auto found = decided.find(kindOf(proposal));
        if (found != decided.end() && found->second.overlaps(proposal.range()))
            continue;
        proposal.id = id++;
        edit.setEvent(scoring, proposal);
    }
    return edit;
}

} // namespace nightscore
