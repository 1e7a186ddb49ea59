#pragma once

#include "core/desk/study.h"
#include "core/staging/inspect/explainer.h"
#include "ui/render/theme.h"

#include <QWidget>

namespace nightscore {

/// An explanation as bars: the strongest signals and bands, and below them the neighbouring epochs.
class ReasonBars : public QWidget {
public:
    explicit ReasonBars(Study& study);

    /// An error is shown in its place.
    void show(Result<Explanation> explanation);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// A click on a neighbour goes to it.
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF neighboursBox() const;
    TimeScale neighboursScale() const;
    void paintFeatures(QPainter& painter, const QRectF& box, const Theme& theme) const;
    void paintNeighbours(QPainter& painter, const Theme& theme) const;

    Study& study_;
    Result<Explanation> explanation_;
};

} // namespace nightscore
