#include "core/desk/following.h"
#include "core/night/recording/replay.h"
#include "tests/ui/desk.h"

#include <QProcess>

#include <iostream>
#include <thread>

namespace nightscore::test {

int followUntilKilled(const QString& database, const QString& night) {
    Desk desk(database);
    desk.workspace.following().open(night);
    if (!QTest::qWaitFor([&] { return desk.workspace.following().isFollowing(); }, 120'000) ||
        !QTest::qWaitForWindowActive(&desk.window))
        return 1;
    for (int round = 0;; ++round) {
        const Epoch newest = desk.study().cursor();
        desk.press(QString("W 1 2 3 R").section(' ', round % 5, round % 5));
        std::cout << newest.index << ' ' << int(desk.stored().scoring.labels[newest].stage) << '\n'
                  << std::flush;
        if (desk.stored().scoring.labels[newest].stage != Stage(round % 5) ||
            !QTest::qWaitFor([&] { return desk.study().cursor() > newest; }, 120'000))
            return 1;
    }
}

class FollowingDeskTest : public Suite {
    Q_OBJECT

private slots:
    void aFollowedSplitNightSurvivesAKill() {
        constexpr int epochs = 72;
        const QString source = scratch("split.edf");
        const QString growing = scratch("growing.edf");
        const QString database = scratch("cases.db");
        VERIFY_OK(writeSyntheticStudy(source, SyntheticStudy::splitNight, epochs));
        REQUIRE(const auto recording, Recording::open(source));
        // Slowly, so that it is still far from its end however long the first window takes.
        std::jthread recorder([&](const std::stop_token& stop) {
            std::ignore = replayRecording(*recording, growing, {.speed = 15, .atOnce = 3min}, {.stop = stop});
        });
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(), {"follow-until-killed", database, growing});
        std::map<Epoch, Stage> committed;
        while (committed.size() < 3 && program.waitForReadyRead(120'000))
            while (program.canReadLine()) {
                const QByteArrayList words = program.readLine().trimmed().split(' ');
                committed[Epoch{words.at(0).toInt()}] = Stage(words.at(1).toInt());
            }
        program.kill();
        QVERIFY(program.waitForFinished() && committed.size() >= 3);
        recorder.request_stop();
        recorder.join();
        // From here the test is the recorder.
        const auto recordUpTo = [&](std::int64_t epoch, const char* counted) {
            QFile file(growing);
            QVERIFY(file.open(QIODevice::ReadWrite));
            QByteArray bytes = contentOf(source).first(recording->header().headerBytes +
                                                       30 * epoch * recording->header().recordBytes);
            file.write(bytes.replace(236, 8, QByteArray(counted).leftJustified(8)));
        };
        recordUpTo(56, "-1");

        Desk desk(database);
        desk.workspace.following().open(growing);
        QTRY_VERIFY_WITH_TIMEOUT(desk.workspace.study() != nullptr && desk.study().proposal() != nullptr,
                                 60'000);
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        QCOMPARE(desk.study().cursor().index, 55);
        QTRY_VERIFY_WITH_TIMEOUT(desk.visibleText().contains("At 10 cmH2O"), 60'000);
        VERIFY_CONTAINS(desk.visibleText(), "no patient monitor");
        QVERIFY(std::ranges::count_if(desk.study().events(), isApneaOrHypopnea, &Event::type) > 3);

        // The page stays once the scorer looks back, and undo takes back their own last step.
        desk.press("Left Left R");
        QCOMPARE(desk.study().scoring().labels[Epoch{53}].stage, Stage::rem);
        recordUpTo(64, "-1");
        QTRY_COMPARE_WITH_TIMEOUT(desk.study().hypnogram().size(), 64, 60'000);
        QCOMPARE(desk.study().cursor().index, 54);
        desk.press("Ctrl+Z");
        QVERIFY(desk.study().scoring().labels[Epoch{53}].isOpen());
        desk.press("End");
        recordUpTo(epochs, "2160");
        QTRY_VERIFY_WITH_TIMEOUT(!desk.study().isGrowing() && desk.workspace.analysis()->staging(), 60'000);
        QCOMPARE(desk.study().cursor().index, epochs - 1);
        QVERIFY(desk.waitForPage() && !desk.visibleText().contains("no patient monitor"));

        const StoredScoring stored = desk.stored();
        QVERIFY(stored.proposal && stored.proposal->stages.size() == epochs &&
                !stored.info.model.contains("live"));
        for (const auto& [epoch, stage] : committed)
            QCOMPARE(stored.scoring.labels[epoch].stage, stage);
        REQUIRE(const CaseStore store, CaseStore::open(database));
        REQUIRE(const auto cases, store.list());
        QCOMPARE(cases.size(), 1);
        QCOMPARE(cases.front().identity, recording->identity());
        QCOMPARE(cases.front().studyType(), StudyType::titration);
    }

    void aNightThatEndedUnwatchedGetsItsLaterEvents() {
        const QString source = scratch("split.edf");
        const QString growing = scratch("growing.edf");
        VERIFY_OK(writeSyntheticStudy(source, SyntheticStudy::splitNight, 72));
        REQUIRE(const auto whole, Recording::open(source));
        const Header& header = whole->header();
        QByteArray begun = contentOf(source).first(header.headerBytes + 600 * header.recordBytes);
        VERIFY_OK(writeAtomically(growing, begun.replace(236, 8, "-1      ")));
        Desk desk(scratch("cases.db"));
        desk.workspace.following().open(growing);
        QTRY_VERIFY_WITH_TIMEOUT(desk.workspace.study() != nullptr && !desk.study().events().empty(), 60'000);
        desk.workspace.close();
        VERIFY_OK(writeAtomically(growing, contentOf(source)));
        inNextDialog([](QWidget& question) { clickButton(question, "It belongs"); });
        QVERIFY(desk.open(growing));
        const auto isLater = [](const Event& event) {
            return isApneaOrHypopnea(event.type) && event.onset > 10min;
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(desk.study().events(), isLater), 60'000);
        QCOMPARE(desk.study().type().type, StudyType::titration);
    }
};

const bool hasFollowingDeskTest = addSuite<FollowingDeskTest>("following_desk");

} // namespace nightscore::test

#include "following_desk_test.moc"
