#include "core/desk/pattern_overlay.h"

#include "core/night/detection/detect.h"

namespace nightscore {
namespace {

constexpr const char* overlaySetting = "page/patterns";

} // namespace

PatternOverlay::PatternOverlay(Study& study) : study_(study) {
    connect(&study, &Study::scoringChanged, this, &PatternOverlay::findIfStale);
    connect(&study, &Study::cursorChanged, this, [this] { pointAt({}); });
    findIfStale();
}

void PatternOverlay::pointAt(const std::optional<Event>& place) {
    if (std::exchange(pointedAt_, place) != place)
        emit changed();
}

bool PatternOverlay::isSwitchedOn() {
    return SettingsFile().value(overlaySetting).toBool();
}

void PatternOverlay::switchTo(bool on) {
    SettingsFile().setValue(overlaySetting, on);
    isOn_ = on;
    if (on && !isShown())
        study_.messages().hint(Tr::tr("Hidden in blind scoring."));
    // A search that was cancelled is tried again.
    if (patterns_.empty())
        soughtWith_.reset();
    findIfStale();
    emit changed();
}

void PatternOverlay::findIfStale() {
    const std::int64_t epochs = study_.recording()->epochCount();
    const bool hasNewLimits = soughtWith_ != study_.scoring().options.limits;
    if (!isShown() || (!hasNewLimits && (soughtIn_ == epochs || (study_.isGrowing() && job_.isRunning()))))
        return;
    soughtWith_ = study_.scoring().options.limits;
    soughtIn_ = epochs;
    if (hasNewLimits)
        patterns_.clear();
    using enum DetectorKind;
    const DetectionRequest request{.kinds = {spindles, kComplexes, slowWaves, eyeMovements},
                                   .scored = study_.events(),
                                   .limits = study_.limits()};
    job_.startLong(
        Tr::tr("Finding spindles and other patterns"),
        [recording = study_.recording(), request](const Progress& progress) {
            return detectEvents(*recording, request, progress);
        },
        [this](Result<Detection> found) {
            if (!found) {
                study_.messages().tell(found.error().message);
                return;
            }
            patterns_ = std::move(found->patterns);
            longest_ =
                patterns_.empty() ? Time() : std::ranges::max(patterns_, {}, &Event::duration).duration;
            if (!found->warnings.isEmpty())
                study_.messages().hint(found->warnings.join(' '));
            emit changed();
        });
}

Events PatternOverlay::patternsIn(TimeRange range) const {
    if (!isShown())
        return {};
    const Events nearby(std::ranges::lower_bound(patterns_, range.start - longest_, {}, &Event::onset),
                        std::ranges::upper_bound(patterns_, range.end, {}, &Event::onset));
    return eventsWhere(nearby, [range](const Event& pattern) { return pattern.range().overlaps(range); });
}

} // namespace nightscore
