#pragma once

#include "core/base/common/json.h"

namespace nightscore {

/// How well a PAP setting treats (Kushida 2008). The numbers are stored.
enum class Grade : std::uint8_t { unacceptable, adequate, good, optimal };

QString titleOf(Grade grade);

struct Figure {
    enum class Form : std::uint8_t { number, yesOrNo, grade };

    /// In JSON and CSV.
    QString key;
    QString title;
    /// For `yesOrNo`, 1 or 0. For `grade`, the number of a `Grade`.
    std::optional<double> value;
    int decimals = 1;
    /// Why there is no value, in a few words. Empty where the night itself has none, as an R latency without
    /// R.
    QString absence;
    Form form = Form::number;
    /// Whether its value hangs on a stage that no person has reviewed.
    bool isProposed = false;

    /// For people: the value in their locale, or why there is none.
    QString text() const;
    Json toJson() const;
};

struct FigureGroup {
    QString key;
    QString title;
    std::vector<Figure> figures;

    bool hasValues() const;
};

/// Its rows have the same figures.
struct FigureTable {
    QString key;
    QString title;
    std::vector<FigureGroup> rows;
};

std::optional<double> minutesOf(std::optional<Time> time);

} // namespace nightscore
