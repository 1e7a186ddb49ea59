#pragma once

#include "ui/common/night_canvas.h"
#include "ui/render/chart_lanes.h"

namespace nightscore {

/// Lanes over one clock axis, each under a line with its title, finding and legend.
class LaneBoard : public NightCanvas {
public:
    LaneBoard(Study& study, const QString& name);

    void show(NightLanes lanes);
    /// Of the stretch that is in view.
    FigurePanels panels() const;

protected:
    bool event(QEvent* event) override;

private:
    const Study& study_;
    NightLanes lanes_;
};

/// Panels that share the widget's room.
class PanelBoard : public QWidget {
public:
    explicit PanelBoard(const QString& name);

    void show(FigurePanels panels, int columns);
    const FigurePanels& panels() const { return panels_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FigurePanels panels_;
    int columns_ = 1;
};

/// The titles and findings, for a screen reader.
QString wordsOf(const FigurePanels& panels);

} // namespace nightscore
