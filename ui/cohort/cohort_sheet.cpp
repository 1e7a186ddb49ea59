#include "ui/cohort/cohort_sheet.h"

#include "ui/common/widgets.h"
#include "ui/inspect/boards.h"
#include "ui/render/picture.h"

#include <QMouseEvent>
#include <QToolTip>

namespace nightscore {
namespace {

constexpr int sheetMargin = 12;

} // namespace

CohortSheet::CohortSheet(const QString& name, Open open) : open_(std::move(open)) {
    setAccessibleName(name);
    setMouseTracking(true);
}

void CohortSheet::show(FigurePanels panels) {
    panels_ = std::move(panels);
    setAccessibleDescription(wordsOf(panels_));
    layOut();
    update();
}

void CohortSheet::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void CohortSheet::layOut() {
    constexpr int leastPanelWidth = 420;
    rows_.clear();
    spotsByRow_.clear();
    double height = sheetMargin;
    for (const PanelRow& row :
         PanelRow::of(panels_, std::clamp(width() / leastPanelWidth, 1, panels_.size() > 1 ? 3 : 2)))
        height += rows_
                      .emplace_back(
                          row, row.heightAt(width() - 2 * sheetMargin, pictureFont(FigurePanel::typeSize)))
                      .second;
    setMinimumHeight(int(height));
}

void CohortSheet::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.fillRect(rect(), theme.paper);
    painter.setFont(pictureFont(FigurePanel::typeSize));
    QRectF box(sheetMargin, 0, width() - 2 * sheetMargin, 0);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        box = {box.bottomLeft(), QSizeF(box.width(), rows_[row].second)};
        if (!box.intersects(event->rect()))
            continue;
        spotsByRow_[row].clear();
        rows_[row].first.paint(painter, box, theme, spotsByRow_[row]);
    }
}

NightSpots CohortSheet::spots() const {
    NightSpots all;
    for (const auto& [row, spots] : spotsByRow_)
        all.insert(all.end(), spots.begin(), spots.end());
    return all;
}

std::optional<NightSpot> CohortSheet::spotAt(QPointF place) const {
    std::optional<NightSpot> nearest;
    const auto distanceTo = [place](const NightSpot& spot) {
        return QLineF(place, spot.box.center()).length();
    };
    for (const auto& [row, spots] : spotsByRow_)
        for (const NightSpot& spot : spots)
            if (spot.box.contains(place) && (!nearest || distanceTo(spot) < distanceTo(*nearest)))
                nearest = spot;
    return nearest;
}

void CohortSheet::mouseMoveEvent(QMouseEvent* event) {
    const auto spot = spotAt(event->position());
    setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (spot)
        QToolTip::showText(
            event->globalPosition().toPoint(),
            plainTip(spot->text + '\n' +
                     Tr::tr("A click opens epoch %1.").arg(numberOf(spot->epochAt(event->position().x())))),
            this);
    else
        QToolTip::hideText();
}

void CohortSheet::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto spot = spotAt(event->position()); spot && event->button() == Qt::LeftButton)
        open_(spot->night, spot->epochAt(event->position().x()));
}

} // namespace nightscore
