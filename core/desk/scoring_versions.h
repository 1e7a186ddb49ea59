#pragma once

#include "core/lab/commands/saving.h"
#include "core/lab/commands/scorings.h"

namespace nightscore {

class Study;

/// Moves between the scorings of the open case. Each command ends by opening the one that it has found or
/// made.
class ScoringVersions {
public:
    explicit ScoringVersions(Study& study) : study_(study) {}

    /// Only to look at, unless it is the current one or a sample.
    void open(const ScoringInfo& which) const;
    /// The scoring on screen, as another program has left it.
    void readAgain() const;
    /// From another window, with what has been done there.
    void takeOver() const;
    /// The scoring on screen becomes the one that is worked on and, if it is signed, the result.
    void adopt() const;
    void beginReview(const QString& physician) const;
    void returnToScorer(const QString& physician, const QString& note) const;
    void startScoring() const;
    void amend(const QString& reason) const;
    void restoreRevision(Revision revision) const;
    void keepConsensus(const Hypnogram& consensus) const;
    /// `document` is aligned to the night.
    void import(const ScoringDocument& document, const QString& fileName,
                OwnEvents own = OwnEvents::replace) const;
    /// After the store has dropped it: stores what is on screen as a new scoring.
    void storeAnew() const;

private:
    using Choice = std::function<Result<ScoringInfo>(const CaseStore&, const SavePoint&, const Scorer&)>;

    enum class Purpose : std::uint8_t { change, look, readAgain, takeOver };

    void switchTo(Choice choose, Purpose purpose = Purpose::change) const;

    Study& study_;
};

} // namespace nightscore
