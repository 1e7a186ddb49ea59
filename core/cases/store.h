#pragma once

#include "core/cases/case.h"
#include "core/cases/database.h"
#include "core/recording/recording.h"

namespace nightscore {

/// In the user's data folder.
QString defaultDatabasePath();

/// The case database. Each call is one transaction, on disk when it returns.
class CaseStore {
public:
    /// An empty path means the default.
    static Result<CaseStore> open(const QString& path);

    const Database& database() const { return database_; }

    Result<std::vector<Case>> list() const;
    /// Those that were last opened, the latest first.
    Result<std::vector<Case>> recent(std::int64_t count) const;
    Result<Case> find(CaseId id) const;
    /// Finds the recording by its identity and notes where it now lies, or makes a case with an empty
    /// scoring.
    Result<Case> add(const Recording& recording, const QString& author) const;
    Result<> setNotes(CaseId id, const QString& notes) const;
    Result<> setAnalysis(CaseId id, const QByteArray& analysis) const;
    /// Also marks the case as just opened.
    Result<> setPosition(CaseId id, Epoch position) const;
    /// Erases the case here, in the log file and in the cache. Returns the backups that still hold it.
    Result<QStringList> erase(CaseId id) const;

    Result<std::vector<ScoringInfo>> scoringsOf(CaseId id) const;
    Result<StoredScoring> load(ScoringId id) const;
    Result<> makeCurrent(ScoringId id) const;
    /// The new scoring becomes the current one. `source` names the file of an import.
    Result<ScoringId> addScoring(CaseId id, const Scoring& scoring, const QString& author,
                                 const QString& source = {}) const;
    /// A new, current scoring with the state and history that `id` had at `revision`.
    Result<ScoringId> branch(ScoringId id, Revision revision, const QString& author,
                             const QString& reason) const;
    /// Stores the edit and its log entry. A conflict where the scoring is signed or no longer at `base`.
    Result<> commit(ScoringId id, Revision base, const LogEntry& entry) const;
    /// Lets a model's run stand for the open epochs, unless the scoring is signed. No label changes.
    Result<> propose(ScoringId id, const Staging& staging) const;
    /// Locks the scoring, and with it the choice of its proposal.
    Result<> sign(ScoringId id, Revision base, const QString& signer, const QDateTime& when) const;

private:
    explicit CaseStore(Database database) : database_(std::move(database)) {}
    Result<std::vector<Case>> casesWhere(const char* condition, std::initializer_list<SqlValue> values) const;
    Result<> checkIsAt(ScoringId id, Revision base) const;
    Result<> apply(ScoringId id, const Edit& edit) const;
    Result<> loadContent(StoredScoring& stored) const;
    Result<std::vector<LogEntry>> logOf(ScoringId id) const;

    Database database_;
};

} // namespace nightscore
