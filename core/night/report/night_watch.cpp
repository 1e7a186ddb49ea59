#include "core/night/report/night_watch.h"

#include "core/base/common/settings_file.h"
#include "core/base/common/statistics.h"
#include "core/night/recording/epochs.h"
#include "core/night/report/indices.h"
#include "core/night/scoring/naps.h"

#include <QLocale>

namespace nightscore {
namespace {

constexpr const char* splitAhiSetting = "follow/split_ahi";
constexpr const char* splitSleepSetting = "follow/split_sleep_min";

double minutesIn(Time time) {
    return toSeconds(time) / 60;
}

std::optional<double> minutesIn(std::optional<Time> time) {
    return time ? std::optional(minutesIn(*time)) : std::nullopt;
}

QString inMinutes(Time time) {
    return Tr::tr("%1 min").arg(QLocale().toString(std::floor(2 * minutesIn(time)) / 2, 'g', 6));
}

QString indexText(std::optional<double> index) {
    return "AHI " + (index ? QLocale().toString(*index, 'f', 1) : "–");
}

std::optional<NightWatch::AtPressure> atPresentPressure(const NightWatch::Input& input,
                                                        const SleepEvents& counts, const PapCourse& course) {
    const Time now = onsetOf(input.stages.endEpoch());
    const auto present = std::ranges::find_if(
        course.bySetting, [](const auto& entry) { return entry.second.back().end == maxSpan; });
    if (present == course.bySetting.end())
        return {};
    const TimeSet time = overlapOf(TimeSet(present->second), TimeSet({TimeRange{{}, now}}));
    NightWatch::AtPressure at{.setting = present->first, .time = lengthOf(time)};
    if (input.knowsBreathing) {
        at.events = counts.countIn(Count::apneasAndHypopneas, time);
        at.ahi = counts.indexIn(Count::apneasAndHypopneas, time);
    }
    const std::vector<PositionSpan> marked = positionsFromEvents(input.events, now);
    const std::vector<PositionSpan>& positions = marked.empty() ? input.positions : marked;
    std::vector<TimeRange> supine;
    for (const PositionSpan& span : positions)
        if (span.position == "supine")
            supine.push_back(span.range);
    const TimeSet rem = timeInStages(input.stages, {{}, input.stages.endEpoch()},
                                     [](Stage stage) { return stage == Stage::rem; });
    if (!positions.empty())
        at.supineRem = lengthOf(overlapOf(overlapOf(time, rem), TimeSet(supine)));
    return at;
}

/// Three epochs of N1 in a row, or one of any other sleep, end a trial of an MWT.
bool hasUnequivocalSleep(const Hypnogram& stages) {
    constexpr std::int64_t epochsOfN1 = 3;
    return std::ranges::any_of(boutsOf(stages), [](const Bout& bout) {
        return isSleep(bout.stage) && (bout.stage != Stage::n1 || bout.epochs.count() >= epochsOfN1);
    });
}

std::optional<NightWatch::InNap> inPresentNap(const NightWatch::Input& input, const NapRules& rules) {
    const Time now = onsetOf(input.stages.endEpoch());
    // A file may hold marks that lie ahead.
    const Events past = eventsWhere(input.events, [now](const Event& event) { return event.onset <= now; });
    const MarkedSpan lights = spanMarkedBy(past, EventType::lightsOff, EventType::lightsOn);
    const std::vector<Nap> naps = napsOf(input.stages, past, {}, rules);
    if (naps.empty() || (lights.start && !naps.back().faults.contains(Nap::Fault::noLightsOn)))
        return {};
    const Nap& nap = naps.back();
    const Time start = onsetOf(nap.epochs.first);
    Time lightsOff = start;
    for (const Event& event : past)
        if (event.type == EventType::lightsOff && event.isConfirmed())
            lightsOff = std::max(lightsOff, event.onset);
    NightWatch::InNap in{.hasRem = nap.remLatency.has_value()};
    Time end = lightsOff + rules.limit;
    if (const auto sleep = sleepPeriodOf(nap.stages); sleep && nap.hasSleep) {
        const Time onset = start + onsetOf(sleep->first);
        in.sleepOnset = std::max(Time(), onset - lightsOff);
        if (rules.seeksRem)
            end = onset + earlyRemWindow;
        else if (hasUnequivocalSleep(nap.stages))
            end = now;
    }
    in.left = std::max(Time(), end - now);
    return in;
}

/// An oximeter may well hold its value, and shows 0 or over 100 when it has none.
Result<bool> showsNothing(const Recording& recording, const Channel& channel, Epoch epoch) {
    const Lead lead{.source = channel};
    const Sample first = lead.sampleAt(onsetOf(epoch));
    ASSIGN_OR_RETURN(const auto samples,
                     readLead(recording, lead, first, lead.sampleAt(onsetOf(epoch + 1)) - first));
    if (channel.role != Role::spo2)
        return isFlat(samples, lead.resolution());
    constexpr float highest = 100.5F;
    constexpr float lowest = 0.2F;
    return std::ranges::none_of(samples, [](float value) { return value > lowest && value < highest; });
}

} // namespace

SplitNightRule SplitNightRule::stored() {
    const SettingsFile settings;
    const SplitNightRule usual;
    return {.leastAhi = settings.value(splitAhiSetting, usual.leastAhi).toInt(),
            .leastSleepMinutes = settings.value(splitSleepSetting, usual.leastSleepMinutes).toInt()};
}

void SplitNightRule::store() const {
    SettingsFile settings;
    settings.setValue(splitAhiSetting, leastAhi);
    settings.setValue(splitSleepSetting, leastSleepMinutes);
}

NightWatch NightWatch::of(const Input& input) {
    const StudyTypeInfo& type = infoOf(input.options.studyType);
    NightWatch watch{.rule = input.rule};
    if (type.hasNaps())
        watch.inNap = inPresentNap(input, type.naps);
    if (!type.countsOverSleep())
        return watch;
    Events counted = input.events;
    for (Event& event : counted)
        if (event.state == EventState::proposed)
            event.state = EventState::confirmed;
    const EpochRange all{{}, input.stages.endEpoch()};
    const TimeSet night({all.time()});
    const SleepEvents counts(timeInStages(input.stages, all, isSleep), night, counted, nullptr,
                             DetectionSettings::of(input.options.limits));
    watch.sleep = counts.sleepTimeIn(night);
    if (const PapCourse course = PapCourse::of(input.events); course.treatmentStart) {
        watch.atPressure = atPresentPressure(input, counts, course);
        return watch;
    }
    const auto ahi = input.knowsBreathing ? counts.indexIn(Count::apneasAndHypopneas, night) : std::nullopt;
    // As it is printed, so that what is read and what is said agree.
    const bool isHighEnough = ahi && std::round(*ahi * 10) >= 10 * input.rule.leastAhi;
    watch.beforePap = {.ahi = ahi,
                       .qualifies = isHighEnough &&
                                    *watch.sleep >= std::chrono::minutes(input.rule.leastSleepMinutes)};
    return watch;
}

std::vector<NightWatch::Line> NightWatch::lines() const {
    std::vector<Line> all;
    if (sleep)
        all.push_back({.title = Tr::tr("Sleep so far"), .text = inMinutes(*sleep)});
    if (beforePap) {
        all.push_back({.title = Tr::tr("Without PAP"), .text = indexText(beforePap->ahi)});
        const QString otherwise = beforePap->ahi ? Tr::tr("Not met") : Tr::tr("Not known");
        all.push_back({.title = Tr::tr("Split night: AHI %1 in %2 min of sleep")
                                    .arg(rule.leastAhi)
                                    .arg(rule.leastSleepMinutes),
                       .text = beforePap->qualifies ? Tr::tr("The rule is met") : otherwise,
                       .isDue = beforePap->qualifies});
    }
    if (atPressure) {
        all.push_back({.title = Tr::tr("At %1 cmH2O").arg(atPressure->setting.text()),
                       .text = inMinutes(atPressure->time)});
        all.push_back({.title = Tr::tr("Supine R at it"),
                       .text = atPressure->supineRem ? inMinutes(*atPressure->supineRem) : "–"});
        all.push_back(
            {.title = Tr::tr("Events at it"),
             .text = atPressure->events
                         ? QString("%1 · %2").arg(*atPressure->events).arg(indexText(atPressure->ahi))
                         : "–"});
    }
    if (inNap) {
        const QString onset = inNap->sleepOnset ? inMinutes(*inNap->sleepOnset) : Tr::tr("Not yet");
        all.push_back(
            {.title = Tr::tr("Sleep onset in this nap"), .text = inNap->hasRem ? onset + " · R" : onset});
        const bool isOver = inNap->left == Time();
        all.push_back({.title = Tr::tr("Left of this nap"),
                       .text = isOver ? Tr::tr("Time is up") : inMinutes(inNap->left),
                       .isDue = isOver});
    }
    return all;
}

Json NightWatch::toJson() const {
    Json json{
        {"sleep_min", minutesIn(sleep)}, {"split_night", nullptr}, {"pressure", nullptr}, {"nap", nullptr}};
    if (beforePap)
        json["split_night"] = {{"ahi", beforePap->ahi}, {"qualifies", beforePap->qualifies}};
    if (atPressure)
        json["pressure"] = {{"setting", atPressure->setting.text()},
                            {"time_min", minutesIn(atPressure->time)},
                            {"supine_r_min", minutesIn(atPressure->supineRem)},
                            {"events", atPressure->events},
                            {"ahi", atPressure->ahi}};
    if (inNap)
        json["nap"] = {{"sleep_onset_min", minutesIn(inNap->sleepOnset)},
                       {"has_r", inNap->hasRem},
                       {"left_min", minutesIn(inNap->left)}};
    return json;
}

Result<QStringList> channelsGoneFlat(const Recording& recording, Epoch epoch) {
    // These may hold one value for hours.
    const std::set<Role> steady{Role::snore, Role::pulse, Role::position, Role::other};
    QStringList flat;
    for (const Channel& channel : recording.channels()) {
        if (steady.contains(channel.role) || !recording.isRecorded(rangeOf(epoch)))
            continue;
        ASSIGN_OR_RETURN(const bool isFlatNow, showsNothing(recording, channel, epoch));
        // Back in growing steps, so that an input that was never used costs little.
        for (Epoch earlier = epoch; isFlatNow && earlier.index > 0;) {
            earlier = std::max(Epoch(), earlier - (1 + (epoch - earlier) / 4));
            if (!recording.isRecorded(rangeOf(earlier)))
                continue;
            ASSIGN_OR_RETURN(const bool wasFlat, showsNothing(recording, channel, earlier));
            if (!wasFlat) {
                flat += channel.name;
                break;
            }
        }
    }
    return flat;
}

} // namespace nightscore
