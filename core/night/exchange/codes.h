#pragma once

#include "core/base/common/result.h"
#include "core/night/scoring/stage.h"

#include <QStringList>

#include <map>

namespace nightscore {

/// What the numbers in a scoring mean. Systems disagree, so this is never guessed.
struct StageCodes {
    QString name;
    /// Negative codes are unscored in every table.
    std::map<std::int64_t, Stage> stages;
    /// How long one value lasts, in a file that gives no times.
    Time step = epochLength;

    /// Reads a word, or a code from this table.
    Result<Stage> read(const QString& value) const;
    /// Such as "0 W, 1 N1".
    QString legend() const;
};

const std::vector<StageCodes>& codeTables();
QStringList codeTableNames();
/// An empty name gives the table that refuses every code.
Result<StageCodes> codesNamed(const QString& name);

/// The codes that a comment such as "0: Wake, 1: N1" explains.
std::map<std::int64_t, Stage> codesInLegend(const QString& text);

} // namespace nightscore
