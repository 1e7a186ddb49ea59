#pragma once

#include "core/night/scoring/event.h"

namespace nightscore {

/// Places to step through, such as the differences between two scorings.
struct Walk {
    struct Stop {
        Time time;
        QString text;
    };

    /// In order of time.
    std::vector<Stop> stops;
    /// The stop that was last visited.
    std::optional<std::size_t> visited;

    /// The next stop from the cursor, round the end of the night if need be. Null if there is none.
    const Stop* step(Epoch cursor, bool forwards) {
        if (stops.empty())
            return nullptr;
        const auto epochOf = [](const Stop& stop) { return epochAt(stop.time); };
        std::int64_t next = forwards
                                ? std::ranges::upper_bound(stops, cursor, {}, epochOf) - stops.begin()
                                : std::ranges::lower_bound(stops, cursor, {}, epochOf) - stops.begin() - 1;
        if (visited && epochOf(stops[*visited]) == cursor)
            next = std::int64_t(*visited) + (forwards ? 1 : -1);
        visited = (next + std::ssize(stops)) % std::ssize(stops);
        return &stops[*visited];
    }
};

} // namespace nightscore
