#include "ui/inspect/inspect_tab.h"

#include "ui/common/dialogs.h"

namespace nightscore {

InspectTab::InspectTab(Inspection inspection, const QString& title) : inspection_(std::move(inspection)) {
    setAccessibleName(title);
    QPushButton* exportButton = button(Tr::tr("Export"), [] {});
    exportButton->setMenu(exports_);
    exports_->addAction(Tr::tr("Numbers as CSV…"), [this] {
        saveBytes(inspection_.workspace, askSavePath(this, stemOf(study()), {"CSV (*.csv)"}),
                  [bytes = table()](const Progress&) { return bytes; });
    });
    QBoxLayout* top = boxOf(QBoxLayout::LeftToRight, {nullptr, exportButton});
    top->insertLayout(0, controls_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(caption_);
    column->addLayout(body_, 1);
    connect(&study(), &Study::scoringChanged, this, &LazyWidget::invalidate);
    connect(&inspection_.runs, &HeadRuns::changed, this, &LazyWidget::invalidate);
}

void InspectTab::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        invalidate();
}

void InspectTab::offerPicture(const QString& name, const std::function<Result<>(const QString&)>& save) {
    exports_->addAction(Tr::tr("Picture: %1…").arg(name), [this, save] {
        if (const QString path = askSavePath(this, stemOf(study()), pictureFilters()); !path.isEmpty())
            tellOfSaving(inspection_.workspace, path, save(path));
    });
}

NightCanvas* InspectTab::nightCanvas(const QString& name) {
    auto* canvas = new NightCanvas(study(), 9);
    canvas->setAccessibleName(name);
    return exportable(canvas);
}

void InspectTab::addStepButtons() {
    controls_->addWidget(button(Tr::tr("Previous"), [this] { study().walk(false); }));
    controls_->addWidget(button(Tr::tr("Next"), [this] { study().walk(true); }));
    controls_->addWidget(button(Tr::tr("Show signals"), inspection_.showSignals));
}

std::vector<NightCanvas::Row> namedHypnogramRows(const QString& name, const Hypnogram& stages,
                                                 const std::function<QColor(Epoch)>& markAt) {
    return {
        {1,
         [name, markAt, end = stages.endEpoch()](const NightPainter& night, NightPainter::Lane lane) {
             night.title(lane, name, night.theme().ink);
             if (markAt)
                 night.band({lane.top + lane.height / 4, lane.height * 0.75}, end, markAt);
         }},
        {5, [stages](const NightPainter& night, NightPainter::Lane lane) { night.hypnogram(lane, stages); }}};
}

} // namespace nightscore
