#pragma once

#include "core/night/scoring/event.h"

namespace nightscore {

/// Something that a reader must know to trust the figures.
struct Remark {
    /// Where a concern is mended. A mere note needs no mending.
    enum class Remedy : std::uint8_t {
        none,
        onThePage,
        inTheRecord,
        besideTheReport,
        mapLabels,
        chooseRecordings
    };

    QString text;
    Remedy remedy = Remedy::none;
    std::optional<Time> place;
    std::optional<EventId> event;
    /// In place of a text that quotes a file or a person.
    std::optional<QString> anonymousText;
    /// It stands beside the figures of page 1.
    bool qualifiesResults = false;

    /// Whoever signs must first mend it, or sign over it.
    bool isConcern() const { return remedy != Remedy::none; }
};

} // namespace nightscore
