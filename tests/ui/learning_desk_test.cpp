#include "tests/ui/desk.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTableView>

namespace nightscore::test {

class LearningDeskTest : public Suite {
    Q_OBJECT

    static bool hasLearned(const Desk& desk) {
        return QTest::qWaitFor([&] { return !desk.study().learning().isLearning(); }, 60'000);
    }

    static bool opens(Desk& desk, const QString& night = syntheticNight()) {
        return desk.open(night) && hasLearned(desk);
    }

    static Hypnogram runOf(const Desk& desk) { return desk.study().stored().proposal->stages; }

    /// The unreviewed epochs that show another stage than the model's.
    static std::vector<Epoch> followersIn(const Desk& desk) {
        const Hypnogram run = runOf(desk);
        std::vector<Epoch> followers;
        for (Epoch epoch; epoch < run.endEpoch(); ++epoch)
            if (!desk.study().scoring().labels[epoch].isByPerson() &&
                desk.study().hypnogram()[epoch] != run[epoch])
                followers.push_back(epoch);
        return followers;
    }

    /// Calls every other epoch N1 until some of those between follow. Gives the number of keys that took.
    static int teach(const Desk& desk) {
        int keys = 0;
        for (; keys < 20 && followersIn(desk).empty() && hasLearned(desk); ++keys) {
            desk.press("1 Right");
            hasLearned(desk);
        }
        return keys;
    }

    static std::int64_t reviewedIn(const Desk& desk) {
        return std::ranges::count_if(desk.study().scoring().labels, &Label::isByPerson);
    }

    /// Every open epoch that the model is not certain of is then a doubt.
    static void doubtAll(Desk& desk) {
        desk.workspace.changePreferences([](Preferences& preferences) {
            preferences.review.hasAim = false;
            preferences.doubtBelowPercent = 100;
        });
    }

private slots:
    void epochsFollowAKeyAndUndoTakesItBack() {
        Desk desk;
        QVERIFY(opens(desk));
        const Proposal before = *desk.study().proposal();
        const QByteArray run = desk.stored().run;
        const int keys = teach(desk);
        const std::vector<Epoch> followers = followersIn(desk);
        QVERIFY(!followers.empty());
        VERIFY_CONTAINS(desk.visibleText(),
                        followers.size() == 1
                            ? "1 other epoch was restaged"
                            : QString("%1 other epochs were restaged").arg(followers.size()));
        QCOMPARE(desk.window.scoreView()->night().lit(), followers);
        desk.press("End F");
        QCOMPARE(desk.study().cursor(), followers.front());
        desk.press("Shift+F");
        QCOMPARE(desk.study().cursor(), followers.back());
        QCOMPARE(desk.stored().run, run);
        QCOMPARE(desk.stored().info.revision, keys);

        desk.press(QString("Ctrl+Z ").repeated(keys));
        QVERIFY(hasLearned(desk));
        QVERIFY(before == *desk.study().proposal());
    }

    void itCanBeSwitchedOffAndBlindScoringShowsNone() {
        Desk desk;
        QVERIFY(opens(desk));
        teach(desk);
        const Hypnogram learned = desk.study().hypnogram();
        QTRY_VERIFY(!desk.stored().learned.empty());
        desk.press("Ctrl+Shift+L");
        QVERIFY(followersIn(desk).empty());
        QTRY_VERIFY(desk.stored().learned.empty());
        desk.press("Ctrl+Shift+L");
        QVERIFY(hasLearned(desk));
        QCOMPARE(desk.study().hypnogram(), learned);

        const QSignalSpy followed(&desk.study().learning(), &LearningProposal::followed);
        desk.press("Ctrl+B 3 3 3");
        QVERIFY(hasLearned(desk));
        QVERIFY(followed.isEmpty() && !desk.visibleText().contains("followed"));
        QCOMPARE(desk.study().hypnogram(), desk.study().scoring().reviewed());
    }

    void whatWasOnScreenIsReopenedExportedAndSigned() {
        const QString database = scratch("cases.db");
        const QString night = syntheticNight();
        Hypnogram shown;
        std::size_t followers = 0;
        {
            Desk desk(database);
            QVERIFY(opens(desk, night));
            teach(desk);
            shown = desk.study().hypnogram();
            followers = followersIn(desk).size();
            QVERIFY(followers > 0);
        }
        const QString exported = scratch("stages.eannot");
        const Run written = cli({"cases", "export", "1", "-o", exported, "--database", database});
        QVERIFY2(written.code == 0, qPrintable(written.err));
        REQUIRE(const CaseStore store, CaseStore::open(database));
        REQUIRE(const Case owner, store.find(CaseId{1}));
        REQUIRE(const StoredScoring left, loadScoring(store, owner, owner.current));
        QCOMPARE(left.document(owner).stages, shown);
        QCOMPARE(contentOf(exported).count("N1"), std::ranges::count(shown, Stage::n1));

        Desk desk(database);
        Hypnogram atOpening;
        connect(&desk.workspace, &Workspace::opened, this, [&] { atOpening = desk.study().hypnogram(); });
        QVERIFY(opens(desk, night));
        QCOMPARE(atOpening, shown);
        QCOMPARE(desk.study().hypnogram(), shown);
        QCOMPARE(desk.workspace.analysis()->report().report.input.followedEpochs, followers);

        // Signed before the lesson of the last key can have arrived.
        desk.press("Home 3");
        shown = desk.study().hypnogram();
        followers = followersIn(desk).size();
        desk.study().signing().sign(signingBy("Ann"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.study().isLocked(), 60'000);
        QCOMPARE(desk.stored().scoring.hypnogram(), shown);
        QCOMPARE(desk.stored().signedReport->report.input.followedEpochs, followers);
    }

    void bulkAcceptanceStaysAndStagingAgainForgets() {
        Desk desk;
        QVERIFY(opens(desk));
        teach(desk);
        const std::vector<Epoch> followers = followersIn(desk);
        desk.study().keys().acceptRest();
        desk.press("Home 3");
        const Hypnogram shown = desk.study().hypnogram();
        QVERIFY(hasLearned(desk));
        QCOMPARE(desk.study().hypnogram(), shown);
        QCOMPARE(desk.study().stored().followedEpochs(), followers.size());
        QTRY_VERIFY(!desk.stored().learned.empty());

        desk.workspace.changePreferences([](Preferences& preferences) { preferences.head = "none"; });
        desk.workspace.analysis()->stage();
        QTRY_COMPARE_WITH_TIMEOUT(desk.study().proposal()->head, "none", 60'000);
        QVERIFY(hasLearned(desk));
        QCOMPARE(desk.study().hypnogram(), shown);
        QCOMPARE(desk.stored().followedEpochs(), 0);
    }

    void fastKeysLandWhereSlowOnesDo() {
        const auto reviewAt = [](bool isFast) {
            Desk desk;
            if (!opens(desk))
                return std::pair<Scoring, Epoch>();
            doubtAll(desk);
            desk.workspace.changePreferences(
                [](Preferences& preferences) { preferences.review.stageKeysFollowQueue = true; });
            Study& study = desk.study();
            // Not as key events, between which the lessons could arrive.
            const std::function<void()> accept = [&] { study.keys().acceptAndGoToDoubt(); };
            const std::function<void()> correct = [&] { study.keys().label(Stage::n1); };
            for (const auto& key : {accept, correct, accept, correct, correct, accept, accept}) {
                key();
                if (!isFast)
                    hasLearned(desk);
            }
            hasLearned(desk);
            return std::pair(desk.stored().scoring, study.cursor());
        };
        const auto slow = reviewAt(false);
        QCOMPARE(std::ranges::count_if(slow.first.labels, &Label::isByPerson), 7);
        QVERIFY(reviewAt(true) == slow);
    }

    void oneKeyAcceptsWhatIsShownAndGoesToTheNextDoubt() {
        Desk desk;
        QVERIFY(opens(desk));
        inNextDialog([](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(99);
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        desk.window.findChild<QAction*>("review_choices")->trigger();
        QCOMPARE(Preferences::load().queueRule().aim, 0.99);
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        QVERIFY(std::ranges::is_sorted(desk.study().queue().epochs));
        desk.press("Space");
        for (int key = 0; key < 40 && !desk.study().queue().epochs.empty(); ++key) {
            const Epoch asked = desk.study().cursor();
            const Stage shown = desk.study().hypnogram()[asked];
            QVERIFY(desk.study().queue().holds(asked));
            desk.press("Shift+Return");
            QVERIFY(hasLearned(desk));
            QCOMPARE(desk.study().scoring().reviewed()[asked], shown);
        }
        VERIFY_CONTAINS(desk.visibleText(), "No epoch is left to review.");
    }

    void aLimitSetInTheFirstReleaseIsKept() {
        QVERIFY(Preferences::load().queueRule().aim);
        SettingsFile().setValue("doubt_below", 85);
        QVERIFY(!Preferences::load().queueRule().aim);
        QCOMPARE(Preferences::load().queueRule().doubtBelow, 0.85);
    }

    void aFullPassCountsOnlyThePagesThatWereDrawn() {
        Desk desk;
        QVERIFY(opens(desk));
        desk.workspace.changePreferences([](Preferences& preferences) {
            preferences.review.pageMs = 10;
            preferences.review.passStopsAtDoubt = false;
        });
        const Hypnogram shown = desk.study().hypnogram();
        SignalPane& pane = desk.window.scoreView()->pane(Pane::upper);
        pane.setUpdatesEnabled(false);
        QTest::qWait(50);
        desk.press("F5");
        QTest::qWait(200);
        QCOMPARE(desk.study().cursor(), Epoch{0});
        pane.setUpdatesEnabled(true);
        QVERIFY(QTest::qWaitFor([&] { return desk.study().cursor() >= Epoch{3}; }, 30'000));
        desk.press("3");
        const Epoch stopped = desk.study().cursor();
        QTest::qWait(100);
        QCOMPARE(desk.study().cursor(), stopped);
        QCOMPARE(reviewedIn(desk), stopped.index);
        QVERIFY(std::equal(shown.begin(), shown.begin() + stopped.index, desk.study().hypnogram().begin()));
        desk.press("Ctrl+Z");
        QCOMPARE(reviewedIn(desk), 0);

        desk.press("F5");
        QTRY_COMPARE_WITH_TIMEOUT(reviewedIn(desk), 40, 30'000);
    }

    void aFullPassStopsAtADoubtAndForADialog() {
        Desk desk;
        QVERIFY(opens(desk));
        desk.workspace.changePreferences([](Preferences& preferences) { preferences.review.pageMs = 10; });
        const auto doubt = desk.study().queue().after({0});
        QVERIFY(doubt > Epoch{0});
        desk.press("F5");
        QTRY_COMPARE_WITH_TIMEOUT(reviewedIn(desk), doubt.value_or(Epoch()).index, 30'000);
        QCOMPARE(desk.study().cursor(), doubt);

        desk.workspace.changePreferences(
            [](Preferences& preferences) { preferences.review.pageMs = 10'000; });
        desk.press("F5");
        inNextDialog([](QWidget&) {});
        desk.window.findChild<QAction*>("review_choices")->trigger();
        VERIFY_CONTAINS(desk.visibleText(), "Epochs seen in this pass: 0.");
    }

    void aSecondLookFindsASlipInANightScoredByHand() {
        Desk desk;
        QVERIFY(opens(desk));
        desk.study().versions().startScoring();
        QTRY_VERIFY(desk.study().proposal() == nullptr);
        desk.press(QString("2 ").repeated(20) + "R " + QString("2 ").repeated(19) + "F6");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<QTableView>("Second look") != nullptr, 60'000);
        const QTableView* table = desk.find<QTableView>("Second look");
        QCOMPARE(table->model()->rowCount(), 1);
        QCOMPARE(table->model()->index(0, 3).data().toString(), "N2");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QCOMPARE(desk.study().cursor(), Epoch{20});
    }
};

const bool hasLearningDeskTest = addSuite<LearningDeskTest>("learning_desk");

} // namespace nightscore::test

#include "learning_desk_test.moc"
