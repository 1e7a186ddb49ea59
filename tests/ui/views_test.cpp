#include "core/base/common/files.h"
#include "core/lab/cases/backups.h"
#include "tests/ui/desk.h"
#include "ui/cases/import_dialog.h"
#include "ui/cases/label_dialog.h"
#include "ui/render/report_painter.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

namespace nightscore::test {

class ViewsTest : public Suite {
    Q_OBJECT

private slots:
    void withNoFileTheWindowOffersAWayIn() {
        const Desk desk;
        QVERIFY(desk.find<QPushButton>("Open a recording…") &&
                desk.find<QPushButton>("Try a synthetic night") && desk.find<QTableView>("Recent cases"));
    }

    void whyShowsTheEvidenceAndTheModelApart() {
        Desk desk;
        QVERIFY(desk.open());
        desk.showTab("Why");
        const auto* bars = desk.find<QWidget>("In the model");
        auto* signs = desk.find<QTableView>("On the trace");
        QVERIFY(bars && signs);
        desk.press("End");
        QTRY_VERIFY_WITH_TIMEOUT(
            bars->accessibleDescription().contains("EEG") && signs->model()->rowCount() == 6, 120'000);
        QTest::mouseClick(signs->viewport(), Qt::LeftButton, {},
                          signs->visualRect(signs->model()->index(5, 0)).center());
        const PatternOverlay& overlay = desk.workspace.events()->overlay();
        QCOMPARE(overlay.pointedAt().value_or(Event()).onset, onsetOf({39}));
        desk.press("Left Ctrl+B");
        QVERIFY(!overlay.pointedAt());
        QTRY_COMPARE(bars->accessibleDescription(), "Hidden in blind scoring.");
        QCOMPARE(signs->model()->rowCount(), 0);
    }

    void thePageAndTheWhyTabGiveOneShareOfSlowWaves() {
        Desk desk;
        QVERIFY(desk.open());
        desk.showTab("Why");
        const QAbstractItemModel& signs = *desk.find<QTableView>("On the trace")->model();
        const auto bothSay = [&](int percent) {
            return desk.visibleText().contains(QString("slow waves %1%").arg(percent)) &&
                   signs.index(3, 1).data() == QString("%1% of the epoch").arg(percent);
        };
        REQUIRE(const NightEvidence evidence, gatherEvidence(*desk.study().recording()));
        const Epoch deepest{std::ranges::max_element(evidence.epochs, {}, &EpochEvidence::slowWaveShare) -
                            evidence.epochs.begin()};
        const int percent = wholePercentOf(evidence.epochs[deepest].slowWaveShare.value_or(0));
        QVERIFY(percent >= 20);
        desk.press(QString("Right ").repeated(deepest.index));
        QTRY_VERIFY_WITH_TIMEOUT(bothSay(percent), 60'000);
        desk.study().putEvent(eventAt(EventType::artefact, toSeconds(onsetOf(deepest)), 30));
        desk.press("Escape");
        QTRY_VERIFY_WITH_TIMEOUT(bothSay(0), 60'000);
    }

    void relabellingUpdatesTheFiguresAtOnce() {
        Desk desk;
        QVERIFY(desk.open());
        desk.study().extendTo({39});
        desk.press("2 Home");
        desk.study().putEvent(eventAt(EventType::apnea, 5, 12));
        desk.study().putEvent(eventAt(EventType::apnea, 65, 12));
        desk.press("Ctrl+4");
        QTest::mouseClick(desk.find<QCheckBox>("Breathing events"), Qt::LeftButton, {}, {6, 8});
        desk.press("Ctrl+2");
        desk.showTab("Results");
        const QAbstractItemModel& figures = *desk.find<QTableView>("Results")->model();
        QTRY_VERIFY(figures.rowCount() > 0);
        const int ahiRow =
            figures.match(figures.index(0, 1), Qt::DisplayRole, "Apnea-hypopnea index").value(0).row();
        QTRY_COMPARE(figures.index(ahiRow, 0).data().toString(), QLocale().toString(6.0, 'f', 1));
        desk.press("W");
        QTRY_COMPARE(figures.index(ahiRow, 0).data().toString(), QLocale().toString(120.0 / 39, 'f', 1));
    }

    void commentsAreKeptAndLabelNothing() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("Ctrl+4");
        desk.find<QPlainTextEdit>("Comments")->setFocus();
        desk.press("W 1 2 Ctrl+2");
        const StoredScoring stored = desk.stored();
        QCOMPARE(stored.scoring.options.comments.toLower(), "w12");
        QCOMPARE(stored.log.size(), 1);
    }

    void aLongCommentRunsOnOverPages() {
        ReportInput input{.scoring = {stagesOf("W N1 N2")}};
        QVERIFY(ReportPages(Report::of(input)).count() <= 2);
        input.options.comments = QString("<b>snoring</b> ").repeated(3000);
        QVERIFY(ReportPages(Report::of(input)).count() > 5);
    }

    void importAsksForTheCodeTable() {
        Desk desk;
        const QString night = syntheticNight();
        VERIFY_OK(writeAtomically(withExtension(night, ".eannot"), QByteArray("5\n").repeated(40)));
        QVERIFY(desk.open(night));
        QTRY_VERIFY(desk.find<QPushButton>("Import…"));
        inNextDialog([&](QWidget& dialog) {
            QTRY_VERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("code table"));
            QVERIFY(!desk.find<QPushButton>("Import")->isEnabled());
            QTest::keyClicks(desk.find<QComboBox>("Code table"), "rk");
            QTRY_VERIFY(desk.find<QPushButton>("Import")->isEnabled());
            desk.find<QPushButton>("Import")->click();
        });
        desk.find<QPushButton>("Import…")->click();
        QTRY_COMPARE(desk.study().scoring().reviewed(), Hypnogram(40, Stage::rem));
    }

    void anUnknownLabelIsMappedInThePreviewAndRemembered() {
        Desk desk;
        QVERIFY(desk.open());
        const QString events = scratchFile(
            "events.csv", "onset_s,duration_s,label\n100,15,Unsure\n200,15,Unsure\n300,15,Mask pulled\n");
        inNextDialog([&](QWidget&) {
            QTRY_VERIFY(desk.visibleText().contains("Unsure (2)"));
            QTest::keyClicks(desk.find<QComboBox>("Unsure"), "Hypopnea");
            QTRY_VERIFY(desk.find<QPushButton>("Import")->isEnabled());
            desk.find<QPushButton>("Import")->click();
        });
        importScoringInto(&desk.window, desk.workspace, events);
        QCOMPARE(std::ranges::count(desk.stored().scoring.eventsByOnset(), EventType::hypopnea, &Event::type),
                 2);
        QCOMPARE(LabelMapping::remembered().find("unsure").value_or(LabelMeaning()).type,
                 EventType::hypopnea);
        QCOMPARE(desk.workspace.analysis()->report().report.figure("ahi").text(), "unknown labels");

        inNextDialog([&](QWidget& dialog) {
            desk.find<QPushButton>("Ignore the undecided")->click();
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        mapUnknownLabels(&desk.window, desk.study());
        QVERIFY(desk.workspace.analysis()->report().report.figure("ahi").value.has_value());
    }

    void casesAreSearchedAndTheirNotesKept() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("Ctrl+1");
        auto* table = desk.find<QTableView>("Cases");
        const QAbstractItemModelTester tester(table->model());
        QTRY_COMPARE(table->model()->rowCount(), 1);
        table->selectRow(0);
        QTest::keyClicks(desk.find<QLineEdit>("Notes"), "<b>w1");
        QTest::keyClicks(desk.find<QLineEdit>("Search"), "W1");
        QCOMPARE(table->model()->rowCount(), 1);
        QTest::keyClicks(desk.find<QLineEdit>("Search"), "x");
        QCOMPARE(table->model()->rowCount(), 0);
        REQUIRE(const CaseStore store, CaseStore::open(desk.workspace.databasePath()));
        QTRY_COMPARE(store.find(1).value_or(Case()).notes, "<b>w1");
        QCOMPARE(desk.stored().log.size(), 0);
    }

    void aDamagedDatabaseOffersItsBackup() {
        const QString database = scratch("cases.db");
        {
            Desk desk(database);
            QVERIFY(desk.open());
            desk.press("3");
        }
        VERIFY_OK(backUp(database));
        VERIFY_OK(writeAtomically(database, QByteArray(8192, 'x')));
        Desk desk(database);
        QTRY_VERIFY(desk.find<QPushButton>("Restore it"));
        desk.find<QPushButton>("Restore it")->click();
        QVERIFY(desk.open());
        QCOMPARE(desk.study().scoring().reviewed().front(), Stage::n3);
    }

    void aRecordingCutShortIsToldOnThePage() {
        Desk desk;
        const QString night = syntheticNight();
        QVERIFY(desk.open(night));
        QVERIFY(QFile::resize(night, 10'000));
        desk.press("End 2");
        QTRY_VERIFY(desk.window.scoreView()->pane(Pane::upper).pager().error().contains("night.edf"));
        QCOMPARE(desk.stored().scoring.reviewed().back(), Stage::n2);
    }
};

const bool hasViewsTest = addSuite<ViewsTest>("views");

} // namespace nightscore::test

#include "views_test.moc"
