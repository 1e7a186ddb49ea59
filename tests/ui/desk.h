#pragma once

#include "tests/support/lab.h"
#include "ui/window/main_window.h"

namespace nightscore::test {

/// The real window on a night, worked through the window system as a user works it.
struct Desk {
    explicit Desk(const QString& database = scratch("cases.db"));

    /// Waits until the night is staged and its page is drawn.
    bool open(const QString& path = syntheticNight());
    bool waitForPage() const;
    Study& study() const { return *workspace.study(); }
    void press(const QString& keys) const;
    /// A command of the menus, by its name in the keymap.
    void trigger(const char* command) const;
    bool waitForReport() const;
    /// As the scorer, over any open point.
    void sign() const;
    /// Chooses a tab beside the page.
    void showTab(const QString& name) const;
    /// Along the row of the first lead with that role, between two moments.
    void drag(Role role, Time from, Time to, Qt::KeyboardModifiers modifiers = {}) const;
    /// Once all edits are on disk. It ends the test program if they cannot be read back.
    StoredScoring stored();
    /// The texts of all labels that are seen.
    QString visibleText() const;

    template <class Widget>
    Widget* find(const QString& name) const {
        // Qt itself finds only classes that have Q_OBJECT.
        for (QWidget* widget : window.findChildren<QWidget*>())
            if (auto* wanted = dynamic_cast<Widget*>(widget);
                wanted != nullptr && widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text") == name))
                return wanted;
        return nullptr;
    }

    Workspace workspace;
    MainWindow window{workspace};
};

/// The first that is seen and whose text begins so.
void clickButton(QWidget& parent, const QString& text);

/// Runs `action` on the next modal dialog, once it is shown, and then closes it.
void inNextDialog(const std::function<void(QWidget&)>& action);

/// The same for dialogs that follow one another.
void inNextDialogs(std::vector<std::function<void(QWidget&)>> actions);
void pressReturn(QWidget& dialog);
/// Answers a file dialog.
std::function<void(QWidget&)> typingPath(const QString& path);

/// What the program of the kill test does: labels epochs by key, and prints how many are committed.
int labelUntilKilled(const QString& database, const QString& night);
/// The same for a growing recording: labels each epoch as it comes, and prints it with its stage once that is
/// stored.
int followUntilKilled(const QString& database, const QString& night);
/// The same for the system's request to end: types a comment, prints a line, and never pauses in its typing.
int commentUntilEnded(const QString& database, const QString& night);

} // namespace nightscore::test
