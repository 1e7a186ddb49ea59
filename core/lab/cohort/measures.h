#pragma once

#include "core/base/common/table.h"
#include "core/lab/cohort/dictionary.h"
#include "core/lab/cohort/overview.h"
#include "core/lab/cohort/subject_statistics.h"

namespace nightscore {

/// One of a cohort's tables, read back so that any of its columns can be plotted.
struct MeasureTable {
    TableSpec spec;
    /// Those of the file, which may be from an earlier version.
    QStringList headings;
    std::vector<TableRow> rows;

    /// Those of `nights`, `stages`, `coupling`, `heart` and `bouts` that have rows.
    static Result<std::vector<MeasureTable>> readIn(const QString& folder, const Progress& progress = {});

    QString cell(const TableRow& row, const QString& column) const {
        return row.cells.value(headings.indexOf(column));
    }
    /// The columns that hold numbers. Angles are left out, since they have no mean on a line.
    std::vector<Column> measures() const;
    /// The different cells of a column, as they first come.
    QStringList valuesOf(const QString& column) const;
};

struct MeasureChoice {
    QString column;
    /// For a table that has stages.
    QString stage;
    /// Empty for each night's first lead.
    QString channel;
    /// The heading of a further column, or empty for the group.
    QString against;
};

/// One measure of each night, by a group or a covariate.
struct MeasuredNights {
    struct Point {
        /// In the overview.
        std::size_t night = 0;
        QString subject;
        QString level;
        /// The level as a number, if it is one.
        double x = NAN;
        double value = NAN;
    };

    std::vector<Point> points;
    /// The nights that are left out, by the first reason.
    int withFewEpochs = 0;
    int withOtherRange = 0;
    int withoutValue = 0;

    static MeasuredNights of(const MeasureTable& table, const MeasureChoice& choice,
                             const CohortOverview& cohort);
    /// Whether the levels are numbers, and more than two.
    bool isContinuous() const;
    QStringList levels() const;
    BySubject valuesAt(const QString& level) const;
    std::optional<SubjectLine> line() const;
};

} // namespace nightscore
