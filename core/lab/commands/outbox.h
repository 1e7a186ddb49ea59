#pragma once

#include "core/lab/commands/saving.h"

namespace nightscore {

/// What became of the edits that had waited.
struct Delivery {
    std::int64_t edits = 0;
    /// Of those that could not be stored where they were made.
    QStringList remarks;

    /// Empty where none had waited.
    QString text() const;
};

/// Holds on this computer what was typed for a server, until that has it. It has a sheet for each scoring
/// that a window has changed: the state that it started from, and the edits since.
class Outbox {
public:
    static Result<Outbox> open(const QString& server);

    Result<> addSheet(const QString& sheet, const SavePoint& start) const;
    Result<> addEdit(const QString& sheet, const LogEntry& entry) const;
    Result<> setInterpretation(const QString& sheet, const QString& text) const;
    /// Once for each of those two.
    Result<> noteDelivery(const QString& sheet) const;
    Result<> removeIfDelivered(const QString& sheet) const;

    /// Stores what windows that have ended left here. The server gets each edit once, however often this is
    /// tried.
    static Result<Delivery> deliverLeftovers(const CaseStore& server);

private:
    explicit Outbox(Database file) : file_(std::move(file)) {}

    Result<> deliver(const CaseStore& server, const QString& sheet, QStringList& remarks) const;

    Database file_;
};

} // namespace nightscore
