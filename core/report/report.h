#pragma once

#include "core/exchange/document.h"
#include "core/report/indices.h"
#include "core/report/position.h"

namespace nightscore {

/// The slow channels that a report draws on, over the whole night.
struct NightTrends {
    std::optional<Trend> spo2;
    std::optional<Trend> position;
    bool positionIsInDegrees = false;

    static Result<NightTrends> read(const Recording& recording, const Progress& progress = {});
};

struct ReportInput {
    ScoringDocument scoring;
    ScoringOptions options;
    NightTrends trends;
    DetectionSettings limits;
    /// The lab's own lines above the report.
    QString heading;
    QString scorer;
    /// The head and version that proposed stages, if any.
    QString model;
    /// Empty for a draft.
    QString signedBy;
    QDateTime signedAt;
    QString amendmentReason;
    bool synthetic = false;
    /// Empty unless it was asked for. NaN where the fit is poor.
    PerEpoch<float> beta;

    /// Leaves out the patient, the dates, and the free text that could name either.
    void anonymise();
};

struct Figure {
    /// In JSON and CSV.
    QString key;
    QString title;
    std::optional<double> value;
    int decimals = 1;
    Completeness completeness = Completeness::scored;

    /// For people: the value in their locale, or why there is none.
    QString text() const;
};

struct FigureGroup {
    QString key;
    QString title;
    std::vector<Figure> figures;
};

/// Its rows have the same figures.
struct FigureTable {
    QString key;
    QString title;
    std::vector<FigureGroup> rows;
};

/// All that a sleep report says. The window, the PDF, the JSON and the table of cases only lay it out.
struct Report {
    ReportInput input;
    TimeInBed inBed;
    std::vector<EpochRange> cycles;
    std::vector<PositionSpan> positions;
    std::vector<FigureGroup> groups;
    /// Stages, then parts of the night, then pressures; those with no rows are left out.
    std::vector<FigureTable> tables;
    /// What a reader must know to trust the figures.
    QStringList notes;

    static Report of(ReportInput input);
    bool isDraft() const { return input.signedBy.isEmpty(); }
    /// One row of a table of nights: the groups, then each row of stages.
    std::vector<Figure> flatFigures() const;
    Json toJson() const;
};

} // namespace nightscore
