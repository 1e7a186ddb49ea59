#pragma once

#include "core/lab/cohort/overview.h"
#include "core/night/report/report.h"
#include "ui/render/cohort_panels.h"

namespace nightscore {

/// A tab of the cohort view, and a part of its PDF.
struct CohortSection {
    QString title;
    /// How to read it, or why it is empty.
    QString note;
    FigurePanels panels;
};

struct CohortGroup {
    /// More would not fit on a page.
    static constexpr qsizetype most = 8;

    QString title;
    std::vector<std::size_t> nights;

    static QString titleOf(const QString& name, qsizetype groups);
};

std::vector<CohortGroup> groupsOf(const CohortOverview& cohort);
CohortSection spectraSection(const CohortOverview& cohort);
CohortSection couplingSection(const CohortOverview& cohort);

/// Their panels refer to `cohort`.
std::vector<CohortSection> sectionsOf(const CohortOverview& cohort);

/// How many nights there are, and where their stages are from.
QString summaryOf(const CohortOverview& cohort);

Result<QByteArray> cohortPdfOf(const CohortOverview& cohort, Paper paper = Paper::a4);
/// From the results in the folder, and beside them.
Result<> saveCohortPdfIn(const QString& folder);

} // namespace nightscore
