#include "tests/ui/desk.h"
#include "ui/common/date_edit.h"
#include "ui/render/theme.h"
#include "ui/window/appearance.h"

#include <QtWidgets>

namespace nightscore::test {

class StepsTest : public Suite {
    Q_OBJECT

    static bool settles(Desk& desk) {
        return QTest::qWaitFor([&] { return std::ranges::none_of(desk.workspace.jobs(), &Job::isRunning); },
                               120'000);
    }

    static void clickOn(const Desk& desk, const QString& words) {
        const auto findButton = [&]() -> QWidget* {
            for (auto* tool : desk.window.findChildren<QToolButton*>())
                if (tool->isVisible() && tool->text().startsWith(words))
                    return tool;
            return nullptr;
        };
        QTRY_VERIFY2(findButton() != nullptr, qPrintable(words));
        QTest::mouseClick(findButton(), Qt::LeftButton);
    }

    /// As WCAG 2 defines it.
    static double contrastOf(const QColor& one, const QColor& other) {
        const auto luminanceOf = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminanceOf(one), luminanceOf(other)) /
               std::min(luminanceOf(one), luminanceOf(other));
    }

    /// Those that have no name, or that Tab does not reach.
    static QString faultyControlsIn(const QWidget& view) {
        QStringList faulty;
        for (QWidget* widget : view.findChildren<QWidget*>()) {
            const bool isControl =
                std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QPlainTextEdit",
                                               "QAbstractItemView", "QAbstractSpinBox", "QTabBar"},
                                    [&](const char* kind) { return widget->inherits(kind); });
            const bool isPartOfOne =
                std::ranges::any_of(std::array{"QComboBox", "QLineEdit", "QAbstractItemView",
                                               "QAbstractSpinBox", "QTabBar", "QMenuBar", "QKeySequenceEdit"},
                                    [&](const char* kind) { return widget->parentWidget()->inherits(kind); });
            if (!isControl || isPartOfOne || !widget->isVisible())
                continue;
            // A tab is named by its text, as a button is.
            const QString name = widget->inherits("QTabBar")
                                     ? qobject_cast<QTabBar*>(widget)->tabText(0)
                                     : widget->accessibleName() + (widget->inherits("QAbstractButton")
                                                                       ? widget->property("text").toString()
                                                                       : QString());
            if (name.isEmpty() || (widget->focusPolicy() & Qt::TabFocus) == 0)
                faulty += widget->metaObject()->className() + (' ' + name);
        }
        return faulty.join(", ");
    }

private slots:
    void theMouseAloneLeadsToAReportWithNoOpenPoint() {
        Desk desk;
        const QString path = scratch("full.edf");
        VERIFY_OK(writeSyntheticStudy(path, SyntheticStudy::night, 60));
        QVERIFY(desk.open(path) && settles(desk));
        clickOn(desk, "Stages");
        while (!desk.study().queue().epochs.empty()) {
            clickOn(desk, "Accept, next doubt");
            QVERIFY(settles(desk));
        }
        clickOn(desk, "Finish the stages");
        clickOn(desk, "Next: Events");
        QVERIFY(settles(desk));
        const auto events = [&] {
            return stateOf(Step::events, desk.study(), desk.workspace.events()->review());
        };
        QTRY_VERIFY(events().isBegun);
        for (int question = 0; question < 100 && events().left > 0; ++question) {
            QTest::mouseClick(desk.find<QToolButton>("Accept"), Qt::LeftButton);
            QVERIFY(settles(desk));
            QTest::qWait(50);
        }
        if (!events().isDone) {
            inNextDialog([](QWidget& dialog) { clickButton(dialog, "Accept"); });
            clickOn(desk, "Accept the rest");
        }
        clickOn(desk, "Next: Set-up");
        desk.study().moveTo({0});
        clickOn(desk, "Lights off");
        desk.study().moveTo({59});
        clickOn(desk, "Lights on");
        clickOn(desk, "Sign");
        QCOMPARE(desk.window.view(), View::report);
        QVERIFY(desk.waitForReport());
        const Report report = desk.workspace.analysis()->report().report;
        QVERIFY2(report.concerns().empty(),
                 report.concerns().empty() ? "" : qPrintable(report.concerns().front().text));
        QVERIFY(report.figure("ahi").value);

        desk.workspace.changePreferences(
            [](Preferences& preferences) { preferences.letterhead.requiresEveryEpoch = true; });
        QCOMPARE(desk.workspace.analysis()->report().report.concerns().size(), report.concerns().size() + 1);
    }

    void tracesHaveTwoThirdsAndNoNoticeMovesThem() {
        Desk desk;
        QVERIFY(desk.open());
        const auto heightOfTraces = [&] {
            return desk.window.scoreView()->pane(Pane::upper).height() +
                   desk.window.scoreView()->pane(Pane::lower).height();
        };
        const int before = heightOfTraces();
        QVERIFY2(before >= 2 * 768 / 3, qPrintable(QString::number(before)));
        desk.workspace.messages().tell("Of the first night.");
        QTRY_VERIFY(desk.visibleText().contains("Of the first night."));
        QCOMPARE(heightOfTraces(), before);
        desk.workspace.open(noiseNight(1));
        QTRY_VERIFY(!desk.visibleText().contains("Of the first night."));
    }

    void aCommandIsFoundByItsWords() {
        Desk desk;
        QVERIFY(desk.open());
        inNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "panel side");
            pressReturn(dialog);
        });
        desk.press("Ctrl+F");
        QTRY_VERIFY(!desk.window.scoreView()->showsSidePanel());
    }

    void theOverviewsRowsAreChosen() {
        Desk desk;
        QVERIFY(desk.open());
        const QStringList& rows = desk.window.scoreView()->night().shownRows();
        QVERIFY(rows.front() == "stages" && rows.contains("beta"));
        inNextDialog([](QWidget& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            list->findItems("β", Qt::MatchExactly).front()->setCheckState(Qt::Unchecked);
            list->item(1)->setCheckState(Qt::Checked);
            clickButton(dialog, "Down");
            clickButton(dialog, "OK");
        });
        desk.trigger("overview_rows");
        QCOMPARE(rows.mid(0, 2), QStringList({"probabilities", "stages"}));
        QVERIFY(!rows.contains("beta"));
    }

    void aViewLeavesForItsOwnWindowAndComesBack() {
        Desk desk;
        QVERIFY(desk.open());
        desk.press("Ctrl+4");
        const QWidget* comments = desk.find<QPlainTextEdit>("Comments");
        desk.trigger("own_window");
        QCOMPARE(desk.window.view(), View::score);
        QVERIFY(comments->isVisible() && comments->window() != &desk.window);
        comments->window()->close();
        QCOMPARE(comments->window(), &desk.window);
    }

    void everyControlHasANameAndIsReachedByTab() {
        Desk desk;
        QCOMPARE(faultyControlsIn(desk.window), QString());
        QVERIFY(desk.open());
        for (const char* command : {"step_1", "step_2", "view_1", "view_3", "view_4", "view_5", "view_2"}) {
            desk.trigger(command);
            QCOMPARE(command + faultyControlsIn(desk.window), command);
        }
        for (const char* command : {"record", "preferences", "lab", "keys", "montage", "roles", "leads",
                                    "find_command", "overview_rows", "export"}) {
            QString faulty = "no dialog";
            inNextDialog([&](QWidget& dialog) { faulty = faultyControlsIn(dialog); });
            desk.trigger(command);
            QCOMPARE(command + faulty, command);
        }
    }

    void textHasEnoughContrast() {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& ink :
                 {theme.ink, theme.muted, theme.accent, theme.warning, theme.success, theme.danger})
                for (const QColor& ground : {theme.paper, theme.surface, theme.shade, groundFor(ink, theme),
                                             paletteOf(theme).color(QPalette::Highlight)})
                    QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            for (const Role role : {Role::eeg, Role::eog, Role::chin, Role::ecg, Role::leg, Role::snore,
                                    Role::nasalPressure, Role::effort, Role::spo2, Role::pulse})
                QVERIFY2(contrastOf(theme.colourOf(role), theme.paper) >= 4.5, qPrintable(keyOf(role)));
        }
    }

    void aDateIsTypedAsTheLocaleWritesIt() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const auto& [locale, typed] : {std::pair("de_DE", "3.4.1961"),
                                            {"en_US", "4/3/1961"},
                                            {"en_GB", "03/04/1961"},
                                            {"en_US", "1961-04-03"}}) {
            QLocale::setDefault(QLocale(locale));
            DateEdit date({});
            QTest::keyClicks(&date, typed);
            QCOMPARE(date.isoText(), "1961-04-03");
        }
    }
};

const bool hasStepsTest = addSuite<StepsTest>("steps");

} // namespace nightscore::test

#include "steps_test.moc"
