#pragma once

#include "core/staging/inspect/attention_grid.h"
#include "ui/inspect/plot.h"

namespace nightscore {

class StageStrip;

/// A heat map of what each epoch drew on, with the stages along its axes.
class AttentionPlot : public Plot {
public:
    struct Shown {
        /// Null for an empty plot.
        std::shared_ptr<const AttentionMap> map;
        std::optional<std::int64_t> attentionHead;
        Hypnogram stages;
        bool isByOffset = true;
    };

    AttentionPlot(const QString& name, std::int64_t epochs);
    ~AttentionPlot() override;

    /// Draws the epochs that are in view.
    void show(Shown shown);
    Epoch epochAtPixel(double x) const { return {std::lround(xAxis->pixelToCoord(x)) - 1}; }

private:
    void fill(const AttentionGrid& grid);
    void tellValue(const QMouseEvent* event);

    Shown shown_;
    QCPColorMap* map_ = nullptr;
    std::unique_ptr<StageStrip> above_;
    std::unique_ptr<StageStrip> beside_;
};

} // namespace nightscore
