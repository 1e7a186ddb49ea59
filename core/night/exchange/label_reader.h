#pragma once

#include "core/night/exchange/import_settings.h"

namespace nightscore {

struct UnknownLabel {
    QString label;
    std::int64_t count = 0;

    bool operator==(const UnknownLabel&) const = default;
};

/// Such as "Gain (12), Leak (3)": the commonest first, and at most twenty.
QString countedLabelsText(const std::map<QString, std::int64_t>& counts);

/// Reads the labels of one file, by the user's mapping and then by our vocabulary, and counts the unknown.
class LabelReader {
public:
    explicit LabelReader(const ImportSettings& settings) : settings_(settings) {}

    struct Sense {
        /// Where the label must be a stage.
        std::optional<Stage> asStage;
        /// Where it may as well be an event.
        std::optional<Stage> amongEvents;
        Event event;
        bool isMapped = false;
        bool looksLikeStage = false;
        bool mayBeSeries = false;
        /// A trigger or a heartbeat.
        bool isMarker = false;
        std::optional<EpisodeWord> episode;

        bool isKnown() const { return amongEvents || episode || event.type != EventType::other; }
    };

    const ImportSettings& settings() const { return settings_; }
    Sense senseOf(const QString& label);
    void countUnknown(const QString& label) { ++unknown_[label]; }
    /// The commonest first.
    std::vector<UnknownLabel> unknown() const;
    const std::map<QString, std::int64_t>& unknownCounts() const { return unknown_; }

private:
    Sense lookUp(const QString& label) const;

    const ImportSettings& settings_;
    /// Labels repeat, and looking one up is slow.
    std::map<QString, Sense> senses_;
    std::map<QString, std::int64_t> unknown_;
};

} // namespace nightscore
