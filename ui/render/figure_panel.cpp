#include "ui/render/figure_panel.h"

#include "core/base/common/result.h"

#include <QLocale>

#include <cmath>

namespace nightscore {
namespace {

constexpr double panelGutter = 20;
constexpr double markWidth = 18;
constexpr double markGap = 4;
constexpr double entryGap = 10;

double markWidthOf(const Mark& mark) {
    using enum Mark::Shape;
    if (mark.shape == ramp)
        return 3 * markWidth;
    return mark.shape == line ? markWidth : markWidth / 2;
}

double entryWidthOf(const Mark& mark, const QFontMetricsF& metrics) {
    return markWidthOf(mark) + markGap + metrics.horizontalAdvance(mark.text) + entryGap;
}

/// From the top left. None is wider than the whole.
std::vector<QRectF> placesOf(const Legend& legend, double width, const QFontMetricsF& metrics) {
    std::vector<QRectF> places;
    QPointF next;
    for (const Mark& mark : legend) {
        const double own = std::min(width + entryGap, entryWidthOf(mark, metrics));
        if (next.x() + own - entryGap > width + 1)
            next = {0, next.y() + metrics.height()};
        places.emplace_back(next, QSizeF(own, metrics.height()));
        next.rx() += own;
    }
    return places;
}

void paintKey(QPainter& painter, const QRectF& box, const Mark& mark, const Theme& theme) {
    constexpr int rampSteps = 18;
    const QRectF swatch(box.left(), box.center().y() - markWidth / 4, box.width(), markWidth / 2);
    switch (mark.shape) {
    case Mark::Shape::block: painter.fillRect(swatch, mark.ink.on(theme)); break;
    case Mark::Shape::pale: painter.fillRect(swatch, withAlpha(mark.ink.on(theme), 0.3)); break;
    case Mark::Shape::line:
        painter.setPen(mark.penOn(theme));
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
        break;
    case Mark::Shape::ramp:
        for (int step = 0; step < rampSteps; ++step)
            painter.fillRect(swatch.adjusted(swatch.width() * step / rampSteps, 0, 0, 0),
                             weightColour(step / (rampSteps - 1.0), theme));
        break;
    default: mark.paintAt(painter, box.center(), theme);
    }
}

double wrappedHeightOf(const QString& text, double width, const QFont& font) {
    constexpr double tallest = 10'000;
    return text.isEmpty()
               ? 0
               : QFontMetricsF(font).boundingRect({0, 0, width, tallest}, Qt::TextWordWrap, text).height();
}

/// The heights of a panel's words.
struct PanelWords {
    double title = 0;
    double finding = 0;
    double legend = 0;

    static PanelWords of(const FigurePanel& panel, double width, const QFont& font) {
        const std::vector<QRectF> places = placesOf(panel.legend, width, QFontMetricsF(font));
        return {.title = wrappedHeightOf(panel.title, width, scaledFont(font, 1, true)),
                .finding = wrappedHeightOf(panel.finding, width, font),
                .legend = places.empty() ? 0 : places.back().bottom()};
    }
    /// With a gap above, where there are any.
    double height() const {
        return title + finding + legend + (title + finding + legend > 0 ? 2 * markGap + 2 : 0);
    }
};

double panelWidthIn(const PanelRow& row, double width) {
    return (width + panelGutter) / row.columns - panelGutter;
}

double wordsHeightOf(const PanelRow& row, double width, const QFont& font) {
    double height = 0;
    for (const FigurePanel& panel : row.panels)
        height = std::max(height, PanelWords::of(panel, panelWidthIn(row, width), font).height());
    return height;
}

void paintWords(QPainter& painter, const QRectF& box, const FigurePanel& panel, const Theme& theme) {
    const auto kept = keepState(painter);
    const QFont font = painter.font();
    const PanelWords words = PanelWords::of(panel, box.width(), font);
    const QRectF rest = box.adjusted(0, markGap + 2, 0, 0);
    painter.setPen(theme.ink);
    painter.drawText(rest.translated(0, words.title), Qt::TextWordWrap | Qt::TextDontClip, panel.finding);
    paintLegend(painter, {box.left(), box.bottom() - markGap / 2 - words.legend, box.width(), words.legend},
                panel.legend, theme);
    painter.setFont(scaledFont(font, 1, true));
    painter.drawText(rest, Qt::TextWordWrap | Qt::TextDontClip, panel.title);
}

} // namespace

QColor Ink::on(const Theme& theme) const {
    const auto* role = std::get_if<QColor Theme::*>(&colour_);
    return role != nullptr ? theme.**role : std::get<QColor>(colour_);
}

QPen Mark::penOn(const Theme& theme) const {
    static const std::array<QList<double>, 8> patterns{
        {{}, {4, 2}, {1, 1.5}, {4, 1.5, 1, 1.5}, {8, 2}, {1, 4}, {3, 1, 1, 1, 1, 1}, {2, 2}}};
    QPen pen(ink.on(theme), 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (const QList<double>& pattern = patterns[dashes % patterns.size()]; !pattern.isEmpty())
        pen.setDashPattern(pattern);
    return pen;
}

void Mark::paintAt(QPainter& painter, QPointF place, const Theme& theme, double radius) const {
    const bool isOutline = shape == Shape::ring || shape == Shape::cross;
    painter.setPen(isOutline ? QPen(ink.on(theme), 1) : QPen(Qt::NoPen));
    painter.setBrush(isOutline ? QBrush() : QBrush(withAlpha(ink.on(theme), shape == Shape::dot ? 0.7 : 1)));
    const QPointF slant(radius, shape == Shape::down ? -radius : radius);
    if (shape == Shape::cross)
        painter.drawLines({QLineF(place - slant, place + slant),
                           QLineF(place + QPointF(-radius, radius), place + QPointF(radius, -radius))});
    else if (shape == Shape::up || shape == Shape::down)
        painter.drawPolygon(
            QPolygonF({place + slant, place + QPointF(-radius, slant.y()), place - QPointF(0, slant.y())}));
    else
        painter.drawEllipse(place, radius, radius);
}

Legend stageLegend(Mark::Shape shape) {
    Legend legend;
    legend.reserve(stageCount);
    for (const Stage stage : scoredStages)
        legend.push_back({.text = nameOf(stage), .shape = shape, .ink = stage});
    return legend;
}

QColor weightColour(double share, const Theme& theme) {
    const auto mix = [part = float(std::clamp(share, 0.0, 1.0))](float from, float to) {
        return std::lerp(from, to, part);
    };
    return QColor::fromRgbF(mix(theme.shade.redF(), theme.ink.redF()),
                            mix(theme.shade.greenF(), theme.ink.greenF()),
                            mix(theme.shade.blueF(), theme.ink.blueF()));
}

Mark rampUpTo(double highest) {
    return {.text = Tr::tr("0 to %1").arg(QLocale().toString(highest, 'g', highest < 10 ? 2 : 4)),
            .shape = Mark::Shape::ramp};
}

double widthOf(const Legend& legend, const QFontMetricsF& metrics) {
    double width = 0;
    for (const Mark& mark : legend)
        width += entryWidthOf(mark, metrics);
    return width;
}

void paintLegend(QPainter& painter, const QRectF& box, const Legend& legend, const Theme& theme) {
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRectF> places = placesOf(legend, box.width(), QFontMetricsF(painter.font()));
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const QRectF place = places[i].translated(box.topLeft());
        const double key = markWidthOf(legend[i]);
        paintKey(painter, {place.topLeft(), QSizeF(key, place.height())}, legend[i], theme);
        drawLabel(painter, place.adjusted(key + markGap, 0, 2 - entryGap, 0), legend[i].text, theme.muted);
    }
}

Epoch NightSpot::epochAt(double x) const {
    const auto step = std::int64_t((x - box.left()) / box.width() * double(epochs.count()));
    return std::clamp(epochs.first + step, epochs.first, std::max(epochs.first, epochs.end - 1));
}

std::vector<PanelRow> PanelRow::of(const FigurePanels& panels, int columns) {
    std::vector<PanelRow> rows;
    for (const FigurePanel& panel : panels) {
        if (panel.isWide || rows.empty() || std::ssize(rows.back().panels) == rows.back().columns)
            rows.push_back({.columns = panel.isWide ? 1 : columns});
        rows.back().panels.push_back(panel);
    }
    return rows;
}

double PanelRow::heightAt(double width, const QFont& font) const {
    return wordsHeightOf(*this, width, font) +
           std::ranges::max_element(panels, {}, &FigurePanel::height)->height;
}

void PanelRow::paint(QPainter& painter, const QRectF& box, const Theme& theme, NightSpots& spots) const {
    const double words = wordsHeightOf(*this, box.width(), painter.font());
    QRectF own(box.topLeft(), QSizeF(panelWidthIn(*this, box.width()), box.height()));
    for (const FigurePanel& panel : panels) {
        const auto kept = keepState(painter);
        paintWords(painter, {own.topLeft(), QSizeF(own.width(), words)}, panel, theme);
        painter.setRenderHint(QPainter::Antialiasing);
        if (panel.paint && own.height() > words)
            panel.paint(painter, own.adjusted(0, words, 0, 0), theme, spots);
        own.translate(own.width() + panelGutter, 0);
    }
}

QString figureText(double value, int decimals) {
    return std::isfinite(value) ? QLocale().toString(value, 'f', decimals) : QStringLiteral("–");
}

QString percentText(double share) {
    return figureText(100 * share, 0) + '%';
}

QString chanceText(double p) {
    constexpr double least = 0.001;
    return p < least ? "p < " + figureText(least, 3) : "p = " + figureText(p, p < 0.1 ? 3 : 2);
}

} // namespace nightscore
