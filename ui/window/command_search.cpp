#include "ui/window/command_search.h"

#include "ui/common/dialogs.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>

namespace nightscore {
namespace {

/// The arrows move through the list while the words are typed.
class SearchField final : public QLineEdit {
public:
    explicit SearchField(QWidget& list) : list_(list) {}

private:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            QCoreApplication::sendEvent(&list_, event);
        else
            QLineEdit::keyPressEvent(event);
    }

    QWidget& list_;
};

} // namespace

void searchCommands(QWidget* parent, const Keymap& keymap) {
    FormDialog dialog(parent, Tr::tr("Find a command"), Tr::tr("Run"));
    std::vector<const Keymap::Command*> found;
    auto* model = new RowsModel(
        {Tr::tr("Command"), Tr::tr("Keys"), Tr::tr("Menu")},
        [&found](int row, int column) {
            const QAction& action = *found[row]->action;
            return QStringList{action.iconText(), action.shortcut().toString(QKeySequence::NativeText),
                               found[row]->group}[column];
        },
        &dialog);
    QTableView* table = tableView(Tr::tr("Commands"), model);
    sayWhenEmpty(*table, Tr::tr("No command has these words. Some need an open night."));
    auto* field = dialog.add(new SearchField(*table), Tr::tr("Search"));
    const int line = dialog.fontMetrics().height();
    dialog.addWide(table)->setMinimumSize(42 * line, 20 * line);
    table->setColumnWidth(0, 22 * line);
    table->setColumnWidth(1, 8 * line);
    const auto filter = [&] {
        model->reset([&] {
            found.clear();
            const QStringList words = field->text().split(' ', Qt::SkipEmptyParts);
            for (const Keymap::Command& command : keymap.commands())
                if (const QString text = command.action->iconText() + ' ' + command.group;
                    command.action->isEnabled() && std::ranges::all_of(words, [&](const QString& word) {
                        return text.contains(word, Qt::CaseInsensitive);
                    }))
                    found.push_back(&command);
            return found.size();
        });
        table->selectRow(0);
    };
    QObject::connect(field, &QLineEdit::textChanged, &dialog, filter);
    QObject::connect(table, &QTableView::doubleClicked, &dialog, &QDialog::accept);
    filter();
    if (dialog.run() && table->currentIndex().isValid())
        found[table->currentIndex().row()]->action->trigger();
}

} // namespace nightscore
