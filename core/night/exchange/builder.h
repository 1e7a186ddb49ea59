#pragma once

#include "core/night/exchange/document.h"
#include "core/night/exchange/label_reader.h"
#include "core/night/exchange/stage_runs.h"
#include "core/night/exchange/stage_words.h"

namespace nightscore {

/// Seconds from a file as a Time, or the reason why they cannot be one.
Result<Time> timeOfSeconds(double seconds);
Result<Time> timeOfText(const QString& seconds);

/// A row, an element or an annotation of a file.
struct ScoringEntry {
    QString label;
    /// Empty where the file gives only a start.
    TimeRange range;
    /// For messages; zero where the format has no lines.
    std::int64_t line = 0;
    QString channel;
    /// For a mark whose label carries none.
    QString text;
    QString subtype;
    std::optional<double> depthPercent;
    std::optional<double> nadirPercent;
    /// The file says that no person has reviewed it.
    bool isProposal = false;
};

/// Collects the timed entries of any format, and makes a scoring of them.
class ScoringBuilder {
public:
    explicit ScoringBuilder(LabelReader& labels) : labels_(labels) {}

    /// For a label that must be a stage, or a code of `codes`. An unknown word is refused by `finish`, so
    /// that all are counted first.
    Result<> addStage(const ScoringEntry& entry, const StageCodes& codes = {});
    void addEvent(const ScoringEntry& entry);
    /// A stage or an event, as the label says. A marker that only reads like a stage is passed over.
    void add(const ScoringEntry& entry);
    /// The same for a bare number among the labels. One that `codes` lacks is refused if it stands as a
    /// stage.
    void addCode(const ScoringEntry& entry, const StageCodes& codes);
    /// For what a file holds and its reader does not take. A warning counts and names it.
    void passOver(const QString& what, std::int64_t count = 1) { passedOver_[what] += count; }
    /// For a position that is repeated at every step.
    void addPositionIfChanged(const QString& label, Time onset);

    /// For entries at clock times: epoch 1 starts with the first stage. `clock` is that of time zero. Without
    /// stages the scoring starts at `stated`, or else with its first event.
    void startAtFirstStage(const StartClock& clock, QTime stated = {});
    /// For values without times: says so if they look as if several made up each epoch.
    void warnOfShorterStep();

    /// `nightEnd` ends a last stage that has no end.
    Result<ScoringDocument> finish(std::optional<Time> nightEnd = {});

private:
    /// An event that may have been meant as a stage.
    struct PossibleStage {
        QString label;
        TimeRange range;
        std::int64_t line = 0;
        bool looksLikeStage = false;
    };

    /// The start or the end of an episode that is given by both.
    struct EpisodeEdge {
        Event event;
        QString label;
        bool isEnd = false;
    };

    void addRun(const ScoringEntry& entry, Stage stage, bool isDeclared);
    void keep(Event event);
    /// Once all entries are in.
    void settle();
    void settleStageWords();
    void settleUnscoredWords();
    void settleEpisodes();
    Result<> checkStageWords() const;

    LabelReader& labels_;
    std::vector<StageRun> runs_;
    /// One for each of `runs_`, until they are settled.
    std::vector<StageWord> words_;
    /// Why a number is no stage, by its label.
    std::map<QString, Error> unreadCodes_;
    std::optional<Error> firstUnreadCode_;
    std::map<QString, std::int64_t> passedOver_;
    bool hasPassedOverMarkers_ = false;
    std::vector<EpisodeEdge> episodeEdges_;
    QString position_;
    ScoringDocument document_;
    std::optional<ScoringEntry> firstUnknownStage_;
    std::vector<PossibleStage> possibleStages_;
    std::vector<ScoringEntry> unscoredWords_;
};

} // namespace nightscore
