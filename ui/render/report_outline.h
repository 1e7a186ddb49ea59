#pragma once

#include "core/night/report/report.h"
#include "ui/render/picture.h"

#include <variant>

namespace nightscore {

/// What stands in a report, and in which order. The pages and the editable document both follow it.

struct Passage {
    enum class Style : std::uint8_t { body, strong, muted, warning, title, patient, heading };

    QString text;
    Style style = Style::body;
};

/// One of the few figures that decide, shown large.
struct KeyFigure {
    enum class Weight : std::uint8_t { minor, usual, leading };

    QString title;
    Figure figure;
    QString remark;
    Weight weight = Weight::usual;
};
using KeyFigures = std::vector<KeyFigure>;

/// One group of figures, or two.
using SideBySide = std::vector<FigureGroup>;

struct Drawing {
    /// In pixels of 1/96 inch, at the width of the text.
    double height;
    Painting paint;
};

struct PageBreak {};

using ReportPart = std::variant<Passage, KeyFigures, SideBySide, FigureTable, Drawing, PageBreak>;

using Outline = std::vector<ReportPart>;

/// Its drawings refer to `report`.
Outline outlineOf(const Report& report);

/// Neither adds a text that is blank.
void addText(Outline& outline, const QString& text, Passage::Style style = Passage::Style::body);
void addLetterhead(Outline& outline, const Letterhead& letterhead);
/// Without the columns that say nothing in any row.
void addTable(Outline& outline, FigureTable table);

/// In report_results.cpp: the figures that decide, and the study's picture, as its type has them.
void addResults(Outline& outline, const Report& report);
void addNightPicture(Outline& outline, const Report& report);
/// In report_signal_pages.cpp.
void addSignalPages(Outline& outline, const Report& report);
/// What of the table of PAP settings does not stand among those results.
FigureTable restOfSettings(const FigureTable& settings);

QFont fontOf(Passage::Style style);
QColor colourOf(Passage::Style style);

} // namespace nightscore
