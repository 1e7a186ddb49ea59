#pragma once

#include "core/night/detection/oxygen.h"
#include "core/night/scoring/links.h"

namespace nightscore {

/// What the measured SpO2 and the arousals say of a breathing event.
struct Consequences {
    /// The deepest fall that belongs to it, in points.
    std::optional<double> desaturation;
    std::optional<Event> arousal;

    bool fallsBy(double points) const {
        return desaturation && Desaturation{.percent = *desaturation}.reaches(points);
    }
    /// `rule` is 3 for a 3% desaturation or an arousal, and 4 for a 4% desaturation.
    bool confirmHypopnea(int rule) const { return fallsBy(rule) || (rule == 3 && arousal); }
    /// Short central pauses are usual in children, so one counts only by the first of those rules.
    bool confirmChildsCentralApnea() const { return confirmHypopnea(3); }
};

/// The falls in the signal itself, as events that end at their nadirs, and whose ids no scored event has.
Events desaturationEventsOf(const std::vector<Desaturation>& falls, Time sampleLength);

/// Events with their links. The detector, the window and the report all judge a breathing event by this.
class LinkedEvents {
public:
    /// `events` have ids.
    LinkedEvents(Events events, const LinkDelays& delays);

    /// By onset.
    const Events& events() const { return events_; }
    Consequences consequencesOf(EventId cause) const;
    /// Null where it has none.
    const Event* causeOf(EventId effect) const { return eventOf(links_.causeOf(effect)); }

private:
    const Event* eventOf(std::optional<EventId> id) const { return id ? &events_[places_.at(*id)] : nullptr; }

    Events events_;
    std::map<EventId, std::size_t> places_;
    Links links_;
};

} // namespace nightscore
