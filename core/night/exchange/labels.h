#pragma once

#include "core/base/common/result.h"
#include "core/night/scoring/event.h"
#include "core/night/scoring/stage.h"

namespace nightscore {

/// What a label stands for: a stage, or else a type of event.
struct LabelMeaning {
    std::optional<Stage> stage;
    EventType type = EventType::other;
    Subtype subtype = Subtype::none;
    /// Of the type position.
    QString position;

    /// From such as `N2`, `hypopnea`, `hypopnea/central`, `position/supine` or `ignore`.
    static std::optional<LabelMeaning> fromKey(const QString& key);
    /// Every meaning that a user may choose, for a menu.
    static const std::vector<LabelMeaning>& choices();
    QString key() const;
    /// Translated.
    QString title() const;
    /// An event of this meaning, with the text that it keeps of `label`.
    Event eventFor(const QString& label) const;
    bool operator==(const LabelMeaning&) const = default;
};

/// Fails where the installation lacks a table of words, without which every label would be unknown.
Result<> checkVocabularies();

/// For a label that must be a stage. Bare numbers are codes, and are not read here.
std::optional<Stage> stageOfLabel(const QString& label);

/// For a label among events, where words such as Artefact and Movement are events.
std::optional<Stage> stageAmongEvents(const QString& label);

/// Such as LIGHT and NREM, which span several of our stages.
bool isCoarseStage(const QString& label);
/// Coarse, or such as N7: meant as a stage, though none of ours.
bool looksLikeStage(const QString& label);
/// Such as PLM, which some systems put on each movement and others on a whole series.
bool namesMovementOrSeries(const QString& label);
/// Such as a stimulus or a heartbeat, of which a night has thousands and a scoring needs none.
bool namesMarker(const QString& label);

/// A label such as "CSR Start" or "End of artefact".
struct EpisodeWord {
    Event event;
    bool isEnd = false;
};

std::optional<EpisodeWord> episodeWordOf(const QString& label);

/// The type and subtype, and the text where the label carries one. An unknown label is kept as `other`.
Event eventOfLabel(const QString& label);

/// The columns of resources/written-labels.tsv.
enum class LabelStyle : std::uint8_t { edf = 1, nsrr, profusion };

/// The format's own label where it has one, and else ours. `eventOfLabel` reads both back.
QString labelOf(const Event& event, LabelStyle style = LabelStyle::edf);

/// Empty without a subtype.
QString subtypeKeyOf(const Event& event);
Subtype subtypeNamed(EventType type, const QString& key);

/// supine, left, right, prone or upright
std::optional<QString> positionOfLabel(const QString& label);

} // namespace nightscore
