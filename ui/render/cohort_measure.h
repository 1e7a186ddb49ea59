#pragma once

#include "core/lab/cohort/measures.h"
#include "ui/render/cohort_panels.h"

namespace nightscore {

/// With the mean over subjects, and its 95% interval.
Strip withMeanOf(Strip strip, const BySubject& values);
Legend subjectsLegend();

/// By group, by the words of a further column, or against its numbers. The finding gives the test.
FigurePanel measurePanel(const MeasureTable& table, const MeasureChoice& choice,
                         const CohortOverview& cohort);

} // namespace nightscore
