#include "core/base/system/system.h"
#include "tests/ui/desk.h"

#include <QApplication>
#include <QLineEdit>
#include <QProcess>
#include <QTableView>

namespace nightscore::test {

class DeskTest : public Suite {
    Q_OBJECT

    static QString startOf(const Scoring& scoring, int epochs) {
        return namesOf(scoring.reviewed()).section(' ', 0, epochs - 1);
    }

    static void typeIntoNextDialog(const QString& text) {
        inNextDialog([text](QWidget& dialog) {
            for (const QChar character : text)
                QTest::keyClick(dialog.windowHandle(), character.toLatin1());
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
    }

private slots:
    void scoreMarkUndoAndRedo() {
        Desk desk;
        QVERIFY(desk.open());
        QVERIFY(desk.window.windowTitle().endsWith("Nightscore"));
        QCOMPARE(QApplication::focusWidget(), &desk.window.scoreView()->pane(Pane::upper));
        const Scoring start = desk.stored().scoring;
        desk.press(QString("W 0 1 2 3 R 4 5 Num+2 Num+0 ").repeated(2));
        QCOMPARE(startOf(desk.stored().scoring, 21), QString("W W N1 N2 N3 R R R N2 W ").repeated(2) + '?');
        QVERIFY(desk.waitForPage());

        desk.drag(Role::eeg, 605s, 610s);
        desk.drag(Role::eeg, 610s, 614s);
        desk.drag(Role::eeg, 608s, 611s);
        desk.drag(Role::spo2, 590s, 620s);
        desk.drag(Role::chin, 620s, 625s, Qt::ShiftModifier);
        const Scoring end = desk.stored().scoring;
        QCOMPARE(end.events.size(), 2);
        QCOMPARE(end.events.at(1).type, EventType::arousal);
        VERIFY_NEAR(toSeconds(end.events.at(1).onset), 608, 0.1);
        VERIFY_NEAR(toSeconds(end.events.at(1).duration), 9, 0.1);
        QCOMPARE(end.events.at(2).type, EventType::desaturation);

        desk.press(QString("Ctrl+Z ").repeated(24));
        QCOMPARE(desk.stored().scoring, start);
        QCOMPARE(desk.study().cursor(), Epoch{0});
        desk.press(QString("Ctrl+Shift+Z Ctrl+Y ").repeated(12));
        QCOMPARE(desk.stored().scoring, end);
        QCOMPARE(desk.stored().log.size(), 3 * 24);
    }

    void everyCommittedLabelSurvivesAKill() {
        if (qEnvironmentVariableIsSet("NIGHTSCORE_TEST_WITHOUT_QPROCESS"))
            QSKIP("The thread sanitizer cannot follow QProcess.");
        const QString database = scratch("cases.db");
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(),
                      {"label-until-killed", database, syntheticNight()});
        int committed = 0;
        while (committed < 12 && program.waitForReadyRead(120'000))
            while (program.canReadLine())
                committed = program.readLine().trimmed().toInt();
        program.kill();
        QVERIFY(program.waitForFinished() && committed >= 12);
        Desk desk(database);
        QVERIFY(desk.open());
        QCOMPARE(startOf(desk.study().scoring(), committed),
                 QString("W N1 N2 N3 R ").repeated(8).section(' ', 0, committed - 1));
    }

    void keysMoveAndSelect() {
        Desk desk;
        QVERIFY(desk.open());
        for (const auto& [key, epoch] : {std::pair("Right", 1),
                                         {"PgDown", 11},
                                         {"Left", 10},
                                         {"End", 39},
                                         {"Right", 39},
                                         {"PgUp", 29},
                                         {"Home", 0}}) {
            desk.press(key);
            QCOMPARE(desk.study().cursor().index, epoch);
        }
        desk.press("Right Shift+Right Shift+Right 3");
        QCOMPARE(startOf(desk.stored().scoring, 5), "? N3 N3 N3 ?");
        typeIntoNextDialog(desk.study().recording()->start().textAt(615s));
        desk.press("G");
        QCOMPARE(desk.study().cursor(), Epoch{20});
    }

    void aHeldKeyLabelsOnceAndAzertyDigitsWork() {
        Desk desk;
        QVERIFY(desk.open());
        for (int repeat = 0; repeat < 5; ++repeat)
            QTest::simulateEvent(QApplication::focusWidget(), true, Qt::Key_2, {}, "2", repeat > 0);
        for (int repeat = 0; repeat < 5; ++repeat) {
            QKeyEvent quote(QEvent::KeyPress, Qt::Key_QuoteDbl, {}, os::scanCodeOfKeyOne() + 2, 0, 0, "\"",
                            repeat > 0);
            QApplication::sendEvent(QApplication::focusWidget(), &quote);
        }
        // The key after 0, whose code on Windows is that of 3 on X11.
        QKeyEvent minus(QEvent::KeyPress, Qt::Key_Minus, {}, os::scanCodeOfKeyOne() + 10, 0, 0, "-");
        QApplication::sendEvent(QApplication::focusWidget(), &minus);
        QCOMPARE(startOf(desk.stored().scoring, 3), "N2 N3 ?");
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
    }

    void typingInANoteLabelsNothing() {
        Desk desk;
        QVERIFY(desk.open());
        typeIntoNextDialog("w 123 r");
        desk.press("N");
        const StoredScoring stored = desk.stored();
        QCOMPARE(stored.log.size(), 1);
        QCOMPARE(stored.scoring.events.at(1).text, "w 123 r");
    }

    void theQueueEmptiesByTwoKeys() {
        Desk desk;
        QVERIFY(desk.open());
        QVERIFY(!desk.study().queue().epochs.empty());
        std::size_t answers = 0;
        for (; !desk.study().queue().epochs.empty() && answers < desk.study().hypnogram().size(); ++answers) {
            desk.press("Space Return");
            QTRY_VERIFY_WITH_TIMEOUT(!desk.study().learning().isLearning(), 60'000);
        }
        VERIFY_CONTAINS(desk.visibleText(), "Epochs left to review: 0");
        QCOMPARE(desk.stored().log.size(), answers);
    }

    void blindScoringHidesTheModel() {
        Desk desk;
        QVERIFY(desk.open());
        VERIFY_CONTAINS(desk.visibleText(), "model:");
        desk.press("Ctrl+B Return Ctrl+3");
        QVERIFY(!desk.visibleText().contains("model:") && !desk.visibleText().contains("left to review"));
        QCOMPARE(desk.study().hypnogram(), Hypnogram(40, Stage::unscored));
        QVERIFY(desk.window.scoreView()->isVisible());
    }

    void proposedEventsAreDecidedByOneKeyEach() {
        Desk desk;
        const QString path = scratch("night.edf");
        VERIFY_OK(writeSyntheticNight(path, 240));
        QVERIFY(desk.open(path));
        desk.press("Ctrl+D");
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::count(desk.study().events(), EventState::proposed, &Event::state) >= 4, 60'000);
        desk.press("P");
        const EventId first = desk.study().selectedEvent().value_or(Event()).id;
        desk.press("A");
        const EventId second = desk.study().selectedEvent().value_or(Event()).id;
        desk.press("X");
        const Scoring kept = desk.stored().scoring;
        QCOMPARE(kept.events.at(first).state, EventState::confirmed);
        QCOMPARE(kept.events.at(second).state, EventState::rejected);
    }

    void keysCanBeChangedButNotShared() {
        Desk desk;
        QVERIFY(desk.open());
        std::vector<QList<QKeySequence>> keys;
        for (const Keymap::Command& command : desk.window.keymap().commands())
            keys.push_back(command.id == "label_N3" ? QList{QKeySequence("D")} : command.usualKeys);
        VERIFY_OK(desk.window.keymap().assign(keys));
        desk.press("3 D");
        QCOMPARE(startOf(desk.stored().scoring, 2), "N3 ?");
        keys.front() += QKeySequence("D");
        VERIFY_REFUSED(desk.window.keymap().assign(keys), "key of both");
    }

    void anEditedMontageIsUsedAgain() {
        QString second;
        {
            Desk desk;
            QVERIFY(desk.open());
            second = desk.window.scoreView()->montage().rows[1].label;
            inNextDialog([&](QWidget& dialog) {
                QTest::mouseClick(desk.find<QPushButton>("Down"), Qt::LeftButton);
                QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
            });
            desk.press("Ctrl+M");
        }
        Desk desk;
        QVERIFY(desk.open());
        QCOMPARE(desk.window.scoreView()->pane(Pane::upper).pager().leads().front().row.label, second);
    }
};

const bool hasDeskTest = addSuite<DeskTest>("desk");

} // namespace nightscore::test

#include "desk_test.moc"
