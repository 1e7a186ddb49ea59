#include "tests/support/server.h"

#include "core/lab/cases/backups.h"
#include "core/lab/cases/copying.h"
#include "core/lab/cases/server_connection.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#endif

namespace nightscore::test {
namespace {

QString programsFolder() {
    const QStringList versions = QDir("/usr/lib/postgresql").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString& version : versions)
        if (QString folder = "/usr/lib/postgresql/" + version + "/bin/"; QFile::exists(folder + "initdb"))
            return folder;
    return {};
}

/// PostgreSQL refuses to run as root.
[[maybe_unused]] constexpr unsigned nobody = 65534;

} // namespace

QString TestServer::whyNone() {
    if (programsFolder().isEmpty())
        return "This needs PostgreSQL's server, from the package postgresql.";
    if (qEnvironmentVariableIsSet("NIGHTSCORE_TEST_WITHOUT_QPROCESS"))
        return "The thread sanitizer cannot follow QProcess.";
    return errorOf(checkServerAddress("postgresql://"));
}

TestServer& TestServer::instance() {
    static TestServer* const server = [] {
        qAddPostRoutine([] { delete &instance(); });
        return new TestServer;
    }();
    return *server;
}

TestServer::TestServer() {
#ifdef Q_OS_LINUX
    const bool isRoot = geteuid() == 0;
    if (isRoot && chown(qPrintable(folder_.path()), nobody, nobody) != 0)
        qFatal("The server's folder cannot be handed over.");
    process_.setChildProcessModifier([isRoot] {
        if (isRoot && (setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
#endif
    process_.setWorkingDirectory(folder_.path());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardOutputFile(folder_.filePath("log"));
    launch("initdb", {"--username=owner", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"});
    QFile rules(folder_.filePath("data/pg_hba.conf"));
    if (!process_.waitForFinished(200'000) || process_.exitCode() != 0 || !rules.open(QIODevice::WriteOnly))
        qFatal("initdb failed: %s", contentOf(folder_.filePath("log")).constData());
    rules.write("local all guarded scram-sha-256\nlocal all all trust\n");
    rules.close();
    start();
}

TestServer::~TestServer() {
#ifdef Q_OS_LINUX
    if (process_.processId() > 0)
        ::kill(pid_t(process_.processId()), SIGQUIT);
#endif
    process_.waitForFinished();
}

void TestServer::launch(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment;
    environment.insert("PGDATA", folder_.filePath("data"));
    process_.setProcessEnvironment(environment);
    process_.start(programsFolder() + program, arguments);
}

void TestServer::start() {
    // After a kill, it starts only once its old processes have noticed.
    for (const QDeadlineTimer deadline(200s); !connectToServer(addressOf("postgres"));
         process_.waitForFinished(50)) {
        if (deadline.hasExpired())
            qFatal("The server does not start: %s", contentOf(folder_.filePath("log")).constData());
        if (process_.state() == QProcess::NotRunning)
            launch("postgres", {"-k", folder_.path(), "-c", "listen_addresses="});
    }
}

void TestServer::kill() {
    process_.kill();
    process_.waitForFinished();
}

QString TestServer::addressOf(const QString& database, const QString& account) const {
    return QString("postgresql://%1@/%2?host=%3&port=5432").arg(account, database, folder_.path());
}

QString TestServer::newDatabase() {
    QString address = addressOf(QString("lab%1").arg(++databases_));
    if (const Result<> outcome = setUpServer(address); !outcome)
        qFatal("%s", qPrintable(outcome.error().message));
    return address;
}

QString asAccount(QString address, const QString& account) {
    return address.replace("//owner@", "//" + account + '@');
}

bool runsOnServer() {
    return qEnvironmentVariableIsSet("NIGHTSCORE_TEST_ON_SERVER");
}

QString scratchDatabase(const QString& name) {
    return runsOnServer() ? TestServer::instance().newDatabase() : scratch(name);
}

Result<QString> snapshotOf(const QString& database) {
    const QString path = scratch("backup.db");
    if (!isServerAddress(database))
        return backUpTo(database, path);
    ASSIGN_OR_RETURN(const CaseStore server, CaseStore::open(database));
    ASSIGN_OR_RETURN(const CaseStore file, CaseStore::open(path));
    RETURN_IF_ERROR(copyCases(server, file));
    return path;
}

Result<> goBackTo(const QString& database, const QString& snapshot) {
    if (!isServerAddress(database))
        return restoreBackup(database, snapshot).map([](const QString&) {});
    ASSIGN_OR_RETURN(const CaseStore server, CaseStore::open(database));
    ASSIGN_OR_RETURN(const CaseStore file, CaseStore::open(snapshot));
    RETURN_IF_ERROR(server.database().script("TRUNCATE patients RESTART IDENTITY CASCADE"));
    return copyCases(file, server).map([](std::int64_t) {});
}

} // namespace nightscore::test
