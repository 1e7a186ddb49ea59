#include "ui/cohort/measure_page.h"

#include "ui/render/cohort_measure.h"

#include <QScrollArea>

namespace nightscore {

MeasurePage::MeasurePage(std::shared_ptr<const CohortOverview> cohort, std::vector<MeasureTable> tables,
                         CohortSheet* sheet)
    : cohort_(std::move(cohort)), tables_(std::move(tables)), sheet_(sheet) {
    for (const MeasureTable& table : tables_)
        table_->addItem(table.spec.name);
    for (const Column& column : tables_.front().spec.columns)
        if (!column.covariate.isEmpty())
            against_->addItem(column.covariate, column.covariate);
    QBoxLayout* choices = boxOf(QBoxLayout::LeftToRight, {});
    for (QComboBox* box : {table_, measure_, stage_, channel_, against_})
        addNamed(choices, box);
    choices->addStretch(1);
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(sheet_);
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {method_, area});
    column->insertLayout(0, choices);
    column->setContentsMargins(6, 6, 6, 6);
    setLayout(column);
    takeTable();
}

void MeasurePage::takeTable() {
    const MeasureTable& table = tables_[table_->currentIndex()];
    for (QComboBox* box : {measure_, stage_, channel_})
        box->clear();
    for (const Column& column : table.measures())
        measure_->addItem(column.name, column.method);
    for (const char* usual : {"tst_min", "exponent", "strength", "rmssd_ms"})
        measure_->setCurrentText(usual);
    const QStringList stages = table.valuesOf("stage");
    for (const Stage stage : scoredStages)
        if (stages.contains(nameOf(stage)))
            stage_->addItem(nameOf(stage));
    stage_->setCurrentText(nameOf(Stage::n2));
    channel_->addItem(Tr::tr("First lead"));
    for (const QString& channel : table.valuesOf("channel"))
        channel_->addItem(fromTextCell(channel), channel);
    stage_->setEnabled(stage_->count() > 0);
    channel_->setEnabled(channel_->count() > 1);
    plot();
}

void MeasurePage::plot() {
    method_->setText(measure_->currentData().toString().remove('`') + ". " +
                     Tr::tr("A subject counts once, by the mean of their nights."));
    sheet_->show({measurePanel(tables_[table_->currentIndex()],
                               {.column = measure_->currentText(),
                                .stage = stage_->currentText(),
                                .channel = channel_->currentData().toString(),
                                .against = against_->currentData().toString()},
                               *cohort_)});
}

} // namespace nightscore
