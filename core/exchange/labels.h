#pragma once

#include "core/scoring/event.h"
#include "core/scoring/stage.h"

/// The words that other systems use for stages and events.
namespace nightscore {

/// For a label that must be a stage. Bare numbers are codes, and are not read here.
std::optional<Stage> stageOfLabel(const QString& label);

/// For a label among events, where words such as Artefact and Movement are events.
std::optional<Stage> stageAmongEvents(const QString& label);

/// The type, and the text where the label carries one. An unknown label is kept as `other`.
Event eventOfLabel(const QString& label);

/// What `eventOfLabel` reads back.
QString labelOf(const Event& event);

/// supine, left, right, prone or upright
std::optional<QString> positionOfLabel(const QString& label);

} // namespace nightscore
