#pragma once

#include "ui/render/cohort_figures.h"

#include <QWidget>

namespace nightscore {

/// One section's plots, as many side by side as fit. A click on a night's point or hypnogram opens it there.
class CohortSheet : public QWidget {
public:
    using Open = std::function<void(std::size_t night, Epoch epoch)>;

    CohortSheet(const QString& name, Open open);

    void show(FigurePanels panels);
    const FigurePanels& panels() const { return panels_; }

    /// Of all that has been painted.
    NightSpots spots() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void layOut();
    std::optional<NightSpot> spotAt(QPointF place) const;

    FigurePanels panels_;
    Open open_;
    /// Each with its height.
    std::vector<std::pair<PanelRow, double>> rows_;
    std::map<std::size_t, NightSpots> spotsByRow_;
};

} // namespace nightscore
