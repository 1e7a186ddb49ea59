#include "core/night/exchange/exchange.h"
#include "tests/support/lab.h"
#include "tests/ui/desk.h"

#include <QtWidgets>

namespace nightscore::test {

class DialogsTest : public Suite {
    Q_OBJECT

    static QString nightOfAda() {
        return noiseNight(1, {.id = "P7", .name = "Ada Lovelace", .sex = "F", .birthDate = QDate(1960, 3, 4)},
                          600);
    }

    static std::function<void(QWidget&)> ticking(const QString& text) {
        return [text](QWidget& dialog) {
            clickButton(dialog, text);
            pressReturn(dialog);
        };
    }

private slots:
    void exportWritesTheKeysAndCanLeaveOutThePatient() {
        Desk desk;
        QVERIFY(desk.open(nightOfAda()));
        desk.press("W 1 2 3 R");
        const auto asEdf = [](QWidget& dialog) {
            auto* format = dialog.findChild<QComboBox*>();
            format->setCurrentIndex(format->findText("EDF+", Qt::MatchContains));
        };
        for (const bool isAnonymous : {false, true}) {
            const QString path = scratch("scoring.edf");
            inNextDialogs({[&](QWidget& dialog) {
                               asEdf(dialog);
                               if (isAnonymous)
                                   clickButton(dialog, "Leave out");
                               pressReturn(dialog);
                           },
                           typingPath(path)});
            desk.press("Ctrl+E");
            QTRY_VERIFY(QFileInfo::exists(path));
            REQUIRE(const ScoringDocument exported, importScoring(path));
            QVERIFY(namesOf(exported.stages).startsWith("W N1 N2 N3 R"));
            QCOMPARE(contentOf(path).contains("Lovelace"), !isAnonymous);
            QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        }
    }

    void aPackGoesFromOneWindowToAnother() {
        const QString pack = scratch("case.nspack");
        {
            Desk sender;
            QVERIFY(sender.open(nightOfAda()));
            sender.press("3 3 R");
            inNextDialogs({pressReturn, typingPath(pack)});
            sender.trigger("pack");
            QTRY_VERIFY(QFileInfo::exists(pack));
        }
        Desk colleague;
        QVERIFY(QTest::qWaitForWindowActive(&colleague.window));
        inNextDialog(typingPath(pack));
        colleague.trigger("unpack");
        QTRY_VERIFY(colleague.visibleText().contains("The pack is now case 1"));
        REQUIRE(const CaseStore store, CaseStore::open(colleague.workspace.databasePath()));
        REQUIRE(const Case arrived, store.find(1));
        QCOMPARE(arrived.patient.name, "Ada Lovelace");
        REQUIRE(const ScoringContent content, store.scorings().load(arrived.current));
        QVERIFY(namesOf(content.scoring.reviewed()).startsWith("N3 N3 R ?"));
    }

    void anAnonymousCopyHasTheSamplesAndNoName() {
        Desk desk;
        QVERIFY(desk.open(nightOfAda()));
        const QString copy = scratch("copy.edf");
        inNextDialogs({pressReturn, typingPath(copy)});
        desk.trigger("anonymise");
        QTRY_VERIFY(QFileInfo::exists(copy));
        REQUIRE(const auto anonymous, Recording::open(copy));
        QCOMPARE(anonymous->identity(), desk.study().recording()->identity());
        QVERIFY(!contentOf(copy).contains("Lovelace"));
    }

    void anAmendmentWantsAReasonAndOpensTheScoringAgain() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("W W");
        desk.sign();
        const ScoringId signedOne = desk.study().stored().info.id;
        inNextDialog([](QWidget& dialog) {
            pressReturn(dialog);
            QVERIFY(dialog.isVisible());
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "lights on was early");
            pressReturn(dialog);
        });
        desk.trigger("amend");
        QTRY_VERIFY(desk.study().stored().info.id != signedOne);
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.press("Home 3");
        const StoredScoring amended = desk.stored();
        QCOMPARE(amended.info.reason, "lights on was early");
        QVERIFY(namesOf(amended.scoring.reviewed()).startsWith("N3 W"));
    }

    void adaptingWithTooFewPatientsSaysSoAndWritesNoModel() {
        NEED_HELPER();
        NEED_REAL_DATA();
        Desk desk;
        QVERIFY(desk.open(realData("nights/prerau.edf")));
        desk.press("W 1 2 3 R");
        desk.stored();
        const QString model = scratch("mine.safetensors");
        QString refusal;
        connect(&desk.workspace.messages(), &Messages::failed,
                [&](const Error& error) { refusal = error.message; });
        inNextDialogs({pressReturn, typingPath(model)});
        desk.trigger("adapt");
        QTRY_VERIFY_WITH_TIMEOUT(!refusal.isEmpty(), 60'000);
        VERIFY_CONTAINS(refusal, "subjects");
        QVERIFY(!QFileInfo::exists(model));
        QVERIFY(desk.workspace.preferences().modelPath.isEmpty());
    }

    void blindScoringLeavesAViewNothingToHide() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("3");
        desk.study().putEvent(
            {.type = EventType::arousal, .onset = 100s, .duration = 5s, .state = EventState::proposed});
        QCOMPARE(desk.study().events().size(), 1);
        desk.study().keys().acceptRest();
        desk.press("Ctrl+B");
        const StoredScoring& seen = desk.study().stored();
        QVERIFY(seen.scoring.events.empty() && seen.run.isEmpty() && !seen.proposal);
        QCOMPARE(stagedEpochsOf(seen.scoring.hypnogram()), std::set{Epoch{0}});
        // A new event must not take the place of one that is hidden.
        const std::size_t hidden = desk.study().unhidden().scoring.events.size();
        desk.press("B");
        QCOMPARE(desk.stored().scoring.events.size(), hidden + 1);
    }
};

const bool dialogsSuite = addSuite<DialogsTest>("dialogs");

} // namespace nightscore::test

#include "dialogs_test.moc"
