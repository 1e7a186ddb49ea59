#include "ui/cohort/cohort_sheet.h"

#include "ui/common/widgets.h"
#include "ui/render/picture.h"

#include <QMouseEvent>
#include <QToolTip>

namespace nightscore {
namespace {

constexpr int sheetMargin = 12;

} // namespace

CohortSheet::CohortSheet(CohortSection section, Open open)
    : section_(std::move(section)), open_(std::move(open)) {
    setAccessibleName(section_.title);
    setMouseTracking(true);
}

void CohortSheet::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int leastPanelWidth = 420;
    rows_ = section_.rows(std::clamp(width() / leastPanelWidth, 1, 3));
    spotsByRow_.clear();
    double height = sheetMargin;
    for (const CohortPanel& row : rows_)
        height += row.height;
    setMinimumHeight(int(height));
}

void CohortSheet::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.fillRect(rect(), theme.paper);
    painter.setFont(pictureFont(12));
    QRectF box(sheetMargin, 0, width() - 2 * sheetMargin, 0);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        box = {box.bottomLeft(), QSizeF(box.width(), rows_[row].height)};
        if (!box.intersects(event->rect()))
            continue;
        spotsByRow_[row].clear();
        rows_[row].paint(painter, box, theme, spotsByRow_[row]);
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
