#include "core/base/common/files.h"
#include "tests/ui/desk.h"
#include "ui/cohort/cohort_sheet.h"
#include "ui/cohort/cohort_view.h"

#include <QtWidgets>

namespace nightscore::test {

class CohortViewTest : public Suite {
    Q_OBJECT

private slots:
    void aClickOpensTheNightAtThatPlace() {
        const QString night = syntheticNight();
        const QString folder = scratch("nights");
        QVERIFY(QDir().mkpath(folder) && QFile::copy(night, folder + "/a.edf"));
        VERIFY_OK(writeAtomically(folder + "/a.eannot", QByteArray("N2\n").repeated(40)));
        Desk desk;
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.press("Ctrl+5");
        inNextDialog([&](QWidget& dialog) {
            const auto fields = dialog.findChildren<QLineEdit*>();
            fields[0]->setText(folder);
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            fields[1]->setText(folder + "/out");
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        clickButton(desk.window, "Analyse");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<QWidget>("Hypnograms") != nullptr, 120'000);
        VERIFY_CONTAINS(desk.visibleText(), "Nights with a scoring: 1.");
        QVERIFY(QFile::exists(folder + "/out/audit.csv"));
        auto* sheet = dynamic_cast<CohortSheet*>(desk.find<QWidget>("Hypnograms"));
        QTRY_COMPARE(sheet->spots().size(), 1);
        const QRectF lane = sheet->spots().front().box;
        const QPointF place(lane.left() + lane.width() * 30.5 / 40, lane.center().y());
        QTest::mouseClick(desk.window.windowHandle(), Qt::LeftButton, {},
                          sheet->mapTo(&desk.window, place.toPoint()));
        QTRY_VERIFY_WITH_TIMEOUT(desk.workspace.study() != nullptr, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(desk.study().stored().info.source, "a.eannot", 30'000);
        QCOMPARE(desk.study().cursor(), Epoch{30});
        QVERIFY(desk.window.scoreView()->isVisible());
    }

    void anyMeasureIsPlottedAgainstAFurtherColumn() {
        const QString list = scratchFile("list.csv", "recording,age\n10.edf,20\n14.edf,40\n20.edf,60\n");
        const QDir folder = QFileInfo(list).dir();
        for (const int asleep : {10, 14, 20}) {
            const QString path = folder.filePath(QString("%1.edf").arg(asleep));
            VERIFY_OK(writeEdf(path, {.channels = {signalOf("C4-M1", 100, 600, [](double second) {
                                          return 20 * sine(10, second);
                                      })}}));
            VERIFY_OK(
                writeAtomically(withExtension(path, ".eannot"), QByteArray("W\n").repeated(20 - asleep) +
                                                                    QByteArray("N2\n").repeated(asleep)));
        }
        QCOMPARE(cli({"cohort", list, "-o", folder.filePath("out")}).code, 0);
        Desk desk;
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.press("Ctrl+5");
        for (QWidget* widget : desk.window.findChildren<QWidget*>())
            if (auto* view = dynamic_cast<CohortView*>(widget))
                view->showResultsIn(folder.filePath("out"));
        QTRY_VERIFY(desk.find<QTabWidget>("Cohort") != nullptr);
        auto* tabs = desk.find<QTabWidget>("Cohort");
        tabs->setCurrentIndex(tabs->count() - 2);
        QTest::keyClicks(desk.find<QComboBox>("Against"), "age");
        // Sleep of 5, 7 and 10 minutes.
        VERIFY_CONTAINS(desk.find<QWidget>("Any measure")->accessibleDescription(),
                        "For each unit of age it changes by 0.125");
    }
};

const bool cohortViewSuite = addSuite<CohortViewTest>("cohort_view");

} // namespace nightscore::test

#include "cohort_view_test.moc"
