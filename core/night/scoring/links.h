#pragma once

#include "core/night/scoring/event.h"

namespace nightscore {

/// How long after a breathing event its consequences may come.
struct LinkDelays {
    Time nadir;
    Time arousal;
};

/// Which desaturation and arousal belong to which breathing event or leg movement: by the rules, unless a
/// person has corrected them. A desaturation's nadir is taken to be its end.
class Links {
public:
    Links() = default;
    /// `events` are by onset, and have ids. Rejected events and near misses are left out.
    Links(const Events& events, const LinkDelays& delays);

    std::optional<EventId> desaturationOf(EventId cause) const;
    std::optional<EventId> arousalOf(EventId cause) const;
    /// Of a desaturation or an arousal. A breathing event goes before a leg movement.
    std::optional<EventId> causeOf(EventId effect) const;

private:
    void linkDesaturations(const Events& causes, const Events& desaturations, Time delay);
    void linkArousals(const Events& causes, const Events& arousals, Time lead, Time delay);
    void correct(std::map<EventId, EventId>& effects, EventId cause, EventId effect);

    std::map<EventId, EventId> desaturations_;
    std::map<EventId, EventId> arousals_;
    std::map<EventId, EventId> causes_;
};

} // namespace nightscore
