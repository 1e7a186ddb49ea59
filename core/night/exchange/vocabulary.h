#pragma once

#include "core/base/common/table.h"

#include <QRegularExpression>

namespace nightscore {

/// The rows under the heading of a tab-separated table in resources/.
Result<std::vector<TableRow>> shippedTable(const QString& name);

/// A table in resources/ with the columns meaning, system and pattern. The first pattern that fits the whole
/// of a label, as `columnKey` gives it, decides. A question mark at the label's end is kept.
class Vocabulary {
public:
    explicit Vocabulary(const QString& name);

    /// Empty for an unknown label.
    QString meaningOf(const QString& label) const;
    /// Fails where the installation lacks the table.
    const Result<>& status() const { return status_; }

private:
    QStringList meanings_;
    /// All the patterns, each in a group of its own.
    QRegularExpression patterns_;
    Result<> status_;
};

} // namespace nightscore
