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

    void open(const ScoringInfo& which) const;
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

    void switchTo(Choice choose) const;

    Study& study_;
};

} // namespace nightscore
