// Times the real window on a large recording, and the list of cases on a large database. Prints one figure a
// line.

#include "core/base/common/files.h"
#include "core/base/common/statistics.h"
#include "core/base/system/system.h"
#include "core/desk/following.h"
#include "core/lab/cases/copying.h"
#include "tests/ui/desk.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>

#include <iostream>

namespace nightscore::test {

namespace {

class Stopwatch {
public:
    Stopwatch() { clock_.start(); }
    double milliseconds() const { return double(clock_.nsecsElapsed()) / 1e6; }

private:
    QElapsedTimer clock_;
};

void print(const char* name, double value) {
    std::cout << name << '\t' << QByteArray::number(value, 'f', 1).constData() << '\n' << std::flush;
}

void spinUntil(const std::function<bool()>& done) {
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void rest(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

bool hasPage(const Desk& desk) {
    const ScoreView* view = desk.window.scoreView();
    return view != nullptr && view->pane(Pane::upper).pager().content() &&
           view->pane(Pane::lower).pager().content();
}

void showTwentyLeads(const QString& path) {
    if (const auto recording = Recording::open(path)) {
        Montage montage{"Twenty"};
        for (const Channel& channel : std::span((*recording)->channels()).first(20))
            montage.rows.push_back(MontageRow::of({channel.name, channel, {}}));
        saveMontage(**recording, montage);
    }
}

double mebibytesOf(const QString& field) {
    return QString(contentOf("/proc/self/status")).section(field + ':', 1).section("kB", 0, 0).toDouble() /
           1024;
}

/// A page appended to a file beside the database, at the pace of the keys.
void timeBareSync() {
    std::FILE* file = std::fopen(qPrintable(scratch("synced")), "wb");
    const QByteArray page(4096, 'x');
    std::vector<double> times;
    while (times.size() < 200) {
        const Stopwatch clock;
        if (file == nullptr || std::fwrite(page.data(), 1, page.size(), file) == 0 || !os::flushToDisk(file))
            qFatal("The disk takes nothing.");
        times.push_back(clock.milliseconds());
        rest(20);
    }
    std::ignore = std::fclose(file);
    print("bare_fsync_p99_ms", quantileOf(times, 0.99));
}

/// Notes the longest time for which the interface has not answered.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&heartbeat_, &QTimer::timeout, [this] {
            longest_ = std::max(longest_, std::exchange(sinceBeat_, {}).milliseconds());
        });
        heartbeat_.start(2);
    }
    double longest() const { return longest_; }

private:
    double longest_ = 0;
    Stopwatch sinceBeat_;
    QTimer heartbeat_;
};

/// From a key to its label on disk, from the opening until the proposal has learned from 200 of them.
void timeLabels(Desk& desk) {
    std::vector<double> times;
    for (int learned = 0; learned < 200; learned += desk.study().proposal() != nullptr ? 1 : 0) {
        bool isCommitted = false;
        const Stopwatch clock;
        // On the store's thread, straight behind the edit, so that drawing the next page is not counted.
        std::atomic<double> committedAt = 0;
        StoreThread& store = desk.workspace.store();
        const auto askBehindEdit = [&] {
            store.ask(
                &desk.window,
                [&](const CaseStore&) {
                    committedAt = clock.milliseconds();
                    return Result<>();
                },
                [&](const Result<>&) { isCommitted = true; });
        };
        QObject::connect(&store, &StoreThread::savingChanged, &store, askBehindEdit,
                         Qt::SingleShotConnection);
        desk.press(times.size() % 2 == 0 ? "2" : "3");
        spinUntil([&] { return isCommitted; });
        times.push_back(committedAt);
        rest(60);
    }
    print("key_to_commit_p99_ms", quantileOf(times, 0.99));
}

void timePaging(Desk& desk) {
    std::vector<double> times;
    while (times.size() < 300) {
        rest(60);
        const Stopwatch clock;
        desk.press("Right");
        spinUntil([&] { return hasPage(desk); });
        QCoreApplication::sendPostedEvents();
        times.push_back(clock.milliseconds());
    }
    print("page_median_ms", quantileOf(times, 0.5));
    print("page_p99_ms", quantileOf(times, 0.99));
}

void timeWindow(const QString& path) {
    showTwentyLeads(path);
    const Stopwatch opening;
    Desk desk;
    desk.window.resize(1920, 1080);
    desk.workspace.open(path);
    spinUntil([&] { return hasPage(desk); });
    QCoreApplication::sendPostedEvents();
    print("first_page_ms", opening.milliseconds());
    desk.workspace.events()->overlay().switchTo(true);
    const StallWatch stalls;
    timeLabels(desk);
    timePaging(desk);
    print("longest_stall_ms", stalls.longest());
    print("window_peak_mib", mebibytesOf("VmHWM"));
    timeBareSync();
}

void timeOpening(const QString& path) {
    const Stopwatch opening;
    Desk desk;
    desk.window.resize(1920, 1080);
    desk.workspace.open(path);
    spinUntil([&] { return desk.workspace.study() != nullptr && desk.study().proposal() != nullptr; });
    QCoreApplication::sendPostedEvents();
    print("stages_on_screen_ms", opening.milliseconds());
}

/// From when an epoch's last byte is written, near the end of the night, until its page and its stage are
/// drawn.
void timeFollowing(const QString& path) {
    constexpr std::int64_t epochs = 12;
    const auto source = Recording::open(path).value();
    const Header& header = source->header();
    const auto bytesUntil = [&](std::int64_t epoch) {
        return header.headerBytes +
               std::llround(toSeconds(onsetOf({epoch})) / header.recordSeconds) * header.recordBytes;
    };
    QFile from(path);
    QFile growing(scratch("growing.edf"));
    if (!from.open(QIODevice::ReadOnly) || !growing.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return;
    Desk desk;
    desk.window.resize(1920, 1080);
    std::vector<double> waits;
    for (std::int64_t count = source->epochCount() - epochs; count < source->epochCount(); ++count) {
        const bool isFirst = from.pos() == 0;
        growing.write(from.read(bytesUntil(count) - from.pos()));
        const Stopwatch waiting;
        if (isFirst)
            desk.workspace.following().open(growing.fileName());
        spinUntil([&] {
            return desk.workspace.study() != nullptr && desk.study().proposal() != nullptr &&
                   numberOf(desk.study().cursor()) == count && hasPage(desk);
        });
        QCoreApplication::sendPostedEvents();
        if (isFirst)
            print("catching_up_ms", waiting.milliseconds());
        else
            waits.push_back(waiting.milliseconds());
        rest(1030);
    }
    print("epoch_on_screen_median_ms", quantileOf(waits, 0.5));
    print("epoch_on_screen_slowest_ms", quantileOf(waits, 1));
}

void watchMemory(const QString& path) {
    const QStringList keys = QString("W 1 2 3 R Return Space Right Left PgDown PgUp Home End Ctrl+Z Ctrl+Y "
                                     "Up Down P A X E B L K Shift+Right")
                                 .split(' ');
    Desk desk;
    if (!desk.open(path))
        return;
    desk.press("Ctrl+D");
    std::mt19937 random(std::uint32_t(keys.size()));
    for (int count = 1; count <= 36'000; ++count) {
        desk.press(keys[qsizetype(random() % keys.size())]);
        rest(1);
        if (count % 4000 == 0)
            print(qPrintable(QString("mib_after_%1_keys").arg(count)), mebibytesOf("VmRSS"));
    }
}

/// A key is timed until it is shown as kept.
void timeKeys(Desk& desk) {
    if (!desk.open())
        return;
    std::vector<double> times;
    for (int key = 0; key < 500; ++key) {
        const Epoch epoch{key % 39};
        desk.study().moveTo(epoch);
        rest(60);
        const Stopwatch keeping;
        desk.press(key % 2 == 0 ? "2" : "3");
        spinUntil([&] { return !desk.study().saver().isPending(epoch); });
        times.push_back(keeping.milliseconds());
    }
    print("key_kept_p99_ms", quantileOf(times, 0.99));
}

Result<> timeCases(bool isOnServer) {
    ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(scratch("many.db")));
    RETURN_IF_ERROR(store.database().script(R"(
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
        INSERT INTO recordings (uid, path, patient_id, patient_name, sex, birth_date, start_date, start_time, epochs, synthetic, current_scoring)
        SELECT hex(randomblob(16)), '/lab/nights/' || i || '.edf', 'P' || i, 'Patient ' || hex(randomblob(4)), 'F', '1960-01-01',
               date('2010-01-01', abs(random() % 5000) || ' days'), '22:30:00.000', 960, 0, i FROM n;
        INSERT INTO patients SELECT id, patient_id, patient_name, sex, birth_date FROM recordings;
        UPDATE recordings SET patient = id;
        INSERT INTO runs (recording, model, created_at, staging) SELECT id, 'gru', 1, zeroblob(30000) FROM recordings;
        INSERT INTO scorings (recording, author, source, created_at, run) SELECT id, 'Ann', '', 1, id FROM recordings;)"));
    const QString database = isOnServer ? TestServer::instance().newDatabase() : store.database().path();
    if (isOnServer)
        RETURN_IF_ERROR(CaseStore::open(database).and_then(
            [&](const CaseStore& server) { return copyCases(store, server); }));
    Desk desk(database);
    rest(5000);
    const Stopwatch listing;
    desk.window.showView(View::cases);
    const QTableView* table = desk.find<QTableView>("Cases");
    spinUntil([&] { return table->model()->rowCount() == 10'000; });
    QCoreApplication::sendPostedEvents();
    print("list_cases_ms", listing.milliseconds());
    const Stopwatch searching;
    desk.find<QLineEdit>("Search")->setText("patient a");
    QCoreApplication::sendPostedEvents();
    print("search_cases_ms", searching.milliseconds());
    if (isOnServer)
        timeKeys(desk);
    return {};
}

} // namespace

} // namespace nightscore::test

int main(int argc, char** argv) {
    using namespace nightscore::test;
    const QApplication application(argc, argv);
    qputenv(nightscore::homeVariable, scratch("settings").toUtf8());
    const QString part = QApplication::arguments().value(1);
    const QString path = QApplication::arguments().value(2);
    if (part == "cases" || part == "server")
        return timeCases(part == "server") ? 0 : 1;
    if (part != "pages") {
        const auto ofWholeFile = part == "opening" ? timeOpening : watchMemory;
        (part == "following" ? timeFollowing : ofWholeFile)(path);
        return 0;
    }
    timeWindow(path);
    return 0;
}
