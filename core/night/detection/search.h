#pragma once

#include "core/night/detection/detectors.h"
#include "core/night/detection/heart.h"
#include "core/night/detection/settings.h"

#include <map>

namespace nightscore {

struct DetectionRequest {
    std::set<DetectorKind> kinds{DetectorKind::breathing, DetectorKind::oxygen, DetectorKind::limbs};
    /// With none, no stage is left out.
    Hypnogram stages;
    /// The confirmed arousals, central events and artefacts among these are used.
    Events scored;
    /// 3 for a 3% desaturation or an arousal, 4 for a 4% desaturation.
    int hypopneaRule = 3;
    DetectionSettings limits;
    /// Empty to choose among the flow channels stretch by stretch.
    QString flowChannel;
    bool isByChildRules = false;
    /// Whether to propose restless time and likely wake, as a home test needs.
    bool seeksUnrest = false;
};

/// One run of the detectors over a recording. What several of them need is found once.
class Search {
public:
    /// `recording` and `request` must outlive it.
    Search(const Recording& recording, const DetectionRequest& request, const Progress& progress);

    const Recording& recording() const { return recording_; }
    const DetectionRequest& request() const { return request_; }
    const DetectionSettings& limits() const { return request_.limits; }
    /// For cancelling. It reports no share.
    const Progress& progress() const { return progress_; }

    /// By onset, without what touches a gap or a marked artefact, or lies in a stage that is left out.
    Result<Findings> findingsOf(DetectorKind kind);
    Result<std::optional<Heartbeats>> heartbeats();

    /// As `readTrend`, with the lead's marked artefacts invalid.
    Result<Trend> read(const Lead& lead, double rateHz, Reduction reduction,
                       const FilterBand& band = {}) const;
    /// The same at 50 Hz, for a band of a few Hz.
    Result<Trend> readSlowWave(const Lead& lead, const FilterBand& band) const;
    void invalidateMarked(Trend& trend, const Lead& lead) const;
    /// Where the trend is invalid though something was recorded and nobody has marked it, as proposed
    /// artefacts.
    Events invalidStretchesOf(const Trend& trend) const;
    /// `?` where there is none.
    Stage stageAt(Time time) const;
    /// Whether the range touches no other stage.
    bool liesIn(TimeRange range, const std::set<Stage>& stages) const;

private:
    const Recording& recording_;
    const DetectionRequest& request_;
    Progress progress_;
    Events marked_;
    std::map<DetectorKind, Findings> findings_;
    std::optional<Heartbeats> heartbeats_;
};

/// A half where a measure just meets its limit, and towards 1 as it passes it. It ranks, and is no
/// probability.
double confidenceOf(double measured, double limit);

Event proposalOf(EventType type, TimeRange range, const QString& channel, const QString& reason,
                 double confidence);

/// With one decimal, for a reason.
QString tenthsText(double value);

} // namespace nightscore
