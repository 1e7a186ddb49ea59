#include "core/base/common/files.h"
#include "tests/ui/desk.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/render/figure_frame.h"

#include <QtWidgets>

namespace nightscore::test {

class InspectViewTest : public Suite {
    Q_OBJECT

    static InspectTab& showTab(const Desk& desk, const QString& name) {
        auto* tabs = desk.find<QTabWidget>("Inspect");
        for (int tab = 0; tab < tabs->count(); ++tab)
            if (tabs->tabText(tab) == name)
                tabs->setCurrentIndex(tab);
        return dynamic_cast<InspectTab&>(*tabs->currentWidget());
    }

    static void choose(const Desk& desk, const QString& box, const QString& item) {
        QTest::keyClicks(desk.find<QComboBox>(box), item);
    }

private slots:
    void anEpochThatSmoothingBrokeIsRelabelledInInspect() {
        NEED_REAL_DATA();
        Desk desk;
        QVERIFY(desk.open(realData("nights/prerau.edf")));
        const Hypnogram scored = stagesOf(QString(contentOf(realData("nights/prerau.eannot"))).simplified());
        desk.study().versions().import({scored}, "prerau.eannot");
        QTRY_COMPARE(desk.study().stored().info.source, "prerau.eannot");
        desk.press("Ctrl+3");
        const InspectTab& night = showTab(desk, "Night");
        choose(desk, "Step through", "Broken");
        QTRY_VERIFY_WITH_TIMEOUT(wordsOf(night.figure()).contains("gru fixes"), 60'000);
        QTest::qWait(20);
        desk.press("F8");
        const Epoch epoch = desk.study().cursor();
        const Stage smoothed = desk.workspace.analysis()->staging()->stages[epoch];
        NnProcess nn;
        REQUIRE(const Model none, openModel("none"));
        REQUIRE(const Staging alone, Stager(nn, none).stage(*desk.study().recording(), {}));
        QVERIFY(alone.stages[epoch] == scored[epoch] && smoothed != scored[epoch]);
        QTRY_VERIFY(desk.find<SignalPane>("Signals of the epoch")->pager().content());
        QTRY_VERIFY(desk.find<QWidget>("Probabilities")
                        ->accessibleDescription()
                        .contains("Models that agree: 1 of 2"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<QWidget>("In the model")->accessibleDescription().contains("EEG"),
                                 60'000);
        desk.press(QString("W123R")[int(smoothed)]);
        QVERIFY(night.isVisible());
        QCOMPARE(desk.stored().scoring.reviewed()[epoch], smoothed);
        desk.press("Ctrl+Z");
        QCOMPARE(desk.stored().scoring.reviewed()[epoch], scored[epoch]);
    }

    void noKeyLabelsAnEpochWhoseSignalsAreNotInView() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("Ctrl+3");
        showTab(desk, "Spectrum");
        desk.press("3 Return");
        QCOMPARE(desk.stored().log.size(), 0);
        showTab(desk, "Night");
        desk.press("Right 3");
        QCOMPARE(desk.stored().scoring.reviewed().at(1), Stage::n3);
    }

    void everyTabStatesItsFindingsAndExports() {
        NEED_HELPER();
        Desk desk;
        QVERIFY(desk.open());
        const QString checksum = desk.workspace.analysis()->staging()->modelVersion;
        desk.press("W W Ctrl+3");
        for (const auto& [name, words] : {std::pair("Night", "γ of rgflow"),
                                          {"Attention", "The epoch itself gets"},
                                          {"Random attention", "C0 = "},
                                          {"β and γ", "R² = "},
                                          {"Spectrum", "with an error of"},
                                          {"Spindles", "slow oscillation"},
                                          {"Agreement", "differs in"}}) {
            const InspectTab& tab = showTab(desk, name);
            QTRY_VERIFY2_WITH_TIMEOUT(wordsOf(tab.figure()).contains(words),
                                      qPrintable(wordsOf(tab.figure())), 120'000);
            QVERIFY(!wordsOf(tab.figure()).contains(checksum));
            const QString path = scratch("figure.pdf");
            VERIFY_OK(FigureFrame({.panels = tab.figure()}).save(path));
            VERIFY_CONTAINS(pdfText(path).simplified(), tab.figure().front().title.section(' ', 0, 0));
        }
    }

    void aPanelIsExportedAtAColumnsWidthWithItsOwnTitle() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("Ctrl+3");
        const InspectTab& night = showTab(desk, "Night");
        QTRY_VERIFY(wordsOf(night.figure()).contains("Hypnodensity of gru"));
        const auto exportTo = [&](const QString& path) {
            inNextDialogs({[&](QWidget& dialog) {
                               choose(desk, "Show", "Hypnodensity");
                               desk.find<QLineEdit>("Title of Hypnodensity of gru")->setText("<b>Ours");
                               QVERIFY(desk.find<QWidget>("Preview")->height() < 200);
                               pressReturn(dialog);
                           },
                           typingPath(path)});
            desk.find<QPushButton>("Export")->menu()->actions().front()->trigger();
        };
        const QString png = scratch("figure.png");
        exportTo(png);
        const QImage image(png);
        VERIFY_NEAR(image.dotsPerMeterX() * 0.0254, 600, 0.1);
        VERIFY_NEAR(1000.0 * image.width() / image.dotsPerMeterX(), 85, 0.2);
        const QString pdf = scratch("figure.pdf");
        exportTo(pdf);
        VERIFY_CONTAINS(pdfText(pdf), "<b>Ours");
        QVERIFY(!pdfText(pdf).contains("Hypnograms"));
    }

    void aFigureKeepsItsTitlesWhenItCannotBeSaved() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("Ctrl+3");
        const InspectTab& night = showTab(desk, "Night");
        QTRY_VERIFY(wordsOf(night.figure()).contains("Signals of epoch 1"));
        const QString pdf = scratch("figure.pdf");
        inNextDialogs({[&](QWidget& dialog) {
                           desk.find<QLineEdit>("Title of the figure")->setText("Figure 2");
                           desk.find<QCheckBox>("Hypnograms")->click();
                           pressReturn(dialog);
                       },
                       typingPath(scratch("figure.jpg")),
                       [&](QWidget& dialog) {
                           VERIFY_CONTAINS(desk.visibleText(), "must end in .png");
                           pressReturn(dialog);
                       },
                       typingPath(pdf)});
        desk.find<QPushButton>("Export")->menu()->actions().front()->trigger();
        VERIFY_CONTAINS(pdfText(pdf), "Figure 2");
        VERIFY_CONTAINS(pdfText(pdf), "Signals of epoch 1");
        QVERIFY(!pdfText(pdf).contains("Hypnograms"));
    }

    void aLongLegendStaysOnThePage() {
        FigureFrame figure{
            .panels = {{.legend = Legend(12, {.text = QString("long name ").repeated(3)}), .height = 0}}};
        figure.panels[0].legend[5].text = QString("m").repeated(200);
        QImage image(figure.size() + QSize(200, 200), QImage::Format_RGB32);
        image.fill(Qt::white);
        const QImage blank = image;
        QPainter painter(&image);
        figure.paint(painter);
        QVERIFY(image != blank);
        painter.fillRect(QRect({}, figure.size()), Qt::white);
        QVERIFY(image == blank);
    }

    void aLabsOwnModelStandsBesideTheShippedOne() {
        NEED_HELPER();
        const QString own =
            scratchFile("lab.safetensors", contentOf(sharedDataPath("models/ra.safetensors")));
        Desk desk;
        desk.workspace.changePreferences([&](Preferences& preferences) { preferences.modelPath = own; });
        QVERIFY(desk.open());
        desk.press("Ctrl+3");
        const InspectTab& tab = showTab(desk, "Attention");
        QTRY_VERIFY_WITH_TIMEOUT(desk.visibleText().contains("answer of ra (lab.safetensors) on"), 120'000);
        QVERIFY(desk.find<QComboBox>("Model")->findText("ra") > 0);
        VERIFY_CONTAINS(wordsOf(tab.figure()), "Attention of ra (lab.safetensors)");
        auto* lanes = desk.find<LaneBoard>("Along the night");
        QTest::mouseClick(lanes, Qt::LeftButton, {},
                          QPointF(lanes->scale().xOf(495s), lanes->height() / 2.0).toPoint());
        QCOMPARE(numberOf(desk.study().cursor()), 17);
        clickButton(desk.window, "Show signals");
        QVERIFY(desk.find<SignalPane>("Signals of the epoch") && !desk.window.scoreView()->isVisible());
    }
};

const bool hasInspectViewTest = addSuite<InspectViewTest>("inspect_view");

} // namespace nightscore::test

#include "inspect_view_test.moc"
