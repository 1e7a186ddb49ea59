#pragma once

#include "core/night/patient/patient_record.h"
#include "core/night/patient/sign_off.h"
#include "core/night/scoring/edit.h"

namespace nightscore {

/// These three numbers are for people. After a restore, the same number can name something else.
using CaseId = std::int64_t;
using ScoringId = std::int64_t;
using PatientNumber = std::int64_t;
/// How many changes a scoring has had.
using Revision = std::int64_t;

/// Names one case and never another, in any copy of the database. Every write goes by it.
struct CaseKey {
    QString uid;

    bool operator==(const CaseKey&) const = default;
};

enum class CaseStatus : std::uint8_t { fresh, proposed, inReview, signedOff };
/// As the command line writes it.
const char* keyOf(CaseStatus status);
QString titleOf(CaseStatus status);

/// Where a study stands in the lab's week.
enum class WorkStatus : std::uint8_t { toScore, scoring, awaitingPhysician, signedOff, needsAmending };
inline constexpr std::array workStatusKeys{"to score", "scoring", "awaiting the physician", "signed",
                                           "needs amending"};
QString titleOf(WorkStatus status);

/// The author of an edit that prepares a scoring, and that no person made.
inline constexpr const char* programAsAuthor = "Nightscore";

/// Describes a scoring, and names one state of it: its case, its number and the two moments are checked at
/// each write.
struct ScoringInfo {
    ScoringId id = 0;
    CaseKey owner;
    QString author;
    /// The file that it was imported from, if any.
    QString source;
    /// The head and version whose proposal stands for its open epochs, if any.
    QString model;
    QDateTime createdAt;
    Revision revision = 0;
    /// When the edit that made this revision was made, and by whom.
    QDateTime changedAt;
    QString changedBy;
    QString signedBy;
    QDateTime signedAt;
    /// Who has signed after the scorer, if anyone.
    QString physician;
    /// Why it was made from another scoring.
    QString reason;
    /// Where it is a physician's review: when the scorer signed the report that it goes on from.
    QDateTime reviews;
    /// Where a physician has sent it back to its scorer.
    QString returnedBy;
    QString returnNote;
    /// Whether it is in its case's chain of reports. Any other is a draft or a second opinion.
    bool isIssued = false;
    /// From its options.
    StudyType studyType = usualStudyType;
    bool isSample = false;
    std::optional<std::set<QString>> testRecordings;

    bool isSigned() const { return !signedBy.isEmpty(); }
    CaseStatus status() const;
    QString title() const;
};

/// Whose night a recording's header says it is.
struct HeaderFacts {
    Patient patient;
    StartClock start;

    bool operator==(const HeaderFacts&) const = default;
};

/// What a signature covers beside the scoring and its rules.
struct Coverage {
    Patient patient;
    QDate date;

    bool operator==(const Coverage&) const = default;
};

/// One report in a case's chain, which only grows.
struct ReportLink {
    ScoringId scoring = 0;
    bool isFinal = false;
    QDateTime signedAt;
    /// Needed once a final report has come before.
    QString reason;
    Coverage covers;

    bool operator==(const ReportLink&) const = default;
};

/// One recording, and what is known of its patient.
struct Case {
    CaseId id = 0;
    CaseKey key;
    /// Two of the recording's `Fingerprints`. `opening` is empty until a case of 0.1 is next opened.
    QString identity;
    QString opening;
    /// Where the recording was last seen.
    QString path;
    /// As the header said when the case was made.
    Patient headerPatient;
    StartClock start;
    std::int64_t epochs = 0;
    bool synthetic = false;
    PatientNumber patientNumber = 0;
    /// As it has been entered and corrected.
    Patient patient;
    /// `StudyDetails` as JSON, since a list of cases has no use for them.
    QByteArray details = "{}";
    QString notes;
    Epoch position;
    QDateTime openedAt;
    /// The chosen leads and fit settings, as JSON.
    QByteArray analysis = "{}";
    /// The scoring that is being worked on.
    ScoringInfo current;
    /// What every list, table and export gives: the scoring of the last link, or else the current one.
    ScoringInfo result;
    /// When its first scoring was made. Invalid for a case that came anonymously.
    QDateTime addedAt;
    std::optional<ReportLink> lastLink;
    /// Of the last final report. Invalid where there has been none.
    QDateTime finalAt;
    /// Another recording of its signed test has other stages or lights since, or another patient.
    bool hasChangedNaps = false;
    /// It came in an anonymous pack, so whatever was entered of its patient is made up.
    bool isAnonymous = false;
    /// Version 0.2 joined it to its patient's other studies by a header that names nobody.
    bool mayBeAnotherPatient = false;
    /// The folder that was made for its recording, which goes when it is erased.
    QString unpackedInto;

    PatientRecord record() const;
    /// With the record's date where the recording has none.
    StartClock knownStart() const;
    std::optional<int> age() const { return ageForRules(knownStart().date, patient.birthDate); }
    Coverage coverage() const { return {patient, knownStart().date}; }
    /// Whether the result names another patient or date than the record now does, or counts other naps.
    bool needsAmending() const { return lastLink && (lastLink->covers != coverage() || hasChangedNaps); }
    /// Whether the signed result is being amended, or was returned to its scorer.
    bool hasOpenVersion() const;
    /// Whether the current scoring holds a physician's changes to the preliminary report.
    bool isUnderReview() const;
    bool hasReplaced(const ScoringInfo& scoring) const { return scoring.isIssued && scoring.id != result.id; }
    WorkStatus workStatus() const;
    StudyType studyType() const { return (hasOpenVersion() ? current : result).studyType; }
    /// Whether each word is in the patient, date, path, scorer, status, type or notes.
    bool matches(const QStringList& words) const;
};

struct RecordChange {
    /// A `RecordField`'s key.
    QString field;
    QString before;
    QString after;
    QString author;
    QDateTime madeAt;
};

struct LogEntry {
    QString author;
    QDateTime madeAt;
    Edit edit;
};

/// All that the store keeps of a scoring, but for its signed reports.
struct ScoringContent {
    ScoringInfo info;
    Scoring scoring;
    /// Entry N made revision N + 1.
    std::vector<LogEntry> log;
    /// The model's run, which the store does not read. Empty until a model has staged the night.
    QByteArray run;
    /// The run's stages as the scorer's labels have corrected them. Empty where none differs.
    Hypnogram learned;
    /// The physician's words. They are in no report until the physician signs.
    QString interpretation;

    /// Makes the next revision, in memory.
    void append(const LogEntry& entry);
    void dropRun();
};

/// What a signature freezes.
struct FrozenReport {
    QByteArray json;
    /// All that the report is drawn from.
    QByteArray content;
    QByteArray pdf;
};

struct StoredSignature {
    SignOff signOff;
    FrozenReport report;
};

/// A scoring with all that it has in any database.
struct ScoringCopy {
    ScoringContent content;
    /// None for a signature of version 0.1.
    std::vector<StoredSignature> signatures;
};

/// The name that the system knows the user by.
QString systemUserName();

} // namespace nightscore
