#pragma once

#include "core/desk/workspace.h"
#include "ui/render/theme.h"

#include <QWidget>

namespace nightscore {

/// Beside the page: the epoch's stage probabilities, a panel's votes, its spectrum with the fit, and its
/// attention weights.
class EpochPanel : public QWidget {
public:
    explicit EpochPanel(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the room below the title.
    QRectF paintTitle(QPainter& painter, const QRectF& box, const QString& title,
                      const QString& detail = {}) const;
    void paintNote(QPainter& painter, const QRectF& box, const QString& text) const;
    void paintProbabilities(QPainter& painter, const QRectF& box) const;
    void paintVotes(QPainter& painter, const QRectF& box) const;
    void paintSpectrum(QPainter& painter, const QRectF& box) const;
    void paintAttention(QPainter& painter, const QRectF& box) const;

    const Study& study_;
    const Analysis& analysis_;
    Theme theme_;
};

} // namespace nightscore
