#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/database.h"

namespace nightscore {

/// The nights that a watched folder must not bring again: those that it has brought, and those that were
/// erased. It holds only hashes.
class TakenTable {
public:
    explicit TakenTable(const Database& database) : database_(database) {}

    /// `fileState` spares opening that file again. It may be empty.
    Result<> add(const QString& identity, const Patient& header, const QString& fileState) const;
    Result<bool> holds(const QString& identity, const Patient& header) const;
    Result<std::set<QString>> fileStates() const;

private:
    const Database& database_;
};

} // namespace nightscore
