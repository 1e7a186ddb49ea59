// The remarks that only some studies get: home tests, titrations, naps and children.

#include "core/night/report/night_facts.h"
#include "core/night/scoring/proposal_limits.h"

#include <QLocale>

namespace nightscore {
namespace {

using Remarks = std::vector<Remark>;

Remark caveatOf(const QString& text) {
    return {.text = text, .qualifiesResults = true};
}

Remark concernOnPage(const QString& text, Time place) {
    return {.text = text, .remedy = Remark::Remedy::onThePage, .place = place};
}

Remark concernBeside(const QString& text) {
    return {.text = text, .remedy = Remark::Remedy::besideTheReport};
}

/// `text` takes their number.
void addIfAny(Remarks& remarks, const QString& text, const Events& events) {
    if (events.empty())
        return;
    remarks.push_back(concernOnPage(text.arg(events.size()), events.front().onset));
    remarks.back().event = events.front().id;
}

QString wholeMinutesText(Time time) {
    return QString::number(std::chrono::floor<std::chrono::minutes>(time).count());
}

void checkHomeTest(const NightFacts& facts, Remarks& remarks) {
    constexpr Time leastSignal = std::chrono::hours(4);
    const Monitoring& time = facts.report().monitoring;
    const Events& events = facts.input().scoring.events;
    if (!time.isKnown) {
        remarks.push_back(concernBeside(
            Tr::tr("The length of the test is unknown. Give its recording, or mark the analysis stop.")));
        return;
    }
    const Time monitored = lengthOf(facts.counts().sleep());
    const std::optional<Trend>& spo2 = facts.input().trends.spo2;
    const Time withOxygen = TrendSummary::of(spo2, facts.counts().sleep()).value_or(TrendSummary()).valid;
    if (monitored < leastSignal)
        remarks.push_back(concernOnPage(
            Tr::tr("The home test has under four hours of signal: %1 min.").arg(wholeMinutesText(monitored)),
            time.span.start));
    else if (spo2 && withOxygen < leastSignal)
        remarks.push_back(concernOnPage(Tr::tr("The home test has under four hours of valid SpO2: %1 min.")
                                            .arg(wholeMinutesText(withOxygen)),
                                        time.span.start));

    const auto checkEnd = [&](bool isMarked, EventType type, const QString& unmarked, Time place) {
        const Events proposed = eventsWhere(events, [type](const Event& event) {
            return event.type == type && event.state == EventState::proposed;
        });
        if (isMarked)
            return;
        remarks.push_back(concernOnPage(unmarked, place));
        if (!proposed.empty()) {
            remarks.back().text += ' ' + Tr::tr("One is proposed: accept it, or mark your own.");
            remarks.back().event = proposed.front().id;
        }
    };
    checkEnd(time.isStartMarked, EventType::analysisStart,
             Tr::tr("The analysis start is not marked, so the figures start with the recording."),
             time.span.start);
    checkEnd(time.isStopMarked, EventType::analysisStop,
             Tr::tr("The analysis stop is not marked, so the figures end with the recording."),
             time.span.end);
    addIfAny(remarks,
             Tr::tr("Proposed stretches of bad signal, restlessness or wake that nobody has decided, and "
                    "that still count as monitoring time: %1."),
             eventsWhere(events, [&](const Event& event) {
                 return event.state == EventState::proposed &&
                        facts.counts().sleep().overlaps(event.range()) && spoilsMonitoring(event);
             }));
    if (const auto unseen = std::ranges::count_if(events,
                                                  [](const Event& event) {
                                                      return event.isMarkedArtefact() &&
                                                             event.details.settled == Settled::inBulk;
                                                  });
        unseen > 0)
        remarks.push_back(
            {.text = Tr::tr("Stretches that were left out in one step, and not looked at one by one: %1.")
                         .arg(unseen)});
    remarks.push_back(caveatOf(facts.type().scores(Family::breathing)
                                   ? Tr::tr("Sleep was not measured. Indices are per hour of monitoring "
                                            "time, and tend to be lower than an AHI.")
                                   : Tr::tr("Neither sleep nor breathing was measured. Indices are per hour "
                                            "of valid SpO2, and a low ODI does not rule out sleep apnea.")));
}

void checkTitration(const NightFacts& facts, Remarks& remarks) {
    constexpr Time usualDiagnostic = std::chrono::hours(2);
    constexpr Time leastTreated = std::chrono::hours(3);
    const PapCourse& pap = facts.pap();
    const Report& report = facts.report();
    if (!pap.treatmentStart) {
        remarks.push_back(concernOnPage(Tr::tr("The titration has no PAP setting, so its figures are of the "
                                               "whole night. Add one from the Events menu."),
                                        report.inBed.epochs.time().start));
        return;
    }
    addIfAny(remarks, Tr::tr("PAP marks that give no pressure: %1."), pap.unreadable);
    const auto settingsOf = [](const PapCourse& course) {
        QStringList texts;
        for (const auto& [setting, ranges] : course.bySetting)
            texts += setting.text();
        return texts.join(", ");
    };
    if (const QString ofDevice = settingsOf(PapCourse::of(facts.input().trends.papSettings));
        !ofDevice.isEmpty() && ofDevice != settingsOf(pap))
        remarks.push_back(caveatOf(
            Tr::tr("The settings are those in the scoring. The device's channel shows %1.").arg(ofDevice)));
    const Time before = lengthOf(overlapOf(facts.night(), pap.diagnostic()));
    const Time treated = lengthOf(overlapOf(facts.night(), pap.treated()));
    if (report.leadingPart == LeadingPart::diagnostic && before < usualDiagnostic)
        remarks.push_back(concernOnPage(
            Tr::tr("A split night needs two hours before PAP, and has %1 min.").arg(wholeMinutesText(before)),
            *pap.treatmentStart));
    if (treated < leastTreated)
        remarks.push_back(concernOnPage(
            Tr::tr("A titration needs three hours on PAP, and has %1 min.").arg(wholeMinutesText(treated)),
            *pap.treatmentStart));
    if (!facts.oxygenAbsence().isEmpty())
        remarks.push_back(caveatOf(Tr::tr("With no usable SpO2, the settings are graded without it.")));
    if (const Time sleep = lengthOf(facts.countedTime());
        report.leadingPart == LeadingPart::diagnostic && sleep < usualDiagnostic && facts.isStaged())
        remarks.push_back(caveatOf(Tr::tr("The diagnostic part has under two hours of sleep: %1 min.")
                                       .arg(wholeMinutesText(sleep))));
    const Time off = lengthOf(facts.night()) - before - treated;
    if (off > Time())
        remarks.push_back({.text = Tr::tr("PAP was off again for %1 min, which count in neither part.")
                                       .arg(wholeMinutesText(off))});
}

QString faultText(Nap::Fault fault) {
    switch (fault) {
    case Nap::Fault::noLightsOff: return Tr::tr("Nap %1 has no lights off, so it starts with its recording.");
    case Nap::Fault::noLightsOn: return Tr::tr("Nap %1 has no lights on.");
    case Nap::Fault::overlaps: return Tr::tr("Nap %1 overlaps another.");
    case Nap::Fault::unstaged: return Tr::tr("Nap %1 has epochs without a stage.");
    default: return Tr::tr("Nap %1 ends before the rule's time is up.");
    }
}

void checkNightBefore(const Report& report, Remarks& remarks) {
    const std::optional<NightBefore>& night = report.input.related.nightBefore;
    const std::chrono::hours leastSleep{report.isOfChild ? 7 : 6};
    const std::chrono::hours leastInBed{report.isOfChild ? 8 : 7};
    if (!night) {
        remarks.push_back(caveatOf(Tr::tr("No polysomnogram of the night before is at hand.")));
        return;
    }
    const SleepParameters sleep = sleepParametersOf(night->stages, {{}, night->stages.endEpoch()});
    // Only the MSLT's protocol says how that night must be.
    const auto add = [&](const QString& text) {
        remarks.push_back(report.type().naps.seeksRem ? concernBeside(text) : caveatOf(text));
    };
    if (sleep.sleepTime < leastSleep)
        add(Tr::tr("The night before had under %1 hours of sleep: %2 min.")
                .arg(leastSleep.count())
                .arg(wholeMinutesText(sleep.sleepTime)));
    if (sleep.recordingTime < leastInBed)
        add(Tr::tr("The night before had under %1 hours in bed: %2 min.")
                .arg(leastInBed.count())
                .arg(wholeMinutesText(sleep.recordingTime)));
    if (night->wasTreated)
        add(Tr::tr("PAP was titrated the night before."));
    if (sleep.remLatency && *sleep.remLatency <= earlyRemWindow)
        remarks.push_back(caveatOf(
            Tr::tr("The night before began with a sleep-onset R period, which is not in this count.")));
}

/// Empty for naps of two recordings that lack a clock.
std::optional<Time> intervalBetween(const Nap& one, const Nap& next) {
    if (!one.isElsewhere && !next.isElsewhere)
        return (next.epochs.first - one.epochs.first) * epochLength;
    if (!one.start.time.isValid() || !next.start.time.isValid())
        return {};
    return std::chrono::milliseconds(one.start.time.msecsTo(next.start.time));
}

void checkMsltProtocol(const Report& report, Remarks& remarks) {
    constexpr Time usualInterval = std::chrono::hours(2);
    constexpr Time tolerance = std::chrono::minutes(20);
    const std::vector<Nap>& naps = report.naps;
    QStringList odd;
    for (std::size_t next = 1; next < naps.size(); ++next)
        if (const auto interval = intervalBetween(naps[next - 1], naps[next]);
            interval && std::chrono::abs(*interval - usualInterval) > tolerance)
            odd += wholeMinutesText(*interval);
    if (!odd.isEmpty())
        remarks.push_back(concernBeside(
            Tr::tr("Naps start 2 hours apart, but these intervals are %1 min.").arg(odd.join(", "))));
    if (naps.size() == report.type().naps.fewest && std::ranges::count(naps, true, &Nap::hasEarlyRem) == 1)
        remarks.push_back(
            concernBeside(Tr::tr("One sleep-onset R period (SOREMP) in four naps calls for a fifth.")));
}

void checkNaps(const NightFacts& facts, Remarks& remarks) {
    const Report& report = facts.report();
    const NapRules& rules = report.type().naps;
    const auto isOwn = [](const Nap& nap) { return !nap.isElsewhere; };
    if (std::ranges::none_of(report.naps, isOwn))
        remarks.push_back(
            concernOnPage(Tr::tr("This recording has no nap. Mark lights off and on for each."), {}));
    else if (report.naps.size() < rules.fewest)
        remarks.push_back(concernOnPage(
            Tr::tr("The test needs %1 naps, and has %2.").arg(rules.fewest).arg(report.naps.size()), {}));
    else if (report.naps.size() > rules.most)
        remarks.push_back(concernOnPage(
            Tr::tr("The test allows %1 naps, and has %2.").arg(rules.most).arg(report.naps.size()), {}));
    for (int number = 1; const Nap& nap : report.naps) {
        for (const Nap::Fault fault : nap.faults) {
            const QString text = faultText(fault).arg(number);
            remarks.push_back(isOwn(nap) ? concernOnPage(text, nap.epochs.time().start)
                                         : concernBeside(text + ' ' + Tr::tr("It is in another recording.")));
        }
        ++number;
    }
    std::int64_t unreviewed = 0;
    for (const ScoringDocument& other : facts.input().related.naps)
        for (const Nap& nap : napsOf(other.stages, other.events, other.start, rules))
            unreviewed += std::ranges::count_if(other.provenance.unreviewed,
                                                [&](Epoch epoch) { return nap.epochs.contains(epoch); });
    if (unreviewed > 0)
        remarks.push_back(
            concernBeside(Tr::tr("Stages in the naps of other recordings that no person has reviewed: %1.")
                              .arg(unreviewed)));
    if (rules.seeksRem)
        checkMsltProtocol(report, remarks);
    if (rules.seeksRem || facts.input().related.nightBefore)
        checkNightBefore(report, remarks);
    remarks.push_back(
        {.text = Tr::tr("A nap with no sleep counts as %1 min.").arg(wholeMinutesText(rules.limit))});
    remarks.push_back(
        {.text = napWarning(), .qualifiesResults = !facts.input().scoring.provenance.model.isEmpty()});
}

void checkAge(const NightFacts& facts, Remarks& remarks) {
    const Report& report = facts.report();
    if (report.type().isStaged() && !facts.input().scoring.provenance.model.isEmpty())
        for (const QString& warning : ageWarnings(report.age()))
            remarks.push_back(caveatOf(warning));
    if (report.type().isStaged() && report.age() == 0)
        remarks.push_back(caveatOf(
            Tr::tr("The patient is under one year. The stages of infants (N and T) cannot be scored here.")));
    if (!report.type().scores(Family::breathing))
        return;
    if (!report.isByChildRules) {
        if (report.isOfChild && report.age() < youngestForAdultRules)
            remarks.push_back(
                concernBeside(Tr::tr("The patient is under 13, and these are the rules for adults.")));
        else if (report.isOfChild)
            remarks.push_back(
                caveatOf(Tr::tr("The patient is under 18, and was scored by the rules for adults.")));
        return;
    }
    if (report.age() >= adultAge)
        remarks.push_back(
            concernBeside(Tr::tr("The patient is an adult, and these are the rules for children.")));
    remarks.push_back(caveatOf(Tr::tr("By the rules for children: the obstructive index is mild from 1, "
                                      "moderate from 5 and severe from 10.")));
    if (facts.canMeasureDesaturations())
        addIfAny(remarks,
                 Tr::tr("Central apneas that are too short for a child without an arousal or desaturation, "
                        "and count all the same: %1."),
                 eventsWhere(facts.counts().inconsequentCentralApneas(), [&](const Event& apnea) {
                     return apnea.duration < fromSeconds(facts.limits().childCentralSeconds);
                 }));
    else if (facts.hasAny(EventType::centralApnea))
        remarks.push_back(caveatOf(Tr::tr(
            "With no usable SpO2, the central apneas could not be checked against the rule for children.")));
}

} // namespace

std::vector<Remark> studyRemarksOf(const NightFacts& facts) {
    const StudyTypeInfo& kind = facts.type();
    Remarks remarks;
    const bool showsBreathing = kind.scores(Family::breathing) && facts.input().trends.roles &&
                                !facts.lacksChannelFor(Family::breathing);
    if ((kind.needsIndex || showsBreathing) &&
        facts.completenessOf(Family::breathing) == Completeness::notScored)
        remarks.push_back(concernBeside(
            Tr::tr("Breathing events are not fully scored, so the study has no %1.").arg(kind.index.name)));
    if (facts.type().countsOverMonitoring())
        checkHomeTest(facts, remarks);
    if (kind.hasNaps())
        checkNaps(facts, remarks);
    if (kind.isTreated)
        checkTitration(facts, remarks);
    else if (kind.hasIndices() && (facts.pap().treatmentStart || !facts.input().trends.papSettings.empty()))
        remarks.push_back(
            concernBeside(Tr::tr("PAP was used, and these figures do not part the time with it from the time "
                                 "without. The type of study for that is titration.")));
    checkAge(facts, remarks);
    return remarks;
}

} // namespace nightscore
