#pragma once

#include "core/desk/study.h"

namespace nightscore {

/// Spindles, K-complexes, slow waves and eye movements, to draw over the signal. They help to choose a stage,
/// so they are found without the stages.
class PatternOverlay : public QObject {
    Q_OBJECT

public:
    explicit PatternOverlay(Study& study);

    /// The choice holds for the next night too.
    static bool isSwitchedOn();
    void switchTo(bool on);
    /// None while it is off, and in blind scoring.
    Events patternsIn(TimeRange range) const;
    /// Outlines one place on the trace until the cursor moves, also while the overlay is off.
    void pointAt(const std::optional<Event>& place);
    const std::optional<Event>& pointedAt() const { return pointedAt_; }
    Job& job() { return job_; }

signals:
    void changed();

private:
    bool isShown() const { return isOn_ && study_.sight() != Sight::blind; }
    void findIfStale();

    Study& study_;
    bool isOn_ = isSwitchedOn();
    std::optional<RuleLimits> soughtWith_;
    /// How many epochs the recording had.
    std::int64_t soughtIn_ = 0;
    /// By onset.
    Events patterns_;
    Time longest_{};
    std::optional<Event> pointedAt_;
    Job job_;
};

} // namespace nightscore
