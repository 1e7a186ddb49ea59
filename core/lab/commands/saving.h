#pragma once

#include "core/lab/cases/store.h"

namespace nightscore {

/// Where a scoring's next edit goes, with all that is needed to store the scoring anew should that place be
/// gone.
struct SavePoint {
    Case owner;
    ScoringContent content;
    /// The token of the window that it is open in, if any.
    QString window;
    /// Its window has ended, so nobody goes on in what is stored.
    bool isLeftOver = false;
};

enum class Saved : std::uint8_t {
    inPlace,
    /// Another program had changed or signed the scoring, or a restore had taken it back.
    asNewScoring,
    /// The case itself had gone, by erasure or a restore.
    asNewCase
};

/// Never gives a conflict, and never writes to another recording's case. After an error it can be called
/// again, and stores the edit once.
Result<Saved> saveEdit(const CaseStore& store, SavePoint& point, const LogEntry& entry);
/// Stores the scoring anew if the database does not hold this state of it.
Result<Saved> ensureStored(const CaseStore& store, SavePoint& point);
/// Lets a model's run stand for the open epochs.
Result<> saveRun(const CaseStore& store, SavePoint& point, const QString& model, const QByteArray& run);
/// Keeps what that run has learned. It is no edit.
Result<> saveLearned(const CaseStore& store, SavePoint& point, const Hypnogram& learned);

} // namespace nightscore
