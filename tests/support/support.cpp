#include "tests/support/support.h"

#include "core/base/common/files.h"
#include "core/base/common/text.h"
#include "core/night/recording/synthetic.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#include "tests/support/server.h"

#include <csignal>
#include <numbers>

namespace nightscore::test {

namespace {

std::map<QString, QObject* (*)()>& suites() {
    static std::map<QString, QObject* (*)()> all;
    return all;
}

const QTemporaryDir& scratchRoot() {
    static const QTemporaryDir root(QDir::tempPath() + "/nightscore 睡眠 XXXXXX");
    return root;
}

void limitFileSize([[maybe_unused]] std::uint64_t bytes) {
#ifdef Q_OS_UNIX
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min<rlim_t>(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
#endif
}

} // namespace

bool addSuite(const char* name, QObject* (*make)()) noexcept {
    return suites().emplace(name, make).second;
}

int runSuite(QStringList arguments) {
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        qWarning() << "Name one suite of" << QMap(suites()).keys();
        return 2;
    }
    if (runsOnServer() && !TestServer::whyNone().isEmpty()) {
        constexpr int skipped = 77;
        qInfo() << TestServer::whyNone();
        return skipped;
    }
    // Not among the scratch files, since Windows passes only its code page through qputenv.
    const QTemporaryDir ownHome;
    qputenv(homeVariable, QFile::encodeName(ownHome.path()));
    arguments.removeAt(1);
    return QTest::qExec(std::unique_ptr<QObject>(suite->second()).get(), arguments);
}

QString realData(const QString& name) {
    return NIGHTSCORE_SOURCE "/../shared/data/" + name;
}

std::vector<QMap<QString, QString>> expectedRows(const QString& name) {
    const QStringList lines = readText(realData(name)).value_or(QString()).split('\n', Qt::SkipEmptyParts);
    const QStringList headings = lines.value(0).split('\t');
    std::vector<QMap<QString, QString>> rows;
    for (const QString& line : lines.mid(1)) {
        auto& row = rows.emplace_back();
        for (qsizetype column = 0; column < headings.size(); ++column)
            row[headings[column]] = line.section('\t', column, column);
    }
    return rows;
}

QString scratch(const QString& name) {
    static int made = 0;
    const QString folder = scratchRoot().filePath(QString::number(++made));
    QDir().mkpath(folder);
    return folder + '/' + name;
}

QString scratchFile(const QString& name, const QByteArray& content) {
    const QString path = scratch(name);
    return writeAtomically(path, content) ? path : QString();
}

QByteArray contentOf(const QString& path) {
    return readTextFile(path).value_or(QByteArray());
}

QString syntheticNight(const QString& name) {
    static const QByteArray night = [] {
        const QString path = scratch("first.edf");
        return writeSyntheticNight(path, 40) ? contentOf(path) : QByteArray();
    }();
    return scratchFile(name, night);
}

Result<std::shared_ptr<const Recording>> recordingWith(const std::vector<SignalToWrite>& channels) {
    const QString path = scratch("made.edf");
    return writeEdf(path, {{QDate(2020, 1, 2), QTime(23, 0)}, {}, {}, channels})
        .and_then([&](const QStringList&) { return Recording::open(path); });
}

SignalToWrite signalOf(const QString& label, int rateHz, double seconds,
                       const std::function<double(double)>& valueAt, const QString& unit, double range) {
    SignalToWrite made{label, unit, rateHz, -range, range, std::vector<float>(std::lround(seconds * rateHz))};
    for (std::size_t i = 0; i < made.samples.size(); ++i)
        made.samples[i] = float(valueAt(double(i) / rateHz));
    return made;
}

double sine(double hz, double seconds) {
    return std::sin(2 * std::numbers::pi * hz * seconds);
}

Hypnogram stagesOf(const QString& names) {
    Hypnogram stages;
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts))
        stages.push_back(Stage(QStringList{"W", "N1", "N2", "N3", "R", "?"}.indexOf(name)));
    return stages;
}

QString namesOf(const Hypnogram& stages) {
    QStringList names;
    for (const Stage stage : stages)
        names += nameOf(stage);
    return names.join(' ');
}

Event eventAt(EventType type, double onset, double duration, const QString& channel, const QString& text) {
    return {type, fromSeconds(onset), fromSeconds(duration), channel, text};
}

FullDisk::FullDisk(std::uint64_t bytes) {
    limitFileSize(bytes);
}

FullDisk::~FullDisk() {
    limitFileSize(UINT64_MAX);
}

} // namespace nightscore::test
