#include "tests/support/lab.h"

#include "core/night/report/report_json.h"
#include "core/night/scoring/edits.h"

#include <QProcess>
#include <QTemporaryDir>

#include <random>

namespace nightscore::test {
namespace {

/// The thread sanitizer cannot follow QProcess.
Run runThroughShell(QStringList words) {
    const QTemporaryDir folder;
    words << folder.filePath("out") << folder.filePath("err") << folder.filePath("code");
    for (QString& word : words)
        word = '\'' + word.replace('\'', R"('\'')") + '\'';
    const QString code = words.takeLast();
    const QString err = words.takeLast();
    const QString out = words.takeLast();
    const QString line = words.join(' ') + " </dev/null >" + out + " 2>" + err + "; echo $? >" + code;
    const bool hasRun = std::system(qPrintable(line)) == 0; // NOLINT(cert-env33-c,concurrency-mt-unsafe)
    return {hasRun ? contentOf(folder.filePath("code")).trimmed().toInt() : -1,
            contentOf(folder.filePath("out")), contentOf(folder.filePath("err"))};
}

Run runProgram(const QString& program, const QStringList& arguments) {
    if (qEnvironmentVariableIsSet("NIGHTSCORE_TEST_WITHOUT_QPROCESS"))
        return runThroughShell(QStringList{program} + arguments);
    QProcess process;
    process.start(program, arguments);
    const bool hasEnded = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

Result<Lab> Lab::with(const QString& night) {
    const QString path = scratchDatabase("private/cases.db");
    ASSIGN_OR_RETURN(auto recording, Recording::open(night));
    ASSIGN_OR_RETURN(CaseStore store, CaseStore::open(path));
    ASSIGN_OR_RETURN(Case added, admit(store, night));
    return Lab{path, recording, std::move(store), std::move(added)};
}

Result<SavePoint> Lab::savePoint() const {
    return savePointOf(store, added.key);
}

Result<Case> admit(const CaseStore& store, const QString& night, CaseDecision decision) {
    ASSIGN_OR_RETURN(const auto recording, Recording::open(night));
    ASSIGN_OR_RETURN(const Admission admission,
                     admitRecording(store, *recording, {.scorer = {"Ann"}, .decision = decision}));
    if (const auto* question = std::get_if<CaseQuestion>(&admission))
        return fail(question->text);
    return std::get<Case>(admission);
}

Result<SavePoint> savePointOf(const CaseStore& store, const CaseKey& key) {
    ASSIGN_OR_RETURN(const Case owner, store.find(key));
    ASSIGN_OR_RETURN(const ScoringContent content, store.scorings().load(owner.current));
    return SavePoint{owner, content};
}

Result<Saved> labelAt(const CaseStore& store, SavePoint& point, std::int64_t epoch, Stage stage) {
    return saveEdit(store, point,
                    Scorer{"Ann"}.entryFor(labelEdit(point.content.scoring, {{epoch}, {epoch + 1}}, stage)));
}

Result<> commitNext(const CaseStore& store, ScoringContent& stored) {
    const Revision revision = stored.info.revision;
    const Epoch epoch{revision % 40};
    const LogEntry entry =
        Scorer{"Ann"}.entryFor(labelEdit(stored.scoring, {epoch, epoch + 1}, Stage(revision % 3)));
    RETURN_IF_ERROR(store.scorings().commit(stored.info, entry));
    stored.append(entry);
    return {};
}

SigningRequest signingBy(const QString& name, SignerRole role) {
    return {.role = role, .name = name, .acceptsAnyConcern = true, .makePdf = [](const Report& report) {
                return jsonText(jsonOf(report));
            }};
}

QString noiseNight(unsigned seed, const Patient& patient, int seconds, QDate date) {
    std::mt19937 random(seed);
    const SignalToWrite eeg =
        signalOf("C4-M1", 100, seconds, [&](double) { return double(random() % 200) - 100; });
    const QString path = scratch("noise.edf");
    return writeEdf(path, {{date, QTime(23, 0)}, patient, {}, {eeg}}) ? path : QString();
}

Run cli(const QStringList& arguments) {
    return runProgram(QCoreApplication::applicationDirPath() + "/nightscore-cli", arguments);
}

QString pdfText(const QString& path) {
    static const QRegularExpression spaces("[ \t]+");
#ifdef Q_OS_WIN
    // Wine can start the host's Poppler, but can neither wait for it nor hear it.
    const QString text = scratch("done.txt");
    const QString folder = QFileInfo(text).path();
    QFile::copy(path, folder + "/in.pdf");
    QProcess::startDetached(
        "Z:/bin/sh", {"-c", "/usr/bin/pdftotext -layout -enc UTF-8 in.pdf out.txt; /bin/mv out.txt done.txt"},
        folder);
    for (int tenths = 0; tenths < 100 && !QFile::exists(text); ++tenths)
        QTest::qSleep(100);
    return QString(contentOf(text)).replace(spaces, " ");
#else
    return QString(runProgram("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"}).out).replace(spaces, " ");
#endif
}

} // namespace nightscore::test
