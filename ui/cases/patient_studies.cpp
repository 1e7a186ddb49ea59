#include "ui/cases/patient_studies.h"

#include "core/night/report/standing.h"
#include "ui/common/dialogs.h"
#include "ui/render/night_overview.h"
#include "ui/render/picture.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace nightscore {
namespace {

constexpr auto comparedFigures = std::to_array<FigureKey>(
    {"ahi", "rei", "obstructive_ahi", "central_ahi", "odi_3", "spo2_lowest", "spo2_88_or_less_min", "tst_min",
     "monitoring_min", "sleep_efficiency", "sleep_latency_min", "rem_latency_min", "arousal_index",
     "plms_index", "mean_sleep_latency_min", "soremps"});

/// The hypnogram, or for a home test its SpO2.
QPixmap thumbnailOf(const Report& report, QSize size, double pixelRatio) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Theme::light().paper);
    QPainter painter(&picture);
    painter.setFont(pictureFont(9));
    const ScoringDocument& scoring = report.input.scoring;
    const Time length = std::max(epochLength, onsetOf(scoring.stages.endEpoch()));
    constexpr double margin = 52;
    if (report.type().isStaged())
        paintStages(painter, QRectF({}, size), scoring.stages, scoring.start, length);
    else if (const auto& spo2 = report.input.trends.spo2)
        NightPainter(painter, Theme::light(), {{{}, length}, margin, size.width() - margin}, 0)
            .oxygen({4, size.height() - 8.0}, *spo2);
    return picture;
}

void fillStudies(QStandardItemModel& model, const std::vector<Report>& reports, QSize thumbnail,
                 double pixelRatio) {
    const auto addRow = [&](const QString& title, const std::function<QVariant(const Report&)>& cell,
                            int role = Qt::DisplayRole) {
        QList<QStandardItem*> row{new QStandardItem(title)};
        for (const Report& report : reports)
            row.emplace_back(new QStandardItem)->setData(cell(report), role);
        model.appendRow(row);
    };
    addRow(
        {}, [&](const Report& report) { return thumbnailOf(report, thumbnail, pixelRatio); },
        Qt::DecorationRole);
    addRow(Tr::tr("Status"), [](const Report& report) { return titleOf(standingOf(report)); });
    addRow(Tr::tr("Result"), &Report::headline);
    addRow(Tr::tr("Hypopnea rule"), [](const Report& report) {
        return report.type().hasIndices() ? titleOf(report.hypopneaRule) : QString();
    });
    addRow(Tr::tr("BMI (kg/m²)"),
           [](const Report& report) { return Figure{.value = report.input.details.bmi()}.text(); });
    addRow(Tr::tr("Epworth score"), [](const Report& report) {
        return Figure{.value = report.input.details.epworth, .decimals = 0}.text();
    });
    for (const FigureKey key : comparedFigures) {
        const auto having = std::ranges::find_if(
            reports, [key](const Report& report) { return report.figure(key).value.has_value(); });
        if (having != reports.end())
            addRow(having->figure(key).title,
                   [key](const Report& report) { return report.figure(key).text(); });
    }
    QStringList headings{QString()};
    for (const Report& report : reports)
        headings +=
            (report.input.scoring.start.date.toString(Qt::ISODate) + "  " + Tr::tr(report.type().shortTitle))
                .trimmed();
    model.setHorizontalHeaderLabels(headings);
}

} // namespace

void showPatientsStudies(QWidget* parent, Workspace& workspace, const Case& theCase) {
    FormDialog dialog(parent, Tr::tr("The patient's studies"));
    const int line = dialog.fontMetrics().height();
    const QSize thumbnail(15 * line, 5 * line);
    dialog.buttons().button(QDialogButtonBox::Cancel)->hide();
    QLabel* heading = dialog.addWide(plainLabel(Tr::tr("Reading the studies…"), true));
    auto* model = new QStandardItemModel(&dialog);
    QTableView* table = dialog.addWide(tableView(dialog.windowTitle(), model));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setMinimumSize(70 * line, 32 * line);
    Job reading;
    reading.start(workspace.cases().patientsReportsReader(theCase),
                  [&](const Result<std::vector<Report>>& reports) {
                      if (!reports) {
                          heading->setText(reports.error().message);
                          return;
                      }
                      heading->setText(patientLine(theCase.patient, {}).section("  ·  ", 0, -2));
                      fillStudies(*model, *reports, thumbnail, dialog.devicePixelRatioF());
                      table->setRowHeight(0, thumbnail.height() + 4);
                      table->resizeColumnsToContents();
                  });
    dialog.run();
}

} // namespace nightscore
