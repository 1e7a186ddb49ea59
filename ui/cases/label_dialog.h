#pragma once

#include "core/study/study.h"

namespace nightscore {

/// Lists the open scoring's unknown labels, for each to be given a type or ignored.
void mapUnknownLabels(QWidget* parent, Study& study);

} // namespace nightscore
