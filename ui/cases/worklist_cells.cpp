#include "ui/cases/worklist_cells.h"

#include "ui/cases/case_list.h"
#include "ui/render/theme.h"

namespace nightscore {
namespace {

QColor colourOf(WorkStatus status, const Theme& theme) {
    switch (status) {
    case WorkStatus::scoring: return theme.accent;
    case WorkStatus::awaitingPhysician: return theme.warning;
    case WorkStatus::signedOff: return theme.success;
    case WorkStatus::needsAmending: return theme.danger;
    default: return theme.muted;
    }
}

} // namespace

void WorklistCells::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const Theme theme = Theme::of(option.palette);
    const bool isDrawn = index.column() == CaseList::status || index.column() == CaseList::done;
    if (!isDrawn)
        QStyledItemDelegate::paint(painter, option, index);
    else if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, option.palette.highlight());
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, theme.grid);
    if (!isDrawn)
        return;
    const auto kept = keepState(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    const auto paintPill = [&](double width, double height, const QColor& colour) {
        const QRectF pill(option.rect.left() + 4, option.rect.center().y() + 1 - height / 2, width, height);
        painter->setBrush(colour);
        painter->drawRoundedRect(pill, height / 2, height / 2);
        return pill;
    };
    const double room = option.rect.width() - 10;
    const double value = index.data(CaseList::valueRole).toDouble();
    if (index.column() == CaseList::done) {
        paintPill(room, 6, theme.grid);
        paintPill(room * value, 6, theme.accent);
        return;
    }
    const QColor colour = colourOf(WorkStatus(int(value)), theme);
    const QString text = index.data().toString();
    painter->setFont(scaledFont(option.font, 0.92, true));
    const QFontMetrics metrics = painter->fontMetrics();
    const QRectF pill = paintPill(std::min<double>(room, metrics.horizontalAdvance(text) + 18),
                                  metrics.height() + 4, groundFor(colour, theme));
    drawLabel(*painter, pill.adjusted(7, 0, -7, 0), text, colour, Qt::AlignCenter);
}

} // namespace nightscore
