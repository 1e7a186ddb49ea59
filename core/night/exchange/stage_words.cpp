#include "core/night/exchange/stage_words.h"

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/common/table.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

using namespace std::chrono_literals;

/// How much a label says by itself.
enum class Wording : std::uint8_t {
    /// Such as "Sleep stage 2", which nothing else is called.
    formal,
    /// Such as W or N2, which a remark may also say.
    telling,
    /// S1 to S4 and bare numbers, as stimuli are called.
    numbered,
    /// R and REM, as heartbeats and eye movements are called.
    rem,
    /// "S  1", as BrainVision pads its triggers.
    padded
};

Wording wordingOf(const QString& label) {
    static const QRegularExpression padded(R"(^[SR] {2,}\d+$)");
    static const QRegularExpression numbered(R"(^(s[1-9]|\d+)$)");
    const QString key = columnKey(label);
    if (padded.match(label.trimmed()).hasMatch())
        return Wording::padded;
    if (numbered.match(key).hasMatch())
        return Wording::numbered;
    if (key == "r" || key == "rem")
        return Wording::rem;
    return key.startsWith("sleep") ? Wording::formal : Wording::telling;
}

Time offsetFromSteps(Time distance, Time step) {
    const Time rest = std::chrono::abs(distance) % step;
    return std::min(rest, step - rest);
}

std::vector<Time> gapsBetween(const std::vector<Time>& times) {
    std::vector<Time> gaps;
    for (std::size_t i = 1; i < times.size(); ++i)
        if (times[i] > times[i - 1])
            gaps.push_back(times[i] - times[i - 1]);
    return gaps;
}

/// The times at which a hypnogram's stages may begin.
class EpochGrid {
public:
    explicit EpochGrid(std::vector<Time> edges) : edges_(std::move(edges)) {
        std::ranges::sort(edges_);
        const std::vector<Time> gaps = gapsBetween(edges_);
        for (const Time step : {30s, 20s, 15s, 10s, 5s, 4s, 2s, 1s}) {
            step_ = step;
            // Any whole seconds fit so short a step, so there every row must be listed.
            const bool listsEachRow = step < 20s;
            std::vector<Time> offsets;
            for (const Time gap : gaps)
                if (offsetFromSteps(gap, step) <= rounding() && (!listsEachRow || gap < 2 * step))
                    offsets.push_back(offsetFromSteps(gap, step));
            if (2 * offsets.size() > gaps.size()) {
                jitter_ = 2 * quantileOf(offsets, 0.95);
                return;
            }
        }
        step_ = epochLength;
    }

    /// As far as any file rounds its times.
    Time rounding() const { return step_ / 30; }
    /// As far as this file does.
    Time jitter() const { return jitter_ + 2ms; }

    /// By its neighbours, since the grid may shift where a recording was paused. `others` passes over the
    /// edge at that very time.
    bool holds(Time time, Time tolerance, bool others = false) const {
        constexpr std::ptrdiff_t reach = 3;
        const auto [from, to] = std::ranges::equal_range(edges_, time);
        const auto fits = [&](Time edge) { return offsetFromSteps(time - edge, step_) <= tolerance; };
        return (others ? time == Time{} : from != to) ||
               std::any_of(from - std::min(reach, from - edges_.begin()), from, fits) ||
               std::any_of(to, to + std::min(reach, edges_.end() - to), fits);
    }

private:
    std::vector<Time> edges_;
    Time step_ = epochLength;
    Time jitter_{};
};

/// The words of one label that say too little to be stages by themselves.
struct MarkerKind {
    Wording wording = Wording::telling;
    /// By onset.
    std::vector<std::size_t> members;
    std::vector<Time> onsets;

    bool isDense() const {
        constexpr Time longestBeat = 3s;
        const std::vector<Time> gaps = gapsBetween(onsets);
        return gaps.size() > 2 && quantileOf(gaps, 0.5) < longestBeat;
    }

    /// Whether a beat would be missing from the train without this one.
    bool isBeatAt(std::size_t place) const {
        if (place < 2 || place + 2 >= onsets.size())
            return true;
        const Time across = onsets[place + 1] - onsets[place - 1];
        const Time twoBeats = onsets[place + 2] - onsets[place - 2] - across;
        return 4 * across > 3 * twoBeats;
    }
};

class Judge {
public:
    Judge(const std::vector<StageWord>& words, TimeMeaning times)
        : words_(words), isStage_(words.size()),
          timesAreStated_(times == TimeMeaning::changes || times == TimeMeaning::epochs) {}

    std::vector<bool> verdicts() && {
        sortOut();
        dropCoveredMoments();
        judgeTellingKinds();
        judgeAmbiguousKinds();
        return std::move(isStage_);
    }

private:
    static bool hasLength(const StageWord& word) { return word.range.length() > 1s; }
    static bool isAmbiguous(Wording wording) { return wording >= Wording::numbered; }

    void sortOut() {
        std::vector<std::size_t> order(words_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t i) { return words_[i].range.start; });
        for (const StageWord& word : words_)
            if (!wordings_.contains(word.label))
                wordings_[word.label] = wordingOf(word.label);
        // Where no label is a word, the numbers are a code table's.
        if (std::ranges::all_of(wordings_,
                                [](const auto& one) { return parseInteger(one.first).has_value(); }))
            for (auto& [label, wording] : wordings_)
                wording = Wording::telling;

        std::set<Time> edgesOfLong;
        std::set<Time> shared;
        for (const StageWord& word : words_)
            if (word.range.length() >= epochLength / 2)
                for (const Time edge : {word.range.start, word.range.end})
                    if (!edgesOfLong.insert(edge).second)
                        shared.insert(edge);
        for (const std::size_t index : order) {
            const StageWord& word = words_[index];
            const Wording wording = wordings_[word.label];
            const Time length = word.range.length();
            const bool fillsEpochs = length >= epochLength / 2 &&
                                     (offsetFromSteps(length, epochLength) <= 1s ||
                                      shared.contains(word.range.start) || shared.contains(word.range.end));
            const bool lastsAsStage = isAmbiguous(wording) ? fillsEpochs : hasLength(word);
            if (word.isDeclared || wording == Wording::formal || lastsAsStage || length < Time{}) {
                isStage_[index] = true;
            } else if (wording != Wording::padded) {
                MarkerKind& kind = kinds_[word.label];
                kind.wording = wording;
                kind.members.push_back(index);
                kind.onsets.push_back(word.range.start);
            }
        }
    }

    void dropCoveredMoments() {
        std::vector<TimeRange> ranges;
        for (std::size_t i = 0; i < words_.size(); ++i)
            if (isStage_[i] && hasLength(words_[i]))
                ranges.push_back(words_[i].range);
        covered_ = TimeSet(std::move(ranges));
        for (std::size_t i = 0; i < words_.size(); ++i)
            if (words_[i].range.length() >= Time{} && !hasLength(words_[i]) && isCovered(i))
                isStage_[i] = false;
    }

    bool isCovered(std::size_t index) const {
        const Time onset = words_[index].range.start;
        return covered_.overlaps({onset, onset + Time(1)});
    }

    std::vector<Time> edgesOfStages() const {
        std::vector<Time> edges;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (isStage_[i])
                edges.push_back(words_[i].range.start);
            if (isStage_[i] && hasLength(words_[i]))
                edges.push_back(words_[i].range.end);
        }
        return edges;
    }

    /// A kind is of stages if most of it keeps step with the others.
    void judgeTellingKinds() {
        std::vector<Time> edges = edgesOfStages();
        const bool hasStages = !edges.empty();
        for (const auto& [label, kind] : kinds_)
            if (!isAmbiguous(kind.wording) && !hasStages)
                edges.insert(edges.end(), kind.onsets.begin(), kind.onsets.end());
        const EpochGrid grid(std::move(edges));
        for (const auto& [label, kind] : kinds_) {
            const auto inStep = std::ranges::count_if(
                kind.onsets, [&](Time onset) { return grid.holds(onset, grid.rounding(), !hasStages); });
            const bool keepsStep = !isAmbiguous(kind.wording) && 2 * inStep >= std::ssize(kind.onsets);
            if (keepsStep || (timesAreStated_ && !kind.isDense()))
                for (const std::size_t index : kind.members)
                    isStage_[index] = !isCovered(index);
        }
    }

    /// A hypnogram has one way to name its stages.
    bool isNamedOtherwise(const QString& label, Wording wording) const {
        if (wording == Wording::rem)
            return !remLabel_.isEmpty() && remLabel_ != label;
        return !nonRemLabel_.isEmpty() && wordings_.at(nonRemLabel_) != Wording::numbered;
    }

    /// These are stages only where the others leave a place for one.
    void judgeAmbiguousKinds() {
        const EpochGrid grid(edgesOfStages());
        std::vector<TimeRange> listed;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            const StageWord& word = words_[i];
            if (isStage_[i] && isSleep(word.stage))
                (word.stage == Stage::rem ? remLabel_ : nonRemLabel_) = word.label;
            if (isStage_[i] && !hasLength(word))
                listed.push_back({word.range.start - grid.jitter(), word.range.start + grid.jitter()});
        }
        const bool listsMoments = !listed.empty();
        const TimeSet taken(std::move(listed));
        std::vector<std::size_t> fitting;
        for (const auto& [label, kind] : kinds_) {
            if (!isAmbiguous(kind.wording) || isNamedOtherwise(label, kind.wording))
                continue;
            const auto inStep = std::ranges::count_if(
                kind.onsets, [&](Time onset) { return grid.holds(onset, grid.rounding()); });
            const bool hasMarkers = 2 * inStep < std::ssize(kind.onsets);
            const bool isTrain = hasMarkers && kind.isDense();
            const Time tolerance = inStep < std::ssize(kind.onsets) ? grid.jitter() : grid.rounding();
            for (std::size_t place = 0; place < kind.members.size() && (listsMoments || !hasMarkers);
                 ++place) {
                const Time onset = kind.onsets[place];
                const bool isFree =
                    !isCovered(kind.members[place]) && !taken.overlaps({onset, onset + Time(1)});
                if (isFree && grid.holds(onset, tolerance) && !(isTrain && kind.isBeatAt(place)))
                    fitting.push_back(kind.members[place]);
            }
        }
        for (const std::size_t index : fitting)
            isStage_[index] = true;
    }

    const std::vector<StageWord>& words_;
    std::vector<bool> isStage_;
    bool timesAreStated_;
    std::map<QString, Wording> wordings_;
    std::map<QString, MarkerKind> kinds_;
    /// As the stages that are certain spell them.
    QString remLabel_;
    QString nonRemLabel_;
    TimeSet covered_{std::vector<TimeRange>()};
};

} // namespace

std::vector<bool> hypnogramAmong(const std::vector<StageWord>& words, TimeMeaning times) {
    return Judge(words, times).verdicts();
}

} // namespace nightscore
