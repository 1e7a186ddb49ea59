#pragma once

#include "ui/render/theme.h"

#include <functional>
#include <span>
#include <variant>

namespace nightscore {

/// A colour of its own, such as a stage's, or one of the theme's. Only stages have hues, so that none means
/// two things.
class Ink {
public:
    Ink(QColor Theme::* role = &Theme::ink) : colour_(role) {}
    Ink(Stage stage) : colour_(colourOf(stage)) {}

    QColor on(const Theme& theme) const;

private:
    std::variant<QColor Theme::*, QColor> colour_;
};

/// How something is drawn, and what the legend calls it.
struct Mark {
    enum class Shape : std::uint8_t { block, pale, line, dot, ring, cross, up, down, ramp };

    /// Empty to leave it out of the legend.
    QString text;
    Shape shape = Shape::line;
    Ink ink;
    /// Of a line: 0 is solid, and each further one has other dashes.
    int dashes = 0;

    QPen penOn(const Theme& theme) const;
    /// For the shapes that stand at a point.
    void paintAt(QPainter& painter, QPointF place, const Theme& theme, double radius = 3) const;
};
using Legend = std::vector<Mark>;

Legend stageLegend(Mark::Shape shape = Mark::Shape::block);
/// From the theme's shade at 0 to its ink at 1.
QColor weightColour(double share, const Theme& theme);
Mark rampUpTo(double highest);
double widthOf(const Legend& legend, const QFontMetricsF& metrics);
/// From the top left, on as many lines as it needs.
void paintLegend(QPainter& painter, const QRectF& box, const Legend& legend, const Theme& theme);

/// A part of a plot that stands for a place in a night.
struct NightSpot {
    QRectF box;
    std::size_t night = 0;
    /// From its left edge to its right.
    EpochRange epochs;
    QString text;

    Epoch epochAt(double x) const;
};
using NightSpots = std::vector<NightSpot>;

/// One plot with its words, for the screen and for paper.
struct FigurePanel {
    /// The size of type, in pixels, that heights are given for.
    static constexpr int typeSize = 12;
    using Paint = std::function<void(QPainter&, const QRectF&, const Theme&, NightSpots&)>;

    QString title;
    /// What the plot shows, in a sentence made from its numbers.
    QString finding;
    Legend legend;
    /// Of the plot alone.
    double height = 170;
    /// It takes a row to itself.
    bool isWide = false;
    Paint paint;
};
using FigurePanels = std::vector<FigurePanel>;

/// Panels side by side.
struct PanelRow {
    FigurePanels panels;
    int columns = 1;

    static std::vector<PanelRow> of(const FigurePanels& panels, int columns);
    double heightAt(double width, const QFont& font) const;
    /// In the painter's font. The plots take what the words leave of the box.
    void paint(QPainter& painter, const QRectF& box, const Theme& theme, NightSpots& spots) const;
};

/// In the user's locale, and a dash for NaN.
QString figureText(double value, int decimals);
QString percentText(double share);
/// Such as "p = 0.03".
QString chanceText(double p);

} // namespace nightscore
