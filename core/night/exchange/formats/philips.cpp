// Philips .rml. Only the user's staging is read, not the machine's.

#include "core/base/common/clock_reader.h"
#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/night/exchange/format.h"
#include "core/night/exchange/xml.h"

namespace nightscore {
namespace {

Result<> addUserStages(const XmlNode& staging, const XmlNode& session, ScoringBuilder& builder) {
    const auto stages = staging["UserStaging"].descendants("Stage");
    if (stages.empty())
        return fail(Tr::tr("it holds no stages by a user"));
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const XmlNode& node = *stages[i];
        const QString next =
            i + 1 < stages.size() ? stages[i + 1]->attribute("Start") : session["Duration"].text;
        ASSIGN_OR_RETURN(const Time start, timeOfText(node.attribute("Start")).map_error(atLine(node.line)));
        ASSIGN_OR_RETURN(const Time end, timeOfText(next).map_error(atLine(node.line)));
        const ScoringEntry entry{.label = node.attribute("Type"), .range = {start, end}, .line = node.line};
        if (end != start)
            RETURN_IF_ERROR(builder.addStage(entry).map_error(atLine(node.line)));
    }
    return {};
}

/// By the numbers of their signals in the EDF file.
std::map<QString, QString> channelLabelsIn(const XmlNode& root) {
    std::map<QString, QString> labels;
    for (const XmlNode* channel : root.descendants("Channel"))
        labels[channel->attribute("EdfSignal")] = (*channel)["Label"].text;
    return labels;
}

/// Empty for such as LEG1, which is then known only as the other leg than LEG2.
QString sideOfLeg(const QString& channel) {
    static const QRegularExpression left("left|links|gauche|^l(leg|at)|(leg|plm|tib)l$");
    static const QRegularExpression right("right|rechts|droit|^r(leg|at)|(leg|plm|tib)r$");
    const QString key = columnKey(channel);
    if (key.contains(left))
        return "left";
    return key.contains(right) ? "right" : "";
}

Result<> addPhilipsEvent(const XmlNode& node, const std::map<QString, QString>& channels,
                         ScoringBuilder& builder) {
    ASSIGN_OR_RETURN(const TimeRange range,
                     node.rangeOf(node.attribute("Start"), node.attribute("Duration")));
    ScoringEntry entry{.label = node.attribute("Type"),
                       .range = range,
                       .channel = node["Input"].text,
                       .nadirPercent = parseNumber(node["O2Min"].text)};
    if (const QString signal = node["LegMovement"].attribute("EdfSignal"); !signal.isEmpty()) {
        entry.channel = channels.contains(signal) ? channels.at(signal) : "Leg " + signal;
        entry.subtype = sideOfLeg(entry.channel);
    }
    if (const QString position = node["BodyPosition"].text;
        !position.isEmpty() && entry.label.startsWith("BodyPosition"))
        entry.label = positionOfLabel(position) ? position : "position";
    if (const auto before = parseNumber(node["O2Before"].text); before && entry.nadirPercent)
        entry.depthPercent = *before - *entry.nadirPercent;
    builder.addEvent(entry);
    return {};
}

} // namespace

Reading readPhilips(const ScoringSource& source) {
    const auto staging =
        source.xml == nullptr ? std::vector<const XmlNode*>() : source.xml->descendants("StagingData");
    if (staging.empty())
        return std::nullopt;
    const auto sessions = source.xml->descendants("Session");
    if (sessions.empty())
        return fail(Tr::tr("it has no Session, so the end of the last stage is unknown"));
    const XmlNode& session = *sessions.front();

    ScoringBuilder builder(source.labels);
    RETURN_IF_ERROR(addUserStages(*staging.front(), session, builder));
    if (const auto ofMachine = (*staging.front())["MachineStaging"].descendants("Stage"); !ofMachine.empty())
        builder.passOver("MachineStaging", std::ssize(ofMachine));
    for (const XmlNode* node : source.xml->descendants("BodyPositionItem")) {
        ASSIGN_OR_RETURN(const TimeRange range, node->rangeOf(node->attribute("Start"), {}));
        builder.addPositionIfChanged(node->attribute("Position"), range.start);
    }
    const std::map<QString, QString> channels = channelLabelsIn(*source.xml);
    for (const XmlNode* node : source.xml->descendants("Event"))
        RETURN_IF_ERROR(addPhilipsEvent(*node, channels, builder));
    for (const char* lights : {"LightsOff", "LightsOn"})
        if (const auto time = timeOfText(session[lights].text))
            builder.addEvent({.label = lights, .range = {*time, *time}});

    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish());
    if (ClockReader clock; clock.read(session["RecordingStart"].text))
        document.start = clock.origin();
    return document;
}

} // namespace nightscore
