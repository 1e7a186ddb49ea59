#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/database.h"

namespace nightscore {

/// In the user's data folder.
QString defaultDatabasePath();

/// The case database. It only stores: the rules are in core/lab/commands. Each call is one transaction, on
/// disk when it returns. A key or a scoring that the database no longer holds gives a conflict.
class CaseStore {
public:
    /// An empty path means the default. An older database is backed up and then migrated; one that cannot be
    /// written is opened for reading, and left as it is.
    static Result<CaseStore> open(const QString& path);
    const Database& database() const { return database_; }
    bool isReadOnly() const { return isReadOnly_; }

    Result<std::vector<Case>> list() const;
    /// Those that were last opened, the latest first.
    Result<std::vector<Case>> recent(std::int64_t count) const;
    Result<Case> find(CaseId id) const;
    Result<Case> find(const CaseKey& key) const;
    /// The cases that have one of these identities, or that opening or path.
    Result<std::vector<Case>> resembling(const QString& identity, const QString& olderIdentity,
                                         const QString& opening, const QString& path) const;
    /// With `first` as its scoring. It gets a new key unless it has one.
    Result<Case> create(Case study, const ScoringContent& first) const;
    Result<Case> create(const Case& study, const ScoringCopy& first) const;
    /// Stores the case's path, fingerprints and length.
    Result<> setRecording(const Case& study) const;
    Result<> setNotes(const CaseKey& key, const QString& notes) const;
    Result<> setAnalysis(const CaseKey& key, const QByteArray& analysis) const;
    /// Also marks the case as just opened.
    Result<> setPosition(const CaseKey& key, Epoch position) const;
    /// The patient goes with their last study.
    Result<> erase(const CaseKey& key) const;

    /// Headers other than the first that a person has accepted for the case.
    Result<std::vector<HeaderFacts>> acceptedHeaders(const CaseKey& key) const;
    Result<> acceptHeader(const CaseKey& key, const HeaderFacts& header) const;
    Result<std::vector<Case>> studiesOf(PatientNumber patient) const;
    /// The patient's part changes for all of their studies.
    Result<> setRecord(const CaseKey& key, const PatientRecord& record) const;
    /// With no number, the study gets a patient of its own with the same details.
    Result<> setPatient(const CaseKey& key, std::optional<PatientNumber> patient) const;
    Result<> logRecordChange(const CaseKey& key, const RecordChange& change) const;
    Result<std::vector<RecordChange>> recordHistory(const CaseKey& key) const;

    Result<std::vector<ScoringInfo>> scoringsOf(const CaseKey& key) const;
    /// The scoring as it is now, which may be a later state than `which`.
    Result<ScoringContent> load(const ScoringInfo& which) const;
    /// Whether the scoring is in that state, or has been.
    Result<bool> holds(const ScoringInfo& state) const;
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
    /// Takes the run from each of the case's scorings that is not signed.
    Result<> dropRuns(const CaseKey& key) const;

    /// A conflict once the physician has signed.
    Result<> setInterpretation(const ScoringInfo& which, const QString& text) const;
    /// The scorer's signature locks the scoring, and the physician's follows it. Neither can be replaced.
    Result<> sign(const ScoringInfo& base, const SignOff& signOff, const FrozenReport& report) const;
    /// That of the last signature. Empty where there is none, or only one of version 0.1.
    Result<std::optional<FrozenReport>> frozenReport(const ScoringInfo& which) const;

    /// For moving scorings between databases. A copy keeps its dates and signatures, and becomes neither the
    /// current scoring nor the result.
    Result<ScoringCopy> copyOf(const ScoringInfo& which) const;
    Result<ScoringInfo> addCopy(const CaseKey& key, const ScoringCopy& copy) const;
    /// Gives the scoring those of the copy's signatures whose roles it has none of.
    Result<> addSignatures(const ScoringInfo& which, const ScoringCopy& copy) const;
    /// For a signed scoring.
    Result<> makeResult(const ScoringInfo& which) const;
    /// Those of all cases that are reliability samples.
    Result<std::vector<ScoringInfo>> samples() const;

private:
    CaseStore(Database database, bool isReadOnly) : database_(std::move(database)), isReadOnly_(isReadOnly) {}
    static Result<CaseStore> openReadOnly(const QString& path);

    Result<std::vector<Case>> casesWhere(const char* condition, std::initializer_list<SqlValue> values) const;
    Result<CaseId> idOf(const CaseKey& key) const;
    Result<Case> create(const Case& study, const std::function<Result<ScoringInfo>()>& addFirst) const;
    Result<ScoringInfo> insertScoring(const CaseKey& key, const ScoringContent& content,
                                      const QDateTime& createdAt) const;
    Result<> insertSignature(ScoringId id, const StoredSignature& signature) const;
    /// Runs `sql` with the case's number as ?1 and `value` as ?2.
    Result<> update(const CaseKey& key, const char* sql, const SqlValue& value) const;
    Result<PatientNumber> patientFor(const Case& study) const;
    Result<PatientNumber> addPatient(const Patient& patient) const;
    Result<> dropIfWithoutStudies(PatientNumber patient) const;
    Result<ScoringInfo> infoNow(const ScoringInfo& which) const;
    Result<> checkIsAt(const ScoringInfo& base) const;
    Result<> apply(ScoringId id, const Edit& edit) const;
    Result<> addToLog(ScoringId id, Revision revision, const LogEntry& entry) const;
    Result<> loadScoring(ScoringContent& content) const;
    Result<std::vector<LogEntry>> logOf(ScoringId id) const;

    Database database_;
    bool isReadOnly_;
};

} // namespace nightscore
