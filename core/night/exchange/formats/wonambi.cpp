// Wonambi's annotation file, which holds the work of one rater or of several.

#include "core/base/common/clock_reader.h"
#include "core/night/exchange/format.h"
#include "core/night/exchange/xml.h"

namespace nightscore {
namespace {

Result<TimeRange> wonambiRange(const XmlNode& node, const char* start, const char* end) {
    ASSIGN_OR_RETURN(const Time from, timeOfText(node[start].text).map_error(atLine(node.line)));
    ASSIGN_OR_RETURN(const Time to, timeOfText(node[end].text).map_error(atLine(node.line)));
    return TimeRange{from, to};
}

Result<> addWonambiMarks(const XmlNode& rater, LabelReader& labels, ScoringBuilder& builder) {
    for (const XmlNode* type : rater["events"].all("event_type"))
        for (const XmlNode* event : type->all("event")) {
            ASSIGN_OR_RETURN(const TimeRange range, wonambiRange(*event, "event_start", "event_end"));
            builder.addEvent(
                {.label = type->attribute("type"), .range = range, .channel = (*event)["event_chan"].text});
        }
    for (const XmlNode* bookmark : rater["bookmarks"].all("bookmark")) {
        ASSIGN_OR_RETURN(const TimeRange range, wonambiRange(*bookmark, "bookmark_start", "bookmark_end"));
        const QString name = (*bookmark)["bookmark_name"].text;
        const bool isEvent = labels.senseOf(name).event.type != EventType::other;
        builder.addEvent({.label = isEvent ? name : "Bookmark: " + name, .range = range});
    }
    return {};
}

} // namespace

Reading readWonambi(const ScoringSource& source) {
    if (source.xml == nullptr || source.xml->name != "annotations" || source.xml->all("rater").empty())
        return std::nullopt;
    const auto raters = source.xml->all("rater");
    ASSIGN_OR_RETURN(const std::size_t chosen, source.scorerAmong(raters.size()));
    const XmlNode& rater = *raters[chosen];
    ScoringBuilder builder(source.labels);
    for (const XmlNode* epoch : rater["stages"].all("epoch")) {
        ASSIGN_OR_RETURN(const TimeRange range, wonambiRange(*epoch, "epoch_start", "epoch_end"));
        const ScoringEntry entry{.label = (*epoch)["stage"].text, .range = range, .line = epoch->line};
        RETURN_IF_ERROR(builder.addStage(entry, source.codes()).map_error(atLine(epoch->line)));
        if ((*epoch)["quality"].text == "Poor")
            builder.addEvent({.label = "artefact", .range = range});
    }
    if (const auto& cycles = rater["cycles"].children; !cycles.empty())
        builder.passOver("cycles", std::ssize(cycles));
    RETURN_IF_ERROR(addWonambiMarks(rater, source.labels, builder));
    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish());
    if (ClockReader clock; clock.read((*source.xml)["dataset"]["start_time"].text))
        document.start = clock.origin();
    return document;
}

} // namespace nightscore
