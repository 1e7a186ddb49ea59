#include "ui/score/second_look.h"

#include "ui/common/widgets.h"

#include <QDialog>
#include <QTableView>

namespace nightscore {
namespace {

/// It leaves the keyboard to the page, so that a label can be mended as soon as it is shown.
class SecondLookList : public QDialog {
public:
    SecondLookList(QWidget& window, Study& study, std::vector<SecondLook> suspects)
        : QDialog(&window, Qt::Tool), study_(study), suspects_(std::move(suspects)) {
        setWindowTitle(Tr::tr("Second look"));
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_ShowWithoutActivating);
        auto* model = new RowsModel(
            {Tr::tr("Epoch"), Tr::tr("Time"), Tr::tr("Scored"), Tr::tr("Suggested")},
            [this](int row, int column) { return cellsOf(suspects_[row])[column]; }, this);
        model->reset([this] { return suspects_.size(); });
        QTableView* table = tableView(windowTitle(), model);
        table->resizeColumnsToContents();
        auto* column = new QVBoxLayout(this);
        column->addWidget(plainLabel(
            Tr::tr("Your other stages of this night speak against these. Click one to see its epoch."),
            true));
        column->addWidget(table);
        column->addWidget(button(Tr::tr("Close"), [this] { reject(); }));

        for (const auto chosen : {&QTableView::clicked, &QTableView::activated})
            connect(table, chosen, &study, [this, &window](const QModelIndex& index) {
                study_.moveTo(suspects_[index.row()].epoch);
                window.activateWindow();
            });
        connect(&study, &Study::scoringChanged, this, [table] { table->viewport()->update(); });
        connect(&study, &Study::wentBlind, this, &QDialog::reject);
        const int line = fontMetrics().height();
        resize(26 * line, 24 * line);
        move(window.geometry().bottomRight() - QPoint(width() + line / 2, height() + 3 * line));
    }

private:
    QStringList cellsOf(const SecondLook& look) const {
        return {QString::number(numberOf(look.epoch)),
                study_.recording()->start().textAt(onsetOf(look.epoch)),
                nameOf(study_.scoring().labels[look.epoch].stage), nameOf(look.suggested)};
    }

    Study& study_;
    std::vector<SecondLook> suspects_;
};

Walk walkThrough(const std::vector<SecondLook>& suspects) {
    Walk walk;
    for (const SecondLook& look : suspects)
        walk.stops.push_back(
            {.time = onsetOf(look.epoch),
             .text = Tr::tr("Your other stages speak for %1 here.").arg(nameOf(look.suggested))});
    return walk;
}

} // namespace

void showSecondLook(QWidget& window, Workspace& workspace) {
    Study& study = *workspace.study();

    workspace.analysis()->takeSecondLook([&window, &study](const std::vector<SecondLook>& suspects) {
        for (QDialog* dialog : window.findChildren<QDialog*>())
            if (dynamic_cast<SecondLookList*>(dialog) != nullptr)
                dialog->reject();

        study.messages().hint(Tr::tr("Stages that deserve a second look: %1").arg(suspects.size()));
        if (suspects.empty())
            return;
        study.setWalk(walkThrough(suspects));
        (new SecondLookList(window, study, suspects))->show();
    });
}

} // namespace nightscore
