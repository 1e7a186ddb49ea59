#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/claims.h"
#include "core/lab/cases/database.h"
#include "core/lab/cases/patients.h"
#include "core/lab/cases/places.h"
#include "core/lab/cases/scorings.h"
#include "core/lab/cases/server_schema.h"
#include "core/lab/cases/signatures.h"
#include "core/lab/cases/taken.h"

namespace nightscore {

/// The server that the user has chosen, or else a file in their data folder.
QString defaultDatabasePath();

/// What a recording is known by. What is empty matches nothing.
struct RecordingTraits {
    QString identity;
    /// As version 0.1 worked it out.
    QString olderIdentity;
    QString opening;
    QString path;
};

struct LoggedAccess {
    QDateTime madeAt;
    QString account;
    QString action;
    CaseId id = 0;
};

/// The case database. It only stores: the rules are in core/lab/commands. Each call is one transaction, on
/// disk when it returns. A key or a scoring that the database no longer holds gives a conflict.
class CaseStore {
public:
    /// An empty path means the default. An older database is backed up and then migrated; one that cannot be
    /// written is opened for reading, and left as it is.
    static Result<CaseStore> open(const QString& path);
    const Database& database() const { return database_; }
    const Account& account() const { return account_; }
    bool isReadOnly() const { return !account_.isScorer; }
    /// So that nobody prepares what the server would refuse.
    Result<> checkIsPhysician() const;
    const LabFolder& labFolder() const { return labFolder_; }
    /// None may outlive the store.
    PatientTable patients() const { return PatientTable(*this); }
    ScoringTable scorings() const { return ScoringTable(*this); }
    SignatureTable signatures() const { return SignatureTable(*this); }
    ClaimTable claims() const { return ClaimTable(*this); }
    TakenTable taken() const { return TakenTable(database_); }

    Result<std::vector<Case>> list() const;
    /// Those that were last opened, the latest first.
    Result<std::vector<Case>> recent(std::int64_t count) const;
    Result<Case> find(CaseId id) const;
    Result<Case> find(const CaseKey& key) const;
    Result<std::vector<Case>> studiesOf(PatientNumber patient) const;
    /// The cases that have any of these.
    Result<std::vector<Case>> resembling(const RecordingTraits& traits) const;

    /// With `first` as its scoring. It gets a new key unless it has one.
    Result<Case> create(Case theCase, const ScoringContent& first) const;
    Result<Case> create(const Case& theCase, const ScoringCopy& first) const;
    /// Stores the case's path, fingerprints and length.
    Result<> setRecording(const Case& theCase) const;
    Result<> setNotes(const CaseKey& key, const QString& notes) const;
    Result<> setAnalysis(const CaseKey& key, const QByteArray& analysis) const;
    /// Also marks the case as just opened.
    Result<> setPosition(const CaseKey& key, Epoch position) const;
    /// The patient goes with their last study.
    Result<> erase(const CaseKey& key) const;

    /// A server logs these with the account and the time, and an erasure by itself. 0 stands for many cases.
    Result<> logOpening(CaseId id) const { return logAccess("opened", id); }
    Result<> logExport(CaseId id = 0) const { return logAccess("exported", id); }
    Result<std::vector<LoggedAccess>> accessLog() const;

    /// For the tables beside it. The case's number in this database.
    Result<CaseId> idOf(const CaseKey& key) const;
    /// Runs `sql` with that number as ?1 and `value` as ?2.
    Result<> update(const CaseKey& key, const char* sql, const SqlValue& value) const;

private:
    CaseStore(Database database, Account account)
        : database_(std::move(database)), account_(std::move(account)), labFolder_(database_.path()) {}
    Result<> logAccess(const QString& action, CaseId id) const;
    static Result<CaseStore> openReadOnly(const QString& path);

    Result<Case> create(const Case& theCase, const std::function<Result<ScoringInfo>()>& addFirst) const;

    Database database_;
    Account account_;
    LabFolder labFolder_;
};

} // namespace nightscore
