#pragma once

#include "core/staging/inspect/attention_grid.h"
#include "core/staging/inspect/signal_attention.h"
#include "core/staging/inspect/smoothing.h"
#include "ui/render/figure_panel.h"
#include "ui/render/night_painter.h"

namespace nightscore {

/// A plot along the night's clock, with its words.
struct NightLane {
    using Paint = std::function<void(const NightPainter&, NightPainter::Lane)>;

    QString title;
    QString finding;
    Legend legend;
    /// On paper. On the screen it is the lane's share.
    double height = 60;
    Paint paint;
    /// What is drawn at an epoch, and at a height from 0 at the bottom to 1 at the top, of the epochs in
    /// view. It may be empty.
    std::function<QString(Epoch, double height, EpochRange inView)> valueAt;

    FigurePanel panel(TimeRange view, const StartClock& start) const;
};
using NightLanes = std::vector<NightLane>;

struct MarkedHypnogram : NamedHypnogram {
    /// Above it. Empty for none.
    PerEpoch<Effect> marks;
};

Mark markOf(Effect effect);
/// One under the other, each with W at its top.
NightLane hypnogramsLane(const QString& title, const QString& finding,
                         std::vector<MarkedHypnogram> hypnograms, const Legend& ofMarks = {});

struct LaneTrace {
    Mark mark;
    PerEpoch<float> values;
};

/// On one scale. With `stages`, they are a band above it.
NightLane tracesLane(const QString& title, const QString& finding, std::vector<LaneTrace> traces,
                     Hypnogram stages = {});

struct AttentionView {
    std::shared_ptr<const AttentionMap> map;
    std::optional<std::int64_t> attentionHead;
    bool isByOffset = true;
};

NightLane attentionLane(const QString& title, const QString& finding, const AttentionView& view);

/// A row for each lead, or for each second of the epoch.
NightLane leadSharesLane(const QString& title, const QString& finding, const SignalAttention& attention);
NightLane secondSharesLane(const QString& title, const QString& finding, const SignalAttention& attention);

} // namespace nightscore
