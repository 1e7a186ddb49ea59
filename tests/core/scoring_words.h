#pragma once

#include "core/night/exchange/exchange.h"
#include "tests/support/support.h"

/// What an import gave, in words that a test can compare.
namespace nightscore::test {

inline Result<ScoringDocument> importText(const QByteArray& text, const ImportSettings& settings = {}) {
    return importScoring(scratchFile("scoring.txt", text), settings);
}

/// The stages, or the refusal.
inline QString outcomeOf(const Result<ScoringDocument>& document) {
    return document ? namesOf(document->stages) : document.error().message;
}

/// Such as "hypopnea/central 60+12".
inline QString eventsOf(const Result<ScoringDocument>& document) {
    if (!document)
        return document.error().message;
    QStringList events;
    for (const Event& event : document->events) {
        const LabelMeaning meaning{.type = event.type,
                                   .subtype = event.details.subtype,
                                   .position = event.type == EventType::position ? event.text : QString()};
        events +=
            QString("%1 %2+%3").arg(meaning.key()).arg(toSeconds(event.onset)).arg(toSeconds(event.duration));
    }
    return events.join(", ");
}

} // namespace nightscore::test
