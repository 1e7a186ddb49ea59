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

/// Percent reviewed from the left, and percent agreement from the bottom up to 100.
struct ReviewAxes {
    static constexpr int percentPerLine = 5;
    QRectF box;
    int mostReviewed = percentPerLine;
    int leastAgreement = 100 - percentPerLine;

    void makeRoomFor(const ReviewCurve& curve) {
        for (const ReviewCurve::Point& point : curve.points) {
            const auto right = int(std::ceil(100 * point.outcome.share() / percentPerLine));
            const auto bottom = int(std::floor(100 * point.outcome.agreement() / percentPerLine));
            mostReviewed = std::max(mostReviewed, right * percentPerLine);
            leastAgreement = std::min(leastAgreement, bottom * percentPerLine);
        }
    }
    double xOf(double reviewed) const { return box.left() + box.width() * reviewed / mostReviewed; }
    double yOf(double agreement) const {
        return box.top() + box.height() * (100 - agreement) / (100 - leastAgreement);
    }
};

void paintReviewGrid(QPainter& painter, const ReviewAxes& axes) {
    constexpr double numberWidth = 40;
    const Theme theme = Theme::light();
    const QRectF& box = axes.box;
    for (int percent = 0; percent <= axes.mostReviewed; percent += ReviewAxes::percentPerLine) {
        painter.fillRect(QRectF(axes.xOf(percent), box.top(), 1, box.height()), theme.grid);
        drawLabel(painter, {axes.xOf(percent) - numberWidth / 2, box.bottom(), numberWidth, chartRow},
                  QString::number(percent), theme.muted, Qt::AlignCenter);
    }
    for (int percent = axes.leastAgreement; percent <= 100; percent += ReviewAxes::percentPerLine) {
        painter.fillRect(QRectF(box.left(), axes.yOf(percent), box.width(), 1), theme.grid);
        drawLabel(painter,
                  {box.left() - numberWidth, axes.yOf(percent) - chartRow / 2, numberWidth, chartRow},
                  QString::number(percent), theme.muted, Qt::AlignCenter);
    }
    drawLabel(painter, {box.left(), box.top() - chartRow, box.width(), chartRow}, Tr::tr("Agreement (%)"),
              theme.muted);
    drawLabel(painter, {box.left(), box.bottom() + chartRow, box.width(), chartRow},
              Tr::tr("Epochs reviewed (%)"), theme.muted, Qt::AlignCenter);
}

void paintReviewCurve(QPainter& painter, const ReviewAxes& axes, const ReviewCurve& curve,
                      const QString& name, const QColor& colour) {
    QPolygonF line;
    for (const ReviewCurve::Point& point : curve.points)
        line << QPointF(axes.xOf(100 * point.outcome.share()), axes.yOf(100 * point.outcome.agreement()));
    if (line.isEmpty())
        return;
    painter.setPen(QPen(colour, 2));
    painter.setBrush(colour);
    painter.drawPolyline(line);
    for (const QPointF& point : line)
        painter.drawEllipse(point, 2, 2);
    drawLabel(painter,
              {line.back() + QPointF(chartRow / 2, -chartRow / 2), QSizeF(chartLabelWidth, chartRow)}, name,
              colour);
}

} // namespace

Result<> saveReviewChart(const QString& path, const ReviewCurves& curves) {
    return savePicture(path, {720, 480}, [&](QPainter& painter, const QRectF& box) {
        const Theme theme = Theme::light();
        ReviewAxes axes{.box = box.adjusted(2 * chartRow, chartTop, -4 * chartRow, -chartTop)};
        axes.makeRoomFor(curves.fixed);
        axes.makeRoomFor(curves.learning);
        paintReviewGrid(painter, axes);
        painter.setRenderHint(QPainter::Antialiasing);
        paintReviewCurve(painter, axes, curves.fixed, Tr::tr("fixed"), theme.muted);
        paintReviewCurve(painter, axes, curves.learning, Tr::tr("learning"), theme.accent);
        painter.setFont(scaledFont(painter.font(), 1.2, true));
        drawLabel(painter, {12, 8, box.width(), chartRow},
                  Tr::tr("Review by a simulated scorer. Nights: %1").arg(curves.nights), theme.ink);
    });
}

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
