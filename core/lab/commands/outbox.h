#pragma once

#include "core/lab/commands/saving.h"

namespace nightscore {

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

    /// Stores what windows that have ended left here, and gives the number of edits that were waiting. The
    /// server gets each once, however often this is tried.
    static Result<std::int64_t> deliverLeftovers(const CaseStore& server);

private:
    explicit Outbox(Database file) : file_(std::move(file)) {}

    Result<> deliver(const CaseStore& server, const QString& sheet) const;

    Database file_;
};

} // namespace nightscore
