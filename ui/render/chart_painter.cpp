#include "ui/render/chart_painter.h"

#include "ui/render/picture.h"
#include "ui/render/theme.h"

#include <cmath>

namespace nightscore {

namespace {

constexpr double chartRow = 24;
constexpr double chartTop = 64;
constexpr double chartLabelWidth = 160;

void paintPanel(QPainter& painter, const QRectF& box, const Experiment& experiment, const char* field,
                const QString& title) {
    const Theme theme = Theme::light();
    double lowest = 100;
    double highest = 0;
    for (const Trial& trial : experiment.trials) {
        lowest = std::fmin(lowest, 100 * trial.mean(field) - 1);
        highest = std::fmax(highest, 100 * trial.mean(field) + 1);
    }
    const auto xOf = [&](double percent) {
        return box.left() + (box.width() - 50) * (percent - lowest) / (highest - lowest);
    };
    drawLabel(painter, {box.left(), box.top() - chartRow, box.width(), chartRow}, title, theme.muted);
    double y = box.top() + chartRow / 2;
    for (const Trial& trial : experiment.trials) {
        const double mean = 100 * trial.mean(field);
        const double spread = std::fmax(0, 100 * trial.deviation(field));
        painter.fillRect(QRectF(box.left(), y, box.width() - 50, 1), theme.grid);
        painter.fillRect(QRectF(QPointF(xOf(mean - spread), y - 1), QPointF(xOf(mean + spread), y + 2)),
                         theme.accent);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawEllipse(QPointF(xOf(mean), y + 0.5), 4, 4);
        drawLabel(painter, {box.right() - 44, y - chartRow / 2, 44, chartRow}, QString::number(mean, 'f', 1),
                  theme.ink);
        y += chartRow;
    }
}

} // namespace

Result<> saveExperimentChart(const QString& path, const Experiment& experiment) {
    return savePicture(
        path, {920, int(chartTop + chartRow * double(experiment.trials.size()) + 12)},
        [&](QPainter& painter, const QRectF& box) {
            painter.setRenderHint(QPainter::Antialiasing);
            QRectF label(12, chartTop, chartLabelWidth - 24, chartRow);
            for (const Trial& trial : experiment.trials) {
                drawLabel(painter, label, trial.label, Theme::light().ink, Qt::AlignRight | Qt::AlignVCenter);
                label.translate(0, chartRow);
            }
            QRectF panel(chartLabelWidth, chartTop, (box.width() - chartLabelWidth) / 3 - 10, box.height());
            for (const auto& [field, title] :
                 {std::pair("/accuracy", Tr::tr("Accuracy (%)")),
                  {"/accuracy_near_transitions", Tr::tr("Near transitions")},
                  {"/accuracy_away_from_transitions", Tr::tr("Away from transitions")}}) {
                paintPanel(painter, panel, experiment, field, title);
                panel.translate(panel.width() + 10, 0);
            }
            painter.setFont(scaledFont(painter.font(), 1.2, true));
            drawLabel(painter, {12, 8, box.width(), chartRow}, experiment.title, Theme::light().ink);
        });
}

} // namespace nightscore
