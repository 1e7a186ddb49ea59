#include "ui/common/keymap.h"

#include "core/base/system/system.h"
#include "core/desk/preferences.h"

#include <QApplication>
#include <QKeyEvent>

namespace nightscore {

namespace {

/// The digit that a key stands for where the layout gives something else: on AZERTY's top row, or in full
/// width.
std::optional<int> hiddenDigitOf(const QKeyEvent& key) {
    if ((key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9) || key.modifiers() != Qt::NoModifier)
        return {};
    if (key.text().size() == 1 && key.text().front().isDigit())
        return key.text().front().digitValue();
    const quint32 place = key.nativeScanCode() - os::scanCodeOfKeyOne();
    return place < 10 ? std::optional(int(place + 1) % 10) : std::nullopt;
}

} // namespace

Keymap::Keymap(QWidget& window) : window_(window) {
    QCoreApplication::instance()->installEventFilter(this);
}

QAction* Keymap::add(QMenu* menu, Scope scope, const QString& id, const QString& title, const QString& keys,
                     const std::function<void()>& run) {
    QAction* action = menu->addAction(title);
    action->setObjectName(id);
    action->setAutoRepeat(false);
    const auto listOf = [](const QString& text) {
        return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
    };
    action->setShortcuts(listOf(SettingsFile().value("keys/" + id, keys).toString()));
    connect(action, &QAction::triggered, this, run);
    window_.addAction(action);
    commands_.push_back({id, scope, action, listOf(keys), menu->title().remove('&')});
    return action;
}

QAction* Keymap::action(const QString& id) const {
    const auto found = std::ranges::find(commands_, id, &Command::id);
    assert(found != commands_.end());
    return found->action;
}

Result<> Keymap::assign(const std::vector<QList<QKeySequence>>& keys) {
    std::map<QKeySequence, QString> owners;
    for (std::size_t i = 0; i < commands_.size(); ++i)
        for (const QKeySequence& key : keys[i])
            if (const auto [owner, isNew] = owners.emplace(key, commands_[i].action->iconText()); !isNew)
                return fail(Tr::tr("%1 is the key of both \"%2\" and \"%3\".")
                                .arg(key.toString(QKeySequence::NativeText), owner->second,
                                     commands_[i].action->iconText()));
    SettingsFile file;
    for (std::size_t i = 0; i < commands_.size(); ++i) {
        commands_[i].action->setShortcuts(keys[i]);
        if (keys[i] == commands_[i].usualKeys)
            file.remove("keys/" + commands_[i].id);
        else
            file.setValue("keys/" + commands_[i].id, QKeySequence::listToString(keys[i]));
    }
    return {};
}

void Keymap::allowUpTo(Scope scope) {
    for (const Command& command : commands_)
        command.action->setEnabled(command.scope <= scope);
}

bool Keymap::eventFilter(QObject* target, QEvent* event) {
    // A drop-down list closes on Return before shortcuts are tried, and the key would then accept a stage.
    if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() != nullptr)
        event->accept();
    const auto* widget = event->type() == QEvent::KeyPress ? qobject_cast<QWidget*>(target) : nullptr;
    if (widget == nullptr || widget->window() != &window_ || widget->testAttribute(Qt::WA_InputMethodEnabled))
        return false;
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const auto digit = hiddenDigitOf(*key);
    if (!digit)
        return false;
    const auto command =
        std::ranges::find_if(commands_, [wanted = QKeySequence(Qt::Key_0 + *digit)](const Command& one) {
            return one.action->isEnabled() && one.action->shortcuts().contains(wanted);
        });
    if (command != commands_.end() && (!key->isAutoRepeat() || command->action->autoRepeat()))
        command->action->trigger();
    return command != commands_.end();
}

} // namespace nightscore
