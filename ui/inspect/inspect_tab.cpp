#include "ui/inspect/inspect_tab.h"

#include "ui/common/dialogs.h"

namespace nightscore {

InspectTab::InspectTab(Inspection inspection, const QString& title, const QString& purpose)
    : inspection_(std::move(inspection)), purpose_(purpose) {
    say({});
    setAccessibleName(title);
    QPushButton* exportButton = button(Tr::tr("Export"), [] {});
    exportButton->setMenu(exports_);
    offerTable(Tr::tr("Numbers as CSV…"), [this] { return table(); });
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

void InspectTab::offerTable(const QString& title, const std::function<QByteArray()>& bytes) {
    exports_->addAction(title, [this, bytes] {
        saveBytes(inspection_.workspace, askSavePath(this, stemOf(study()), {"CSV (*.csv)"}),
                  [table = bytes()](const Progress&) { return table; });
    });
}

void InspectTab::offerPicture(const QString& name,
                              const std::function<Result<>(const QString&, const FigureFrame&)>& save) {
    exports_->addAction(Tr::tr("Picture: %1…").arg(name), [this, name, save] {
        FormDialog dialog(this, Tr::tr("Size of the picture"));
        const QSpinBox* width =
            dialog.add(spinBox(Tr::tr("Width (96 to the inch)"), 320, 4000, figureSize_.width()));
        const QSpinBox* height = dialog.add(spinBox(Tr::tr("Height"), 240, 4000, figureSize_.height()));
        if (!dialog.run())
            return;
        figureSize_ = {width->value(), height->value()};
        const QString models = modelNames();
        const FigureFrame frame{.size = figureSize_,
                                .title = models.isEmpty() ? name : name + "  ·  " + models,
                                .legend = legendOf(name)};
        if (const QString path = askSavePath(this, stemOf(study()), pictureFilters()); !path.isEmpty())
            tellOfSaving(inspection_.workspace, path, save(path, frame));
    });
}

void InspectTab::offerModels(QComboBox& box, const QStringList& heads,
                             const std::function<bool(const Staging&)>& isFit) {
    const auto& staged = inspection_.analysis.staging();
    const QString title = staged && isFit(*staged) ? staged->title() : QString();
    if (std::exchange(offeredModel_, title) == title && box.count() > 0)
        return;
    box.clear();
    box.addItems(heads.contains(title) || title.isEmpty() ? heads : QStringList{title} + heads);
    box.setCurrentText(title.isEmpty() ? inspection_.workspace.preferences().head : title);
}

QString figureNameOf(const Staging* run) {
    return run != nullptr ? run->title() + ' ' + run->modelVersion : QString();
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
