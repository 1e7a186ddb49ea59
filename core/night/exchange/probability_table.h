#pragma once

#include "core/base/common/table.h"
#include "core/night/exchange/document.h"

namespace nightscore {

/// Tables of each stage's probability in each epoch, as staging programs write them.

/// Whether it has a column for each of the five stages.
bool holdsProbabilities(const Table& table);
/// Of such a table, row by row. A row whose five cells are empty gives all zero.
Result<PerEpoch<Probabilities>> probabilitiesIn(const Table& table);

bool startsLikeNpy(QByteArrayView bytes);
/// From NumPy's format, with the columns in the order W, N1, N2, N3, R.
Result<PerEpoch<Probabilities>> probabilitiesInNpy(const QByteArray& bytes);

/// From a file in either form, or from five columns with no heading. Refuses a table that has not one row for
/// each epoch of a night of that length. A row for its partial last epoch is left out.
Result<PerEpoch<Probabilities>> readProbabilities(const QString& path, Time nightLength);

/// The likeliest stages, which nobody has reviewed.
ScoringDocument proposalDocumentOf(PerEpoch<Probabilities> probabilities);

} // namespace nightscore
