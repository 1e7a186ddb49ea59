// For a build without libpq.

#include "core/lab/cases/server_connection.h"

namespace nightscore {

Result<> checkServerAddress(const QString& /*address*/) {
    return fail(Tr::tr("This Nightscore was built without libpq, and cannot use a PostgreSQL server."));
}

Result<std::unique_ptr<Connection>> connectToServer(const QString& address, const QString& /*database*/) {
    return tl::make_unexpected(checkServerAddress(address).error());
}

QString databaseNameIn(const QString& /*address*/) {
    return {};
}

void setServerPassword(const QString& /*password*/) {}

} // namespace nightscore
