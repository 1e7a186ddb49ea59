#pragma once

#include "core/base/common/result.h"

#include <QAction>
#include <QMenu>

#include <functional>

namespace nightscore {

/// Every command of the window, with keys that the user can change.
class Keymap : public QObject {
public:
    /// When a command can be used.
    enum class Scope : std::uint8_t { always, study, page };

    struct Command {
        /// In the settings file.
        QString id;
        Scope scope;
        QAction* action;
        QList<QKeySequence> usualKeys;
        QString group;
    };

    explicit Keymap(QWidget& window);

    /// `keys` are separated by "; ". A command acts once however long its key is held, unless its action is
    /// told otherwise.
    QAction* add(QMenu* menu, Scope scope, const QString& id, const QString& title, const QString& keys,
                 const std::function<void()>& run);
    const std::vector<Command>& commands() const { return commands_; }
    /// It must have been added.
    QAction* action(const QString& id) const;
    /// One list for each command. Refuses a key that two commands would share.
    Result<> assign(const std::vector<QList<QKeySequence>>& keys);
    void allowUpTo(Scope scope);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QWidget& window_;
    std::vector<Command> commands_;
};

} // namespace nightscore
