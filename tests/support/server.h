#pragma once

#include "core/lab/cases/store.h"
#include "tests/support/support.h"

#include <QProcess>

/// For what only a file has, such as rotating backups.
#define NEED_FILE_DATABASE()                                                                                 \
    do {                                                                                                     \
        if (nightscore::test::runsOnServer())                                                                \
            QSKIP("This test is of a database in a file.");                                                  \
    } while (false)

namespace nightscore::test {

/// A PostgreSQL server of this test program's own. It listens on a socket in a temporary folder, and on no
/// port.
class TestServer {
public:
    /// Empty where there can be one.
    static QString whyNone();
    /// It starts when it is first asked for.
    static TestServer& instance();
    ~TestServer();
    Q_DISABLE_COPY_MOVE(TestServer)

    /// Of a new database that is set up, for its owner.
    QString newDatabase();
    /// The account `guarded` needs a password, and no other does.
    QString addressOf(const QString& database, const QString& account = "owner") const;
    void kill();
    void start();

private:
    TestServer();
    void launch(const QString& program, const QStringList& arguments);

    QTemporaryDir folder_;
    QProcess process_;
    int databases_ = 0;
};

/// The same database for another account.
QString asAccount(QString address, const QString& account);

/// Whether this run of a suite keeps its cases on a server.
bool runsOnServer();
/// A new one, of the engine that the suite runs on.
QString scratchDatabase(const QString& name = "cases.db");
/// A backup and its restoring, on either engine.
Result<QString> snapshotOf(const QString& database);
Result<> goBackTo(const QString& database, const QString& snapshot);

} // namespace nightscore::test
