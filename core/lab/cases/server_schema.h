#pragma once

#include "core/lab/cases/database.h"

#include <array>
#include <map>

namespace nightscore {

/// A physician and an administrator are scorers too, and a scorer is a reader.
enum class LabRole : std::uint8_t { reader, scorer, physician, administrator };
inline constexpr std::array labRoleKeys{"reader", "scorer", "physician", "administrator"};

/// Who the database knows the user as. In a file, they may do everything.
struct Account {
    QString name;
    bool isScorer = true;
    bool isPhysician = true;
    bool isAdministrator = true;
};

/// Refuses a server that is not set up or has a newer schema, and an account with no role.
Result<Account> accountOn(const Database& server);

/// Makes what is missing of the database, its tables and the roles, and gives these accounts their roles. An
/// account that does not exist is made, with no password. The account in the address becomes the owner, and
/// an administrator.
Result<> setUpServer(const QString& address, const std::map<LabRole, QStringList>& accounts = {});

} // namespace nightscore
