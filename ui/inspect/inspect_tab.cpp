#include "ui/inspect/inspect_tab.h"

#include "core/night/scoring/parameters.h"
#include "ui/common/dialogs.h"
#include "ui/inspect/figure_dialog.h"

namespace nightscore {

InspectTab::InspectTab(Inspection inspection, const QString& title, const QString& purpose)
    : inspection_(std::move(inspection)), purpose_(purpose),
      lanes_(new LaneBoard(study(), Tr::tr("Along the night"))), board_(new PanelBoard(Tr::tr("Plots"))) {
    setAccessibleName(title);
    QPushButton* exportButton = button(Tr::tr("Export"), [] {});
    exportButton->setMenu(exports_);
    exports_->addAction(Tr::tr("Figure…"),
                        [this] { exportFigure(this, inspection_.workspace, stemOf(study()), figure()); });
    offerTable(Tr::tr("Numbers as CSV…"), [this] { return table(); });
    QBoxLayout* top = boxOf(QBoxLayout::LeftToRight, {nullptr, exportButton});
    top->insertLayout(0, controls_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(caption_);
    column->addLayout(body_, 1);
    say({});
    connect(&study(), &Study::scoringChanged, this, &LazyWidget::invalidate);
    connect(&inspection_.runs, &HeadRuns::changed, this, &LazyWidget::invalidate);
}

FigurePanels InspectTab::figure() const {
    FigurePanels panels = lanes_->panels();
    panels.insert(panels.end(), board_->panels().begin(), board_->panels().end());
    return panels;
}

void InspectTab::say(const QString& caption) {
    caption_->setText((purpose_ + ' ' + caption).trimmed());
    caption_->setHidden(caption_->text().isEmpty());
}

EpochRange InspectTab::inBed() const {
    return timeInBedOf(study().hypnogram(), study().events()).epochs;
}

void InspectTab::showEvent(QShowEvent* event) {
    invalidate();
    LazyWidget::showEvent(event);
}

void InspectTab::offerTable(const QString& title, const std::function<QByteArray()>& bytes) {
    exports_->addAction(title, [this, bytes] {
        saveBytes(inspection_.workspace, askSavePath(this, stemOf(study()), {"CSV (*.csv)"}),
                  [table = bytes()](const Progress&) { return table; });
    });
}

QString InspectTab::offerModels(QComboBox& box, const QStringList& names) {
    const QString staged = inspection_.runs.stagedTitle();
    const bool isNew = std::exchange(offeredModel_, staged) != staged || box.count() == 0;
    if (isNew || box.count() != names.size()) {
        const QString usual = staged.isEmpty() ? inspection_.workspace.preferences().head : staged;
        const QString chosen = isNew ? usual : box.currentData().toString();
        box.clear();
        for (const QString& name : names)
            box.addItem(titleOfMember(name), name);
        box.setCurrentIndex(std::max(0, box.findData(chosen)));
    }
    return box.currentData().toString();
}

void InspectTab::addStepButtons() {
    controls_->addWidget(button(Tr::tr("Previous"), [this] { study().walk(false); }));
    controls_->addWidget(button(Tr::tr("Next"), [this] { study().walk(true); }));
}

} // namespace nightscore
