#pragma once

#include "core/night/detection/trend.h"

namespace nightscore {

struct PositionSpan {
    TimeRange range;
    /// supine, left, right, prone or upright
    QString position;
};

/// Which values of a position channel mean what.
class PositionMapping {
public:
    /// From "1=supine, 2=left", from ranges such as "-45..45=supine", or from "degrees" about the long axis,
    /// with 0 for supine. Recorders' codes disagree, so an empty text maps nothing.
    static Result<PositionMapping> parse(const QString& text);

    std::vector<PositionSpan> spansIn(const Trend& channel) const;

private:
    struct Entry {
        double lowest;
        double highest;
        QString position;
    };
    std::vector<Entry> entries_;
};

/// Each position event holds until the next, or until `end`.
std::vector<PositionSpan> positionsFromEvents(const Events& events, Time end);

QString positionTitle(const QString& position);

} // namespace nightscore
