#pragma once

#include "core/base/common/result.h"

#include <QSet>

namespace nightscore {

/// The words of `header-words.txt`, which describe signals and name nobody.
class SafeWords {
public:
    static Result<SafeWords> shipped();

    /// Whether the text holds only those words, and numbers that can be no date and no patient's number.
    bool isSafe(const QString& text) const;
    /// The text up to the last space before anything that is not safe.
    QString safeStartOf(const QString& text) const;

private:
    bool isKnown(const QString& letters) const;

    QSet<QString> words_;
};

} // namespace nightscore
