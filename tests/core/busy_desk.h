#pragma once

#include <QString>

namespace nightscore::test {

/// What each program of the server's test does until it is killed: makes numbered notes and labels, prints
/// each number once it is shown as kept, and now and then signs and amends.
int workUntilKilled(const QString& database, const QString& night);

} // namespace nightscore::test
