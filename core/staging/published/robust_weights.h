#pragma once

#include "core/staging/model/bundle.h"

#include <QByteArray>

namespace nightscore {

/// Takes RobustSleepNet's weights out of its makers' file. That file's SHA-256 has been checked, so they lie
/// at known places, and its pickles need not be run.
void takeRobustWeights(const QByteArray& file, model::Bundle& into);

} // namespace nightscore
