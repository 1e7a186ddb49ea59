#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/database.h"

namespace nightscore {

class CaseStore;

/// A store's scorings, with their histories and the models' runs.
class ScoringTable {
public:
    explicit ScoringTable(const CaseStore& store);

    Result<std::vector<ScoringInfo>> scoringsOf(const CaseKey& key) const;
    /// The scoring as it is now, which may be a later state than `which`.
    Result<ScoringContent> load(const ScoringInfo& which) const;
    /// Whether the scoring is in that state, or has been.
    Result<bool> holds(const ScoringInfo& state) const;
    /// The scoring that has this very entry as the revision after `base`: that one itself, or one that was
    /// stored in its place.
    Result<std::optional<ScoringInfo>> holderOf(const ScoringInfo& base, const LogEntry& entry) const;
    Result<> makeCurrent(const ScoringInfo& which) const;
    /// Stores it, unsigned, as the case's new current scoring. A reliability sample does not become current.
    Result<ScoringInfo> addScoring(const CaseKey& key, const ScoringContent& content) const;
    /// Stores the edit and its log entry. A conflict where the scoring is signed or no longer at `base`.
    Result<> commit(const ScoringInfo& base, const LogEntry& entry) const;
    /// Lets a model's run stand for the open epochs, unless the scoring is signed. No label changes.
    Result<> setRun(const ScoringInfo& which, const QString& model, const QByteArray& run) const;
    /// Keeps what was learned from the labels at `base`, until the run changes. It makes no revision. A
    /// conflict where the scoring is signed, is no longer at `base`, or has another model's run.
    Result<> setLearned(const ScoringInfo& base, const Hypnogram& learned) const;
    /// For one that its scorer is about to sign, and that is therefore no physician's review.
    Result<> setReason(const ScoringInfo& base, const QString& reason) const;
    /// Takes the run from each of the case's scorings that is not signed.
    Result<> dropRuns(const CaseKey& key) const;

    /// Those of all cases that are reliability samples.
    Result<std::vector<ScoringInfo>> samples() const;

    /// A conflict where the scoring has gone.
    Result<ScoringInfo> infoNow(const ScoringInfo& which) const;
    /// A conflict unless the scoring is in that very state.
    Result<> checkIsAt(const ScoringInfo& base) const;
    /// Stores it unsigned, and leaves the case's current scoring as it is.
    Result<ScoringInfo> insertScoring(const CaseKey& key, const ScoringContent& content,
                                      const QDateTime& createdAt) const;

private:
    Result<> apply(ScoringId id, const Edit& edit) const;
    Result<> addToLog(ScoringId id, Revision revision, const LogEntry& entry) const;
    Result<> loadScoring(ScoringContent& content) const;
    Result<std::vector<LogEntry>> logOf(ScoringId id) const;

    const CaseStore& store_;
    const Database& database_;
};

} // namespace nightscore
