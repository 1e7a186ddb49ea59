#pragma once

#include "core/night/scoring/scoring.h"

namespace nightscore {

/// A text that a person adds to a report.
struct ReportText {
    QString title;
    /// Null for the interpretation, which is the physician's and no part of the scoring.
    QString ScoringOptions::* place = nullptr;
    /// Of its box; 1 for a few words.
    int lines = 1;
    /// Sentences to choose from. None is ever put in unasked.
    QStringList phrases;
    /// The heading that it is printed under.
    QString heading = title;
};

/// Those that a report of this type has.
std::vector<ReportText> reportTextsOf(const StudyTypeInfo& kind);

} // namespace nightscore
