#pragma once

#include "core/base/common/propagate.h"
#include "core/base/common/settings_file.h"
#include "core/night/recording/edf_writer.h"
#include "core/night/recording/recording.h"
#include "core/night/recording/synthetic.h"
#include "core/night/scoring/scoring.h"
#include "core/staging/stager/nn_process.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <random>

/// Ends the test with the error's message, or else gives `target` the value.
#define REQUIRE(target, expression)                                                                          \
    NIGHTSCORE_REQUIRE(NIGHTSCORE_JOIN(required, __LINE__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define NIGHTSCORE_REQUIRE(outcome, target, expression)                                                      \
    auto outcome = (expression);                                                                             \
    QVERIFY2(outcome, outcome ? "" : qPrintable(outcome.error().message));                                   \
    target = std::move(*outcome)
// NOLINTEND(bugprone-macro-parentheses)

#define VERIFY_OK(expression) QCOMPARE(nightscore::test::errorOf(expression), QString())
#define VERIFY_REFUSED(expression, words) VERIFY_CONTAINS(nightscore::test::errorOf(expression), words)

#define VERIFY_CONTAINS(text, words)                                                                         \
    do {                                                                                                     \
        const QString& searchedText = QString(text);                                                         \
        QVERIFY2(searchedText.contains(words), qPrintable(searchedText));                                    \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double measuredValue = (actual);                                                               \
        QVERIFY2(std::abs(measuredValue - (expected)) <= (tolerance),                                        \
                 qPrintable(QString::number(measuredValue)));                                                \
    } while (false)

/// Where that folder is there, a file that it lacks fails the test.
#define NEED_REAL_DATA()                                                                                     \
    do {                                                                                                     \
        if (!QFileInfo::exists(NIGHTSCORE_SOURCE "/../shared"))                                              \
            QSKIP("This test needs the real recordings in ../shared/data.");                                 \
    } while (false)

#define NEED_HELPER()                                                                                        \
    do {                                                                                                     \
        if (!nightscore::NnProcess::checkIsInstalled())                                                      \
            QSKIP("This test needs nightscore-nn, which is built with LibTorch.");                           \
    } while (false)

/// For what only Unix has: signals, shell scripts, limits of a file's size, and replacing an open file.
#ifdef Q_OS_UNIX
#define NEED_UNIX() static_cast<void>(0)
#else
#define NEED_UNIX() QSKIP("This test needs Unix.")
#endif

namespace nightscore::test {

using namespace std::chrono_literals;

template <class Value>
QString errorOf(const Result<Value>& result) {
    return result ? QString() : result.error().message;
}

/// Each test starts with no settings, so that none can lean on another's.
class Suite : public QObject {
    Q_OBJECT

private slots:
    void init() { SettingsFile().clear(); }
};

/// Makes a suite known to `runSuite`.
bool addSuite(const char* name, QObject* (*make)()) noexcept;
template <std::derived_from<Suite> Tests>
bool addSuite(const char* name) noexcept {
    return addSuite(name, []() -> QObject* { return new Tests; });
}

/// Runs the suite that the first argument names, with settings and data in a temporary folder.
int runSuite(QStringList arguments);

QString realData(const QString& name);
/// The rows of an `expected.tsv`, by their headings.
std::vector<QMap<QString, QString>> expectedRows(const QString& name);

/// A path that does not exist yet, in a folder whose name has a space and Chinese characters.
QString scratch(const QString& name);
QString scratchFile(const QString& name, const QByteArray& content);
QByteArray contentOf(const QString& path);
/// A copy of a synthetic night of 40 epochs.
QString syntheticNight(const QString& name = "night.edf");
Result<std::shared_ptr<const Recording>> recordingWith(const std::vector<SignalToWrite>& channels);
SignalToWrite signalOf(const QString& label, int rateHz, double seconds,
                       const std::function<double(double)>& valueAt, const QString& unit = "uV",
                       double range = 500);
double sine(double hz, double seconds);

/// From such as "W W N1 ?".
Hypnogram stagesOf(const QString& names);
QString namesOf(const Hypnogram& stages);
Event eventAt(EventType type, double onset, double duration, const QString& channel = {},
              const QString& text = {});

/// While it lives, no file can grow past `bytes`, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::uint64_t bytes = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)
};

} // namespace nightscore::test
