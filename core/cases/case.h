#pragma once

#include "core/report/report.h"
#include "core/scoring/edit.h"
#include "core/staging/staging.h"

namespace nightscore {

using CaseId = std::int64_t;
using ScoringId = std::int64_t;
/// How many changes a scoring has had.
using Revision = std::int64_t;

enum class CaseStatus : std::uint8_t { fresh, proposed, inReview, signedOff };

/// As the command line writes it.
const char* keyOf(CaseStatus status);
QString titleOf(CaseStatus status);

struct ScoringInfo {
    ScoringId id = 0;
    QString author;
    /// The file that it was imported from, if any.
    QString source;
    /// The head and version whose proposal stands for its open epochs, if any.
    QString model;
    QDateTime createdAt;
    Revision revision = 0;
    QString signedBy;
    QDateTime signedAt;
    /// Why it was made from another scoring.
    QString reason;

    bool isSigned() const { return !signedBy.isEmpty(); }
    CaseStatus status() const;
    QString title() const;
};

/// One recording in the database.
struct Case {
    CaseId id = 0;
    QString identity;
    /// Where the recording was last seen.
    QString path;
    Patient patient;
    StartClock start;
    std::int64_t epochs = 0;
    bool synthetic = false;
    QString notes;
    Epoch position;
    QDateTime openedAt;
    /// The chosen leads and fit settings, as JSON.
    QByteArray analysis;
    ScoringInfo current;

    /// Whether each word is in the patient, date, path, scorer, status or notes.
    bool matches(const QStringList& words) const;
};

struct LogEntry {
    QString author;
    QDateTime madeAt;
    Edit edit;
};

struct StoredScoring {
    ScoringInfo info;
    Scoring scoring;
    /// Null until a model has staged the night.
    std::shared_ptr<const Staging> proposal;
    /// Entry N made revision N + 1.
    std::vector<LogEntry> log;

    /// With the proposal standing in for open epochs.
    ScoringDocument document(const Case& owner) const;
    /// Without the recording's trends and the lab's settings.
    ReportInput reportInput(const Case& owner) const;
};

/// The name that the system knows the user by.
QString systemUserName();

} // namespace nightscore
