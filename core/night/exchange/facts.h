#pragma once

#include "core/night/exchange/builder.h"

namespace nightscore {

/// What a format has no field for travels as facts, each `key=value`, joined by bars where there is one
/// place.

enum class FactsAbout : std::uint8_t { all, stages, events };

/// The first names the program.
QStringList factsOf(const Provenance& provenance, FactsAbout about = FactsAbout::all);
/// The epochs that no person has reviewed, for a format with no room beside each stage.
QStringList unreviewedFactsOf(const Provenance& provenance);
/// A desaturation's depth and nadir.
QStringList factsOf(const EventDetails& details);

/// Adds to the document's provenance. Facts that it does not know are passed over.
Result<> applyFacts(const QStringList& facts, ScoringDocument& document);
/// The facts in one text, up to a limit.
QStringList factsIn(const QString& text);
/// The subtype, depth, nadir and review status of one entry.
void applyFacts(const QStringList& facts, ScoringEntry& entry);

/// For a column `reviewed`: 0 for a proposal, and else 1. Empty for an unscored epoch.
QString reviewedCell(const ScoringDocument& document, Epoch epoch);
QString reviewedCell(const ScoringDocument& document, const Event& event);

/// Empty for none.
QString percentText(std::optional<double> value);

} // namespace nightscore
