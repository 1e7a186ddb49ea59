// The XML event export of Embla RemLogic and Somnologica.

#include "core/base/common/clock_reader.h"
#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/night/exchange/format.h"
#include "core/night/exchange/xml.h"

namespace nightscore {
namespace {

/// A number among an event's parameters, each of which is a key and a value.
std::optional<double> emblaParameter(const XmlNode& event, const char* key) {
    for (const XmlNode* parameter : event.descendants("Parameter"))
        if (columnKey((*parameter)["Key"].text) == key)
            return parseNumber((*parameter)["Value"].text);
    return {};
}

} // namespace

Reading readEmbla(const ScoringSource& source) {
    if (source.xml == nullptr || source.xml->name != "EventExport")
        return std::nullopt;
    ScoringBuilder builder(source.labels);
    ClockReader clock;
    for (const XmlNode* event : (*source.xml)["Events"].all("Event")) {
        const XmlNode& node = *event;
        const QString stop = node["StopTime"].text;
        ASSIGN_OR_RETURN(const Time start, clock.read(node["StartTime"].text).map_error(atLine(node.line)));
        ASSIGN_OR_RETURN(const Time end,
                         stop.isEmpty() ? start : clock.read(stop).map_error(atLine(node.line)));
        ScoringEntry entry{.label = node["Type"].text,
                           .range = {start, end},
                           .line = node.line,
                           .channel = node["Location"].text,
                           .nadirPercent = emblaParameter(node, "endofdesat")};
        if (const auto before = emblaParameter(node, "beginofdesat"); before && entry.nadirPercent)
            entry.depthPercent = *before - *entry.nadirPercent;
        builder.add(entry);
    }
    if (!clock.isUsed())
        return fail(Tr::tr("it holds no stages"));
    builder.startAtFirstStage(clock.origin());
    return builder.finish();
}

} // namespace nightscore
