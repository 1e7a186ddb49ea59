#include "core/night/exchange/stage_runs.h"

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"

namespace nightscore {
namespace {

using Runs = std::vector<StageRun>;

/// How the rows of a file follow each other.
struct Spacing {
    /// Between rows, where they are not at one time.
    std::vector<Time> steps;
    /// The steps between two rows of one label.
    std::vector<Time> repeats;

    explicit Spacing(const Runs& runs) {
        for (std::size_t i = 1; i < runs.size(); ++i) {
            const Time step = runs[i].onset - runs[i - 1].onset;
            if (step == Time{})
                continue;
            steps.push_back(step);
            if (runs[i].labelHash == runs[i - 1].labelHash)
                repeats.push_back(step);
        }
    }

    bool isEven() const { return std::ranges::adjacent_find(steps, std::not_equal_to()) == steps.end(); }

    /// How long a row lasts, if each is one epoch.
    Time rowLength(Time stated) const {
        if (repeats.empty())
            return stated;
        const Time usual = quantileOf(repeats, 0.49);
        return isEven() ? usual : std::min(usual, stated);
    }
};

std::int64_t countLonger(const std::vector<Time>& steps, Time length) {
    return std::ranges::count_if(steps, [length](Time step) { return step > length * 3 / 2; });
}

tl::unexpected<Error> refuseGaps() {
    return fail(Tr::tr("its stages leave gaps, so each may hold until the next or last one epoch. Say which "
                       "with --times changes or --times epochs"));
}

/// A list of epochs mostly repeats itself after one step, and a list of changes hardly ever does.
Result<bool> listsChanges(const Spacing& spacing, Time rowLength) {
    constexpr int rare = 4;
    const std::int64_t gaps = countLonger(spacing.steps, rowLength);
    const std::int64_t repeatsInStep = std::ssize(spacing.repeats) - countLonger(spacing.repeats, rowLength);
    if (repeatsInStep >= gaps)
        return false;
    if (spacing.repeats.size() * rare <= spacing.steps.size() && repeatsInStep * rare <= gaps)
        return true;
    return refuseGaps();
}

bool lastEqually(const Runs& runs) {
    return std::ranges::adjacent_find(runs, std::not_equal_to(), &StageRun::duration) == runs.end();
}

/// Some systems give a mere marker a length, of one sample or one epoch.
Result<> dropTokenDurations(Runs& runs, const Spacing& spacing, TimeMeaning times) {
    const Time length = runs.front().duration;
    if (length <= Time{} || !lastEqually(runs) || spacing.steps.empty())
        return {};
    const std::int64_t gaps = countLonger(spacing.steps, length);
    const bool areMarkers = length <= std::chrono::seconds(1) && gaps == std::ssize(spacing.steps);
    if (areMarkers || times == TimeMeaning::changes) {
        for (StageRun& run : runs)
            run.duration = {};
        return {};
    }
    const bool mayBeChanges = spacing.repeats.empty() && gaps > 1 && 2 * gaps > std::ssize(spacing.steps);
    if (mayBeChanges && times != TimeMeaning::epochs)
        return refuseGaps();
    return {};
}

/// Returns whether the last stage has no known end.
Result<bool> fillDurations(Runs& runs, const ImportSettings& settings, std::optional<Time> nightEnd) {
    const Spacing spacing(runs);
    RETURN_IF_ERROR(dropTokenDurations(runs, spacing, settings.times));
    if (std::ranges::count(runs, Time{}, &StageRun::duration) == 0)
        return false;
    const Time rowLength = spacing.rowLength(settings.codes.step);
    bool holds = settings.times == TimeMeaning::changes;
    if (!holds && settings.times != TimeMeaning::epochs) {
        ASSIGN_OR_RETURN(holds, listsChanges(spacing, rowLength));
    }
    bool endsOpen = false;
    for (StageRun& run : runs) {
        if (run.duration != Time{})
            continue;
        const auto next = std::ranges::upper_bound(runs, run.onset, {}, &StageRun::onset);
        if (next != runs.end()) {
            const Time step = next->onset - run.onset;
            run.duration = holds ? step : std::min(step, rowLength);
        } else if (holds && nightEnd > run.onset) {
            run.duration = *nightEnd - run.onset;
        } else {
            run.duration = rowLength;
            endsOpen = holds;
        }
    }
    return endsOpen;
}

/// Returns warnings.
Result<QStringList> checkRuns(const Runs& runs) {
    std::int64_t conflicts = 0;
    Time missing{};
    const StageRun* longest = nullptr;
    for (const StageRun& run : runs) {
        if (run.duration < Time{})
            return fail(Tr::tr("a stage at %1 s ends before it starts").arg(formatSeconds(run.onset)));
        const Time shared = longest != nullptr ? longest->onset + longest->duration - run.onset : Time{};
        if (longest != nullptr && shared > std::min(longest->duration, epochLength) / 2) {
            const bool isRepeat = run.onset == longest->onset && run.stage == longest->stage;
            if (run.line > 0 && !isRepeat)
                return fail(
                    Tr::tr("lines %1 and %2 give stages for the same time").arg(longest->line).arg(run.line));
            conflicts += run.stage != longest->stage ? 1 : 0;
        }
        if (-shared >= epochLength / 2)
            missing -= shared;
        if (shared < run.duration)
            longest = &run;
    }
    if (runs.size() > 1 && std::ranges::max(runs, {}, &StageRun::duration).duration < std::chrono::seconds(1))
        return fail(Tr::tr("its stages last under a second. If its times are not seconds, use --time-unit"));
    QStringList warnings;
    if (conflicts > 0)
        warnings += Tr::tr("Stages that overlap an earlier one, which was kept: %1.").arg(conflicts);
    if (missing > Time{})
        warnings += Tr::tr("Gaps between its stages, which stay unscored: %1 s.").arg(formatSeconds(missing));
    if (runs.front().onset <= -epochLength / 2)
        warnings += Tr::tr("Stages before time zero were left out.");
    return warnings;
}

/// Of a scoring in epochs under 30 s, whether each has a row or each run of them.
QStringList shortEpochWarning(const Runs& runs) {
    using std::chrono::seconds;
    constexpr std::size_t fewestTellingRuns = 5;
    constexpr seconds shortestOfRuns{4};
    std::vector<Time> lengths;
    Time total{};
    std::int64_t divisor = 0;
    for (const StageRun& run : runs) {
        lengths.push_back(run.duration);
        total += run.duration;
        // The last may be cut short by the end of the recording.
        if (&run != &runs.back())
            divisor = std::gcd(divisor, std::chrono::round<seconds>(run.duration).count());
    }
    const bool runsTell = runs.size() >= fewestTellingRuns && seconds(divisor) >= shortestOfRuns;
    const Time length = runsTell ? seconds(divisor) : quantileOf(lengths, 0.5);
    if (length <= Time{} || length >= epochLength - seconds(1))
        return {};
    return {Tr::tr("Its %1 epochs of %2 s were merged into epochs of 30 s, each with the stage that covers "
                   "most of it.")
                .arg((total + length / 2) / length)
                .arg(formatSeconds(length))};
}

/// Each epoch gets the stage that covers most of it, if stages cover half of it.
void placeOnEpochs(const Runs& runs, Time end, PlacedStages& placed) {
    PerEpoch<std::array<Time, stageCount + 1>> covered((end + epochLength / 2) / epochLength);
    Time reached{};
    for (const StageRun& run : runs) {
        const TimeRange range{std::max(run.onset, reached), run.onset + run.duration};
        for (Epoch epoch = epochAt(range.start);
             covered.holds(epoch) && onsetOf(epoch) < range.end && range.start < range.end; ++epoch) {
            covered[epoch][std::size_t(run.stage)] +=
                std::min(range.end, rangeOf(epoch).end) - std::max(range.start, onsetOf(epoch));
            if (run.isProposal && run.stage != Stage::unscored)
                placed.unreviewed.insert(epoch);
        }
        reached = std::max(reached, range.end);
    }
    for (const auto& times : covered) {
        const bool isCovered = std::accumulate(times.begin(), times.end(), Time{}) >= epochLength / 2;
        placed.stages.push_back(isCovered ? Stage(std::ranges::max_element(times) - times.begin())
                                          : Stage::unscored);
    }
}

} // namespace

tl::unexpected<Error> refuseSpan() {
    return fail(Tr::tr("it reaches past the limit of 14 days"));
}

Result<PlacedStages> placeStages(std::vector<StageRun> runs, const ImportSettings& settings,
                                 std::optional<Time> nightEnd) {
    PlacedStages placed;
    if (runs.empty())
        return placed;
    std::ranges::stable_sort(runs, {}, &StageRun::onset);
    ASSIGN_OR_RETURN(placed.endsOpen, fillDurations(runs, settings, nightEnd));
    ASSIGN_OR_RETURN(placed.warnings, checkRuns(runs));
    Time end{};
    for (const StageRun& run : runs)
        end = std::max(end, run.onset + run.duration);
    if (end > maxSpan)
        return refuseSpan();
    placeOnEpochs(runs, end, placed);
    placed.warnings += shortEpochWarning(runs);
    return placed;
}

} // namespace nightscore
