#include "ui/render/figure_frame.h"

#include "ui/render/picture.h"

#include <cmath>

namespace nightscore {
namespace {

constexpr double pixelsPerMm = 96 / 25.4;
constexpr double frameMargin = 4;

/// Panels are laid out for one size of type, and the whole is scaled.
double scaleOf(const FigureFrame& figure) {
    return figure.typePoints * 96 / 72 / FigurePanel::typeSize;
}

double roomOf(const FigureFrame& figure) {
    return std::round(figure.widthMm * pixelsPerMm) / scaleOf(figure) - 2 * frameMargin;
}

std::vector<PanelRow> rowsOf(const FigureFrame& figure) {
    constexpr double narrowestPanel = 290;
    FigurePanels panels = figure.panels;
    const auto titled =
        std::ranges::count_if(panels, [](const FigurePanel& panel) { return !panel.title.isEmpty(); });
    char letter = 'a';
    for (FigurePanel& panel : panels) {
        if (titled > 1 && titled <= 'z' - 'a' && !panel.title.isEmpty())
            panel.title = QString(QChar(letter++)) + "  " + panel.title;
        if (!figure.statesFindings)
            panel.finding.clear();
    }
    const int columns = std::clamp(int(roomOf(figure) / narrowestPanel), 1, panels.size() > 1 ? 2 : 1);
    if (!figure.title.isEmpty())
        panels.insert(panels.begin(), {.title = figure.title, .height = 0, .isWide = true});
    return PanelRow::of(panels, columns);
}

} // namespace

QSize FigureFrame::size() const {
    double height = 2 * frameMargin;
    for (const PanelRow& row : rowsOf(*this))
        height += row.heightAt(roomOf(*this), pictureFont(FigurePanel::typeSize));
    return {int(std::lround(widthMm * pixelsPerMm)), int(std::ceil(height * scaleOf(*this)))};
}

void FigureFrame::paint(QPainter& painter) const {
    const auto kept = keepState(painter);
    painter.scale(scaleOf(*this), scaleOf(*this));
    painter.setFont(pictureFont(FigurePanel::typeSize));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    QRectF box(frameMargin, frameMargin, roomOf(*this), 0);
    Theme theme = Theme::light();
    theme.paper = Qt::white;
    NightSpots unused;
    for (const PanelRow& row : rowsOf(*this)) {
        box = {box.bottomLeft(), QSizeF(box.width(), row.heightAt(box.width(), painter.font()))};
        row.paint(painter, box, theme, unused);
    }
}

Result<> FigureFrame::save(const QString& path) const {
    constexpr double tallestMm = 1000;
    constexpr int dotsPerInch = 600;
    if (size().height() > tallestMm * pixelsPerMm)
        return fail(Tr::tr("The figure would be over a metre high. Choose one panel of it."));
    return savePicture(
        path, size(), [this](QPainter& painter, const QRectF&) { paint(painter); }, dotsPerInch);
}

} // namespace nightscore
