#include "tests/ui/desk.h"

#include "ui/window/termination.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QTabWidget>

#include <iostream>

namespace nightscore::test {

Desk::Desk(const QString& database) : workspace(database) {
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
}

bool Desk::open(const QString& path) {
    workspace.open(path);
    return QTest::qWaitFor(
               [this] {
                   return workspace.study() != nullptr && workspace.analysis()->staging() &&
                          workspace.analysis()->spectra();
               },
               120'000) &&
           QTest::qWaitForWindowActive(&window) && waitForPage();
}

bool Desk::waitForPage() const {
    return QTest::qWaitFor(
        [this] {
            return std::ranges::all_of(std::array{Pane::upper, Pane::lower}, [this](Pane pane) {
                return window.scoreView()->pane(pane).isHidden() ||
                       window.scoreView()->pane(pane).pager().content();
            });
        },
        30'000);
}

void Desk::press(const QString& keys) const {
    for (const QString& key : keys.split(' ', Qt::SkipEmptyParts)) {
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers());
    }
}

void Desk::trigger(const char* command) const {
    window.findChild<QAction*>(command)->trigger();
}

bool Desk::waitForReport() const {
    return QTest::qWaitFor([this] { return workspace.analysis()->hasReportSignals(); }, 60'000);
}

void Desk::sign() const {
    QVERIFY(waitForReport());
    inNextDialog([](QWidget& dialog) {
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        QVERIFY(dialog.isVisible());
        clickButton(dialog, "Sign over");
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
    });
    trigger("sign");
    QTRY_VERIFY_WITH_TIMEOUT(study().stored().info.isSigned(), 60'000);
}

void Desk::showTab(const QString& name) const {
    auto* side = window.scoreView()->findChild<QTabWidget*>();
    for (int tab = 0; tab < side->count(); ++tab)
        if (side->tabText(tab) == name && side->isTabVisible(tab)) {
            side->setCurrentIndex(tab);
            return;
        }
    QFAIL(qPrintable("There is no tab " + name));
}

void Desk::drag(Role role, Time from, Time to, Qt::KeyboardModifiers modifiers) const {
    for (const Pane which : {Pane::upper, Pane::lower}) {
        const SignalPane& pane = window.scoreView()->pane(which);
        const auto& leads = pane.pager().leads();
        const auto lead =
            std::ranges::find(leads, role, [](const ShownLead& shown) { return shown.row.role; });
        if (lead == leads.end())
            continue;
        const auto pointAt = [&](Time time) {
            return pane.mapTo(&window, QPointF(pane.rows().scale.xOf(time),
                                               pane.rows().row(lead - leads.begin()).center().y())
                                           .toPoint());
        };
        QVERIFY2(pane.rows().scale.range.overlaps({from, from}), "The drag starts off the page.");
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers, pointAt(from));
        QTest::mouseMove(window.windowHandle(), pointAt(to));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, modifiers, pointAt(to));
        return;
    }
    QFAIL(qPrintable("No row shows " + keyOf(role)));
}

StoredScoring Desk::stored() {
    if (!QTest::qWaitFor([this] { return workspace.store().unsavedEdits() == 0; }, 30'000))
        qFatal("The edits were not saved: %s", qPrintable(workspace.store().trouble()));
    const auto stored = CaseStore::open(workspace.databasePath()).and_then([this](const CaseStore& store) {
        return loadScoring(store, study().openCase(), study().stored().info);
    });
    if (!stored)
        qFatal("The scoring cannot be read back: %s", qPrintable(stored.error().message));
    return *stored;
}

QString Desk::visibleText() const {
    QStringList texts;
    for (const QLabel* label : window.findChildren<QLabel*>())
        if (label->isVisible())
            texts += label->text();
    return texts.join('\n');
}

void clickButton(QWidget& parent, const QString& text) {
    for (auto* button : parent.findChildren<QAbstractButton*>())
        if (button->text().startsWith(text) && button->isVisible()) {
            button->click();
            return;
        }
    QFAIL(qPrintable("There is no button " + text));
}

void inNextDialog(const std::function<void(QWidget&)>& action) {
    QTimer::singleShot(10, QApplication::instance(), [action] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && QTest::qWaitFor([&] { return QApplication::activeWindow() == dialog; })) {
            action(*dialog);
            dialog->close();
        } else {
            inNextDialog(action);
        }
    });
}

void inNextDialogs(std::vector<std::function<void(QWidget&)>> actions) {
    if (actions.empty())
        return;
    inNextDialog([actions](QWidget& dialog) {
        actions.front()(dialog);
        inNextDialogs({actions.begin() + 1, actions.end()});
    });
}

void pressReturn(QWidget& dialog) {
    QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
}

std::function<void(QWidget&)> typingPath(const QString& path) {
    return [path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY2(name != nullptr, qPrintable("No file is asked for in " + dialog.windowTitle()));
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

int commentUntilEnded(const QString& database, const QString& night) {
    Desk desk(database);
    if (!desk.open(night))
        return 1;
    desk.press("Ctrl+4");
    desk.find<QPlainTextEdit>("Comments")->setFocus();
    desk.press("W 1 2");
    QTimer typing;
    QObject::connect(&typing, &QTimer::timeout, [&] { desk.press("3 Backspace"); });
    typing.start(20);
    QTimer::singleShot(0, [] { std::cout << "typing\n" << std::flush; });
    return runUntilEnded(desk.window);
}

int labelUntilKilled(const QString& database, const QString& night) {
    Desk desk(database);
    if (!desk.open(night))
        return 1;
    int committed = 0;
    QObject::connect(&desk.study().saver(), &ScoringSaver::committed, &desk.window, [&] {
        std::cout << ++committed << '\n' << std::flush;
    });
    for (int round = 0; round < 8; ++round) {
        desk.press("W 1 2 3 R");
        QTest::qWait(15);
    }
    return QApplication::exec();
}

} // namespace nightscore::test
