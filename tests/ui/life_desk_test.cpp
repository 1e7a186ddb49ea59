#include "core/lab/commands/records.h"
#include "tests/ui/desk.h"
#include "ui/window/first_launch.h"

#include <QLineEdit>
#include <QTableView>

namespace nightscore::test {

class LifeDeskTest : public Suite {
    Q_OBJECT

    /// Into one field after another, and then Return.
    static std::function<void(QWidget&)> entering(const QString& text) {
        return [text](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), text);
            pressReturn(dialog);
        };
    }

    static bool comesToShow(Desk& desk, const QString& words) {
        return QTest::qWaitFor([&] { return desk.visibleText().contains(words); }, 60'000) &&
               QTest::qWaitForWindowActive(&desk.window);
    }

private slots:
    void thePhysicianReviewsAndReturns() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("W W");
        desk.trigger("review");
        VERIFY_CONTAINS(desk.visibleText(), "has not signed");
        desk.sign();
        QVERIFY(!desk.visibleText().contains("has not signed"));
        inNextDialog(entering("Dr Roy"));
        desk.trigger("review");
        QVERIFY(comesToShow(desk, "logged under the name Dr Roy"));
        desk.press("Home 3");
        QCOMPARE(desk.stored().log.back().author, "Dr Roy");

        inNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Look at epoch 2");
            clickButton(dialog, "Return it");
        });
        desk.trigger("return");
        QVERIFY(comesToShow(desk, "Returned by Dr Roy: Look at epoch 2"));
        desk.press("Home Right 1");
        const StoredScoring returned = desk.stored();
        QVERIFY(namesOf(returned.scoring.reviewed()).startsWith("N3 N1"));
        QCOMPARE(returned.log.back().author, desk.workspace.preferences().scorer);
    }

    void theNameIsAskedOnce() {
        Desk desk;
        QVERIFY(desk.open());
        inNextDialog(entering(" Ann  Berg "));
        askForNameOnce(&desk.window, desk.workspace);
        QCOMPARE(Preferences::load().scorer, "Ann Berg");
        // A second question would wait for ever.
        askForNameOnce(&desk.window, desk.workspace);
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.press("W");
        QCOMPARE(desk.stored().log.back().author, "Ann Berg");
    }

    void aSharedPatientIsCorrectedOrParted_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("otherStudysName");
        QTest::addRow("correction") << "A correction" << "Eva Berg";
        QTest::addRow("another person") << "Another person" << "Ida Berg";
    }

    void aSharedPatientIsCorrectedOrParted() {
        QFETCH(const QString, answer);
        const Patient ida{"P4711", "Ida Berg", "F", QDate(1961, 4, 28)};
        REQUIRE(const Lab lab, Lab::with(noiseNight(1, ida)));
        Desk desk(lab.path);
        QVERIFY(desk.open(noiseNight(2, ida)));
        inNextDialog([&](QWidget& dialog) {
            QTest::keyClick(dialog.windowHandle(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog.focusWidget(), "Eva Berg");
            // The dialog has to learn of the other study first.
            const auto listsBoth = [](const QTableView* table) { return table->model()->rowCount() == 2; };
            QTRY_VERIFY(std::ranges::any_of(dialog.findChildren<QTableView*>(), listsBoth));
            inNextDialog([&](QWidget& question) { clickButton(question, answer); });
            pressReturn(dialog);
        });
        desk.press("Ctrl+R");
        QVERIFY(comesToShow(desk, "Eva Berg"));
        QTEST(lab.store.find(lab.added.key)->patient.name, "otherStudysName");
    }
};

const bool lifeDeskSuite = addSuite<LifeDeskTest>("life_desk");

} // namespace nightscore::test

#include "life_desk_test.moc"
