#pragma once

#include "core/lab/cases/connection.h"

#include <memory>

namespace nightscore {

/// Refuses one that cannot be read or that holds a password, and any in a build without libpq. It repeats no
/// part of it.
Result<> checkServerAddress(const QString& address);
/// `database` is another than the address names. The password comes from libpq's own file or variable, or
/// from below.
Result<std::unique_ptr<Connection>> connectToServer(const QString& address, const QString& database = {});
/// Empty where the address names none.
QString databaseNameIn(const QString& address);
/// What the user has typed, for the connections that follow. It is kept in memory alone.
void setServerPassword(const QString& password);

} // namespace nightscore
