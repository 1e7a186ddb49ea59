#include "ui/score/overview_rows.h"

#include "core/base/common/settings_file.h"
#include "ui/common/dialogs.h"

#include <QListWidget>

namespace nightscore {
namespace {

constexpr const char* rowsKey = "layout/overview_rows";
constexpr int rowKeyRole = Qt::UserRole;
constexpr int rowLinesRole = Qt::UserRole + 1;
constexpr double fewestLines = 0.7;
constexpr double mostLines = 12;

} // namespace

RowChoices savedRowChoices(const RowChoices& usual) {
    RowChoices choices;
    RowChoices rest = usual;
    // Each is key=lines, and negative while it is hidden.
    for (const QString& entry : SettingsFile().value(rowsKey).toString().split(' ')) {
        const auto known = std::ranges::find(rest, entry.section('=', 0, 0), &RowChoice::key);
        if (known == rest.end())
            continue;
        const double lines = entry.section('=', 1).toDouble();
        choices.push_back({.key = known->key,
                           .title = known->title,
                           .lines = std::fmin(mostLines, std::fmax(fewestLines, std::abs(lines))),
                           .isShown = lines > 0});
        rest.erase(known);
    }
    if (!choices.empty())
        choices.insert(choices.end(), rest.begin(), rest.end());
    return choices;
}

bool editRowChoices(QWidget* parent, const RowChoices& choices) {
    FormDialog dialog(parent, Tr::tr("Rows of the overview"));
    dialog.addWide(mutedLabel(Tr::tr("A row shows where the night has something for it. Drag the overview's "
                                     "lower edge to give it more room."),
                              true));
    auto* list = dialog.addWide(new QListWidget);
    list->setAccessibleName(dialog.windowTitle());
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setMinimumSize(24 * dialog.fontMetrics().height(), 20 * dialog.fontMetrics().height());
    for (const RowChoice& choice : choices) {
        auto* item = new QListWidgetItem(choice.title, list);
        item->setCheckState(choice.isShown ? Qt::Checked : Qt::Unchecked);
        item->setData(rowKeyRole, choice.key);
        item->setData(rowLinesRole, choice.lines);
    }
    QDoubleSpinBox* lines = dialog.add(numberBox(Tr::tr("Height, in lines"), fewestLines, mostLines, 1));
    QObject::connect(list, &QListWidget::currentItemChanged, lines, [lines](const QListWidgetItem* item) {
        if (const QSignalBlocker quiet(lines); item != nullptr)
            lines->setValue(item->data(rowLinesRole).toDouble());
    });
    QObject::connect(lines, &QDoubleSpinBox::valueChanged, list,
                     [list](double value) { list->currentItem()->setData(rowLinesRole, value); });
    list->setCurrentRow(0);
    for (const int by : {-1, 1})
        dialog.buttons().addButton(moveButton(*list, by), QDialogButtonBox::ActionRole);
    QObject::connect(dialog.buttons().addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked,
                     &dialog, [&] {
                         list->clear();
                         dialog.accept();
                     });
    if (!dialog.run())
        return false;
    QStringList entries;
    for (int row = 0; row < list->count(); ++row) {
        const QListWidgetItem& item = *list->item(row);
        entries +=
            item.data(rowKeyRole).toString() + '=' +
            QString::number(item.data(rowLinesRole).toDouble() * (item.checkState() == Qt::Checked ? 1 : -1));
    }
    SettingsFile().setValue(rowsKey, entries.join(' '));
    return true;
}

} // namespace nightscore
