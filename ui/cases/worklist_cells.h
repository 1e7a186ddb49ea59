#pragma once

#include <QStyledItemDelegate>

namespace nightscore {

/// Draws a case's status as a coloured label, and how much of it is done as a bar.
class WorklistCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace nightscore
