#include "core/night/report/position.h"

#include "core/base/common/numbers.h"
#include "core/night/exchange/labels.h"

#include <QRegularExpression>

namespace nightscore {

Result<PositionMapping> PositionMapping::parse(const QString& text) {
    if (text.trimmed().compare("degrees", Qt::CaseInsensitive) == 0)
        return parse("-45..45=supine, 315..360=supine, 45..135=right, -135..-45=left, 225..315=left, "
                     "135..225=prone, -180..-135=prone");
    static const QRegularExpression separator("[,;]");
    PositionMapping mapping;
    for (const QString& part : text.trimmed().split(separator, Qt::SkipEmptyParts)) {
        const QStringList ends = part.section('=', 0, 0).split("..");
        const auto lowest = parseNumber(ends.front());
        const auto highest = parseNumber(ends.back());
        const auto position = positionOfLabel(part.section('=', 1).trimmed());
        if (!lowest || !highest || !position || ends.size() > 2 || *highest < *lowest)
            return fail(Tr::tr("'%1' is no position mapping. Write it as 1=supine, 2=left or -45..45=supine, "
                               "or write degrees.")
                            .arg(part.trimmed()),
                        Error::Kind::usage);
        // A code comes through the converter a little off.
        const double slack = ends.size() == 1 ? 0.45 : 0;
        mapping.entries_.push_back({*lowest - slack, *highest + slack, *position});
    }
    return mapping;
}

std::vector<PositionSpan> PositionMapping::spansIn(const Trend& channel) const {
    std::vector<PositionSpan> spans;
    for (std::int64_t i = 0; i < std::ssize(channel.values); ++i) {
        const float value = channel.values[i];
        const auto entry = std::ranges::find_if(
            entries_, [value](const Entry& one) { return one.lowest <= value && value <= one.highest; });
        if (entry == entries_.end())
            continue;
        if (spans.empty() || spans.back().position != entry->position ||
            spans.back().range.end != channel.timeOf(i))
            spans.push_back({{channel.timeOf(i), {}}, entry->position});
        spans.back().range.end = channel.timeOf(i + 1);
    }
    return spans;
}

std::vector<PositionSpan> positionsFromEvents(const Events& events, Time end) {
    std::vector<PositionSpan> spans;
    for (const Event& event : events) {
        if (event.type != EventType::position || event.state != EventState::confirmed)
            continue;
        if (!spans.empty())
            spans.back().range.end = std::min(spans.back().range.end, event.onset);
        if (const auto position = positionOfLabel(event.text))
            spans.push_back({{event.onset, end}, *position});
    }
    return spans;
}

QString positionTitle(const QString& position) {
    const std::map<QString, QString> titles{{"supine", Tr::tr("Supine")},
                                            {"left", Tr::tr("Left")},
                                            {"right", Tr::tr("Right")},
                                            {"prone", Tr::tr("Prone")},
                                            {"upright", Tr::tr("Upright")}};
    return titles.contains(position) ? titles.at(position) : position;
}

} // namespace nightscore
