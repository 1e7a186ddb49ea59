#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "tests/support/json_compare.h"
#include "tests/ui/desk.h"

#include <QtWidgets>

namespace nightscore::test {

/// The figures follow from the scripts in core/night/recording/synthetic.cpp, and from the keys that are
/// pressed.
class StudyDeskTest : public Suite {
    Q_OBJECT

    static bool isIdle(Desk& desk) {
        return QTest::qWaitFor(
            [&] {
                return desk.workspace.study() != nullptr &&
                       std::ranges::none_of(desk.workspace.jobs(), &Job::isRunning);
            },
            120'000);
    }

    static bool opens(Desk& desk, SyntheticStudy study, std::int64_t epochs = 0) {
        const QString path = scratch("study.edf");
        if (!writeSyntheticStudy(path, study, epochs))
            return false;
        desk.workspace.open(path);
        return isIdle(desk) && QTest::qWaitForWindowActive(&desk.window) && desk.waitForPage();
    }

    static void repeat(const Desk& desk, const QString& key, int times) {
        desk.press((key + ' ').repeated(times));
    }

    static void acceptAllEvents(Desk& desk) {
        desk.press("Ctrl+D");
        QVERIFY(isIdle(desk));
        inNextDialog([](QWidget& dialog) { clickButton(dialog, "Accept"); });
        desk.press("Shift+A");
    }

    /// The text of the PDF that the signature froze.
    static QString signedPdf(Desk& desk) {
        desk.sign();
        const auto issued = desk.stored().signedReport;
        return issued && issued->frozen ? pdfText(scratchFile("signed.pdf", issued->frozen->pdf)) : QString();
    }

    static Json signedFigures(Desk& desk) { return desk.stored().signedReport->json(); }

    /// After that many minutes of wake, each nap has 6 of N2 and then 9 of its last stage.
    static void scoreNaps(const Desk& desk, const std::vector<std::pair<int, QString>>& naps) {
        desk.press("Home");
        for (const auto& [minutesAwake, lastStage] : naps) {
            desk.press("Ctrl+Right");
            repeat(desk, "W", 2 * minutesAwake);
            repeat(desk, lastStage == "W" ? "W" : "2", 12);
            repeat(desk, lastStage, 18);
        }
    }

private slots:
    void aPolysomnogram() {
        Desk desk;
        QVERIFY(opens(desk, SyntheticStudy::night, 40));
        QCOMPARE(desk.study().type().type, StudyType::polysomnogram);
        desk.press("Home W W W W Shift+End 2");
        VERIFY_CONTAINS(signedPdf(desk), QLocale().toString(18.0, 'f', 1));
        QCOMPARE(signedFigures(desk)["tst_min"], 18);
        QCOMPARE(signedFigures(desk)["sleep_latency_min"], 2);
    }

    void aHomeTest() {
        // Two hours, less 3 min unworn and an epoch of settling at either end. Of the 38 apneas, one lies in
        // 4 min of marked wake.
        Desk desk;
        QVERIFY(opens(desk, SyntheticStudy::homeTest, 240));
        QCOMPARE(desk.study().type().type, StudyType::homeTest);
        QVERIFY2(!desk.visibleText().contains("EEG"), qPrintable(desk.visibleText()));
        QVERIFY(desk.window.scoreView()->pane(Pane::upper).isHidden());
        acceptAllEvents(desk);
        desk.study().moveTo({10});
        repeat(desk, "W", 8);
        const QString pdf = signedPdf(desk);
        QCOMPARE(signedFigures(desk)["monitoring_min"], 109);
        VERIFY_NEAR(signedFigures(desk)["rei"].get<double>(), 37 / (109 / 60.0), 1e-9);
        VERIFY_CONTAINS(pdf, QLocale().toString(20.4, 'f', 1));
        VERIFY_CONTAINS(pdf, "under four hours");
    }

    void aRealHomeTestIsSignedInUnder80Keys() {
        NEED_REAL_DATA();
        REQUIRE(const auto scored, importScoring(realData("breathing/ap02.events.csv")));
        const TimeSet wanted(
            eventsWhere(scored.events, [](const Event& event) { return isApneaOrHypopnea(event.type); }));
        Desk desk;
        desk.workspace.open(realData("breathing/ap02.edf"));
        QVERIFY(isIdle(desk) && QTest::qWaitForWindowActive(&desk.window));
        int keys = 0;
        const auto press = [&](const char* key) {
            desk.press(key);
            ++keys;
        };
        press("Ctrl+D");
        QVERIFY(isIdle(desk));
        const auto* indices = desk.find<QWidget>("Results so far");
        QTRY_VERIFY(indices->accessibleDescription().startsWith("Provisional results, REI 0"));
        for (press("Q"); const auto asked = desk.study().selectedEvent();)
            press(asked->isMark() || wanted.overlaps(asked->range()) ? "A" : "X");
        // This scorer marks hypopneas with no desaturation too.
        inNextDialog([](QWidget& dialog) { clickButton(dialog, "Accept those too"); });
        press("Shift+A");
        QTRY_VERIFY(indices->accessibleDescription().startsWith("Results, REI"));
        VERIFY_CONTAINS(signedPdf(desk).section('\f', 0, 0), "accepted in one step");
        // Two Tabs and Space for the question of Shift+A, two for the menu, and four in the signing dialog.
        constexpr int keysOfDialogs = 9;
        QVERIFY2(keys + keysOfDialogs < 80, qPrintable(QString::number(keys)));
        // Its scorer has 25 an hour.
        QCOMPARE(signedFigures(desk)["severity"], "moderate");
    }

    void aSplitNight() {
        // An hour before PAP, with an apnea every 90 s from its 15th minute on. Then 10 apneas at 5 cmH2O, 3
        // at 8 and 2 at 10.
        Desk desk;
        QVERIFY(opens(desk, SyntheticStudy::splitNight, 360));
        QCOMPARE(desk.study().type().type, StudyType::titration);
        desk.press("Home Shift+End 2");
        acceptAllEvents(desk);
        const QString pdf = signedPdf(desk);
        const Json figures = signedFigures(desk);
        QCOMPARE(figures["ahi"], 30);
        Json settings = Json::array();
        for (const Json& row : figures["settings"])
            settings.push_back({row["setting"], row["time_min"], row["ahi"]});
        QCOMPARE(settings, Json::parse(R"([["5",30,20], ["8",30,6], ["10",60,2]])"));
        VERIFY_CONTAINS(pdf.section('\f', 0, 0), QLocale().toString(30.0, 'f', 1));
    }

    void aLatencyTest() {
        Desk desk;
        QVERIFY(opens(desk, SyntheticStudy::mslt));
        QCOMPARE(desk.study().type().type, StudyType::mslt);
        QVERIFY(desk.study().cursor() > Epoch());
        QCOMPARE(desk.study().cursor(), desk.study().naps().front().epochs.first);
        scoreNaps(desk, {{4, "R"}, {6, "2"}, {3, "R"}, {20, "W"}, {7, "2"}});
        VERIFY_CONTAINS(signedPdf(desk), QLocale().toString(8.0, 'f', 1));
        QCOMPARE(signedFigures(desk)["mean_sleep_latency_min"], (4 + 6 + 3 + 20 + 7) / 5);
        QCOMPARE(signedFigures(desk)["soremps"], 2);
    }

    void aWakefulnessTest() {
        Desk desk;
        QVERIFY(opens(desk, SyntheticStudy::mwt));
        QCOMPARE(desk.study().type().type, StudyType::mwt);
        scoreNaps(desk, {{40, "W"}, {22, "2"}, {40, "W"}, {30, "2"}});
        VERIFY_CONTAINS(signedPdf(desk), QLocale().toString(33.0, 'f', 1));
        QCOMPARE(signedFigures(desk)["mean_sleep_latency_min"], (40 + 22 + 40 + 30) / 4);
    }

    void aChildsNight() {
        // Three apneas of 9 s in two hours, which the rules for adults would pass over.
        Desk desk;
        QVERIFY(opens(desk, SyntheticStudy::child, 240));
        VERIFY_CONTAINS(desk.visibleText(), "Rules for children");
        VERIFY_CONTAINS(desk.visibleText(), "not checked on children");
        desk.press("Home Shift+End 2");
        acceptAllEvents(desk);
        VERIFY_CONTAINS(signedPdf(desk), "mild");
        QCOMPARE(signedFigures(desk)["obstructive_ahi"], 1.5);
    }

    void aSampleIsBlindUntilItIsHandedIn() {
        REQUIRE(const Lab lab, Lab::with());
        REQUIRE(const ScoringInfo reference, importIntoCase(lab.store, lab.added, {Hypnogram(40, Stage::n2)},
                                                            "ref", {}, OwnEvents::replace));
        VERIFY_OK(assignSamples(lab.store, reference, {.scorers = {"Bo"}, .first = Epoch{10}, .epochs = 4}));
        Desk desk(lab.path);
        desk.workspace.changePreferences([](Preferences& preferences) { preferences.scorer = "Bo"; });
        desk.workspace.open(lab.recording->path());
        QVERIFY(isIdle(desk) && QTest::qWaitForWindowActive(&desk.window));
        QCOMPARE(desk.study().hypnogram(), Hypnogram(40, Stage::unscored));
        desk.press("2 2 3 2");
        inNextDialog([](QWidget& dialog) { clickButton(dialog, "Hand in"); });
        desk.trigger("hand_in");
        QTRY_VERIFY(desk.visibleText().contains("75"));
        desk.press("Home F8");
        QCOMPARE(desk.study().cursor(), Epoch{12});
    }

    void blindScoringHidesAnothersStages() {
        Desk desk;
        desk.workspace.changePreferences([](Preferences& preferences) { preferences.scorer = "Al"; });
        QVERIFY(desk.open());
        desk.press("Home Shift+End 2");
        desk.stored();
        desk.workspace.changePreferences([](Preferences& preferences) { preferences.scorer = "Bo"; });
        desk.press("Ctrl+B 3");
        QCOMPARE(desk.study().hypnogram(), Hypnogram(40, Stage::unscored));
        desk.press("Ctrl+B");
        QCOMPARE(desk.study().hypnogram(), Hypnogram(40, Stage::n2));
    }

    void aWatchedFolderFillsTheWorklist() {
        const QString folder = scratch("inbox");
        QVERIFY(QDir().mkpath(folder));
        VERIFY_OK(writeSyntheticStudy(folder + "/home.edf", SyntheticStudy::homeTest, 40));
        Workspace workspace(scratch("cases.db"), 0s);
        workspace.changePreferences([&](Preferences& preferences) { preferences.watchedFolder = folder; });
        REQUIRE(const CaseStore store, CaseStore::open(workspace.databasePath()));
        QTRY_VERIFY_WITH_TIMEOUT(store.find(1) && store.find(1)->studyType() == StudyType::homeTest, 60'000);
    }
};

const bool studyDeskSuite = addSuite<StudyDeskTest>("study_desk");

} // namespace nightscore::test

#include "study_desk_test.moc"
