// Philips .rml. Only the user's staging is read, not the machine's.

#include "core/exchange/clock_reader.h"
#include "core/exchange/format.h"
#include "core/exchange/labels.h"
#include "core/exchange/xml.h"

namespace nightscore {
namespace {

/// Makers nest these differently from one version to the next.
void collectNamed(const XmlNode& node, const char* name, std::vector<const XmlNode*>& found) {
    for (const XmlNode& child : node.children) {
        if (child.name == QLatin1String(name))
            found.push_back(&child);
        else
            collectNamed(child, name, found);
    }
}

std::vector<const XmlNode*> descendantsNamed(const XmlNode& node, const char* name) {
    std::vector<const XmlNode*> found;
    collectNamed(node, name, found);
    return found;
}

Result<> addUserStages(const XmlNode& staging, const XmlNode& session, ScoringBuilder& builder) {
    const auto stages = descendantsNamed(staging["UserStaging"], "Stage");
    if (stages.empty())
        return fail(Tr::tr("it holds no stages by a user"));
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const XmlNode& node = *stages[i];
        const QString next =
            i + 1 < stages.size() ? stages[i + 1]->attribute("Start") : session["Duration"].text;
        ASSIGN_OR_RETURN(const Time start, timeOfText(node.attribute("Start")).map_error(atLine(node.line)));
        ASSIGN_OR_RETURN(const Time end, timeOfText(next).map_error(atLine(node.line)));
        ASSIGN_OR_RETURN(const Stage stage,
                         StageCodes().read(node.attribute("Type")).map_error(atLine(node.line)));
        if (end != start)
            builder.addStage(start, end - start, stage, node.line);
    }
    return {};
}

} // namespace

Reading readPhilips(const ScoringSource& source) {
    const auto staging =
        source.xml == nullptr ? std::vector<const XmlNode*>() : descendantsNamed(*source.xml, "StagingData");
    if (staging.empty())
        return std::nullopt;
    const auto sessions = descendantsNamed(*source.xml, "Session");
    if (sessions.empty())
        return fail(Tr::tr("it has no Session, so the end of the last stage is unknown"));
    const XmlNode& session = *sessions.front();

    ScoringBuilder builder;
    RETURN_IF_ERROR(addUserStages(*staging.front(), session, builder));
    for (const XmlNode* node : descendantsNamed(*source.xml, "Event")) {
        ASSIGN_OR_RETURN(const TimeRange range,
                         node->rangeOf(node->attribute("Start"), node->attribute("Duration")));
        builder.addEvent(eventOfLabel(node->attribute("Type")), range.start, range.length());
    }
    for (const char* lights : {"LightsOff", "LightsOn"})
        if (const auto time = timeOfText(session[lights].text))
            builder.addEvent(eventOfLabel(lights), *time, {});

    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish());
    if (ClockReader clock; clock.read(session["RecordingStart"].text))
        document.start = clock.origin();
    return document;
}

} // namespace nightscore
