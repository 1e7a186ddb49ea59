#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/night/report/report_json.h"
#include "tests/ui/desk.h"
#include "ui/render/report_painter.h"

#include <QMenu>
#include <QProcess>
#include <QtWidgets>

#include <csignal>

namespace nightscore::test {

class SafetyTest : public Suite {
    Q_OBJECT

private slots:
    void aRecordIsEnteredAndShown() {
        Desk desk;
        QVERIFY(desk.open(noiseNight(1)));
        inNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "<b>Jane");
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Tab);
            QTest::keyClicks(dialog.focusWidget(), "P1");
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        desk.press("Ctrl+R");
        QTRY_VERIFY(desk.visibleText().contains("<b>Jane") && desk.visibleText().contains("ID P1"));
        QCOMPARE(desk.stored().log.size(), 0);
    }

    void theUserDecidesWhoseRecordingItIs() {
        Desk desk;
        QVERIFY(desk.open(noiseNight(1, {.id = "P1"})));
        inNextDialog([](QWidget& dialog) {
            VERIFY_CONTAINS(dialog.property("text").toString(), "ID P2");
            clickButton(dialog, "Make a new case");
        });
        desk.workspace.open(noiseNight(1, {.id = "P2"}));
        QTRY_VERIFY(desk.workspace.study() != nullptr && desk.study().openCase().id == 2);
    }

    void bothSignAndNoPreferenceChangesTheReport() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("W Ctrl+Shift+P");
        desk.sign();
        const Json before = desk.workspace.analysis()->report().json();
        QCOMPARE(before.at("unreviewed_epochs").get<int>(), 39);
        desk.press("Ctrl+B 2");
        desk.workspace.changePreferences(
            [](Preferences& preferences) { preferences.letterhead.heading = "Another lab"; });
        QVERIFY(desk.workspace.analysis()->report().json() == before &&
                jsonOf(desk.workspace.analysis()->report().report) == before);

        inNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Normal night");
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Tab);
            QTest::keyClicks(dialog.focusWidget(), "Dr Roy");
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        desk.trigger("sign");
        QTRY_COMPARE_WITH_TIMEOUT(desk.study().stored().info.physician, "Dr Roy", 60'000);
        const QString pdf = scratch("report.pdf");
        VERIFY_OK(saveReport(pdf, desk.workspace.analysis()->report()));
        for (const QString words :
             {"Normal night", "Physician: Dr Roy", "no person has reviewed: 39", "Epoch 2 ·", "C4-M1"})
            VERIFY_CONTAINS(pdfText(pdf), words);
        QVERIFY(!pdfText(pdf).contains("Another lab"));
        const QString editable = scratch("report.odt");
        VERIFY_OK(saveReport(editable, desk.workspace.analysis()->report()));
        QVERIFY(contentOf(editable).startsWith("PK") && contentOf(editable).contains("opendocument.text"));
    }

    void anOpenPointLeadsToItsPlace() {
        Desk desk;
        QVERIFY(desk.open());
        desk.study().putEvent({.type = EventType::apnea, .onset = 700s, .duration = 5s});
        desk.press("Home Ctrl+4");
        auto* points = desk.find<QListWidget>("Open points");
        QTRY_COMPARE(points->findItems("too short", Qt::MatchContains).size(), 1);
        points->setCurrentItem(points->findItems("too short", Qt::MatchContains).front());
        points->setFocus();
        desk.press("Return");
        QVERIFY(desk.window.scoreView()->isVisible());
        QCOMPARE(desk.study().selectedEvent().value_or(Event()).onset, Time(700s));
    }

    void erasingASignedCaseTakesTheSignersName() {
        Desk desk;
        QVERIFY(desk.open());
        desk.sign();
        const QString signer = desk.study().stored().info.signedBy;
        desk.press("Ctrl+1");
        auto* table = desk.find<QTableView>("Cases");
        QTRY_VERIFY(table->model()->index(0, 4).data() == "awaiting the physician");
        table->selectRow(0);
        inNextDialog([&](QWidget& dialog) {
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            QTest::keyClicks(dialog.focusWidget(), signer);
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        for (QAction* entry : desk.find<QToolButton>("More")->menu()->actions())
            if (entry->text() == "Delete…")
                entry->trigger();
        QTRY_COMPARE(table->model()->rowCount(), 0);
    }

    void quittingWaitsForAKeyThatALockHoldsUp() {
        Desk desk;
        QVERIFY(desk.open());
        desk.stored();
        REQUIRE(const CaseStore other, CaseStore::open(desk.workspace.databasePath()));
        VERIFY_OK(other.database().script("BEGIN IMMEDIATE"));
        bool wasAsked = false;
        inNextDialog([&](QWidget& dialog) {
            wasAsked = desk.window.isVisible();
            VERIFY_OK(other.database().script("COMMIT"));
            QTRY_VERIFY_WITH_TIMEOUT(!dialog.isVisible(), 20'000);
        });
        desk.press("3 Ctrl+Q");
        QVERIFY(wasAsked && !desk.window.isVisible());
        QCOMPARE(other.scorings().load(desk.study().stored().info).value_or(ScoringContent()).log.size(), 1);
    }

    void aCommentSurvivesARequestToEnd() {
        NEED_UNIX();
        if (qEnvironmentVariableIsSet("NIGHTSCORE_TEST_WITHOUT_QPROCESS"))
            QSKIP("The thread sanitizer cannot follow QProcess.");
        const QString database = scratch("cases.db");
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(),
                      {"comment-until-ended", database, syntheticNight()});
        QVERIFY(program.waitForReadyRead(120'000));
        program.terminate();
        QVERIFY(program.waitForFinished() && program.exitStatus() == QProcess::NormalExit &&
                program.exitCode() == 0);
        Desk desk(database);
        QVERIFY(desk.open());
        QCOMPARE(desk.study().scoring().options.comments.toLower(), "w12");
    }

    void theHelpMenuOpensTheLog() {
        const Desk desk;
        logFault("a fault of this test");
        QString shown;
        inNextDialog([&](QWidget& dialog) { shown = dialog.findChild<QPlainTextEdit*>()->toPlainText(); });
        desk.trigger("log");
        VERIFY_CONTAINS(shown, "a fault of this test");
    }
};

const bool hasSafetyTest = addSuite<SafetyTest>("safety");

} // namespace nightscore::test

#include "safety_test.moc"
