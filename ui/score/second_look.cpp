#include "ui/score/second_look.h"

#include "ui/common/widgets.h"

#include <QDialog>
#include <QTableView>

namespace nightscore {
namespace {

/// It leaves the keyboard to the page, so that a label can be mended as soon as it is shown.
class SecondLookList : public QDialog {
public:
    SecondLookList(QWidget& window, Study& study, std::vector<SecondLook> doubted)
        : QDialog(&window, Qt::Tool), study_(study), doubted_(std::move(doubted)) {
        setWindowTitle(Tr::tr("Second look"));
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_ShowWithoutActivating);
        auto* model = new RowsModel(
            {Tr::tr("Epoch"), Tr::tr("Time"), Tr::tr("Scored"), Tr::tr("Suggested")},
            [this](int row, int column) { return cellsOf(doubted_[row])[column]; }, this);
        model->reset([this] { return doubted_.size(); });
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
                study_.moveTo(doubted_[index.row()].epoch);
                window.activateWindow();
            });
        connect(&study, &Study::scoringChanged, this, [this, table] {
            if (study_.sight() == Sight::blind)
                reject();
            table->viewport()->update();
        });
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
    std::vector<SecondLook> doubted_;
};

Walk walkThrough(const std::vector<SecondLook>& doubted) {
    Walk walk;
    for (const SecondLook& look : doubted)
        walk.stops.push_back(
            {.time = onsetOf(look.epoch),
             .text = Tr::tr("Your other stages speak for %1 here.").arg(nameOf(look.suggested))});
    return walk;
}

} // namespace

void showSecondLook(QWidget& window, Workspace& workspace) {
    Study& study = *workspace.study();
    if (study.sight() == Sight::blind) {
        emit study.hint(Tr::tr("Leave blind scoring to take a second look."));
        return;
    }
    workspace.analysis()->takeSecondLook([&window, &study](const std::vector<SecondLook>& doubted) {
        for (QDialog* dialog : window.findChildren<QDialog*>())
            if (dynamic_cast<SecondLookList*>(dialog) != nullptr)
                dialog->reject();
        if (study.sight() == Sight::blind)
            return;
        emit study.hint(Tr::tr("Stages that deserve a second look: %1").arg(doubted.size()));
        if (doubted.empty())
            return;
        study.setWalk(walkThrough(doubted));
        (new SecondLookList(window, study, doubted))->show();
    });
}

} // namespace nightscore
