// Compumedics Profusion XML.

#include "core/base/numbers.h"
#include "core/exchange/format.h"
#include "core/exchange/labels.h"
#include "core/exchange/xml.h"

#include <QXmlStreamWriter>

namespace nightscore {

Reading readProfusion(const ScoringSource& source) {
    if (source.xml == nullptr || source.xml->name != "CMPStudyConfig")
        return std::nullopt;
    const XmlNode& root = *source.xml;
    ASSIGN_OR_RETURN(const StageCodes codes, codesNamed("rk"));
    ASSIGN_OR_RETURN(const Time step, timeOfText(root["EpochLength"].text).map_error(naming("EpochLength")));
    const auto stages = root["SleepStages"].all("SleepStage");
    RETURN_IF_ERROR(timeOfSeconds(double(stages.size()) * toSeconds(step)));
    if (step <= Time{})
        return fail(Tr::tr("its epochs have no length"));

    ScoringBuilder builder;
    for (std::int64_t index = 0; const XmlNode* node : stages) {
        ASSIGN_OR_RETURN(const Stage stage, codes.read(node->text).map_error(atLine(node->line)));
        builder.addStage(index++ * step, step, stage);
    }
    for (const XmlNode* event : root["ScoredEvents"].all("ScoredEvent")) {
        const XmlNode& node = *event;
        ASSIGN_OR_RETURN(const TimeRange range, node.rangeOf(node["Start"].text, node["Duration"].text));
        builder.addEvent(eventOfLabel(node["Name"].text), range.start, range.length(), node["Input"].text);
    }
    return builder.finish();
}

ExportedText writeProfusion(const ScoringDocument& document) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("CMPStudyConfig");
    xml.writeTextElement("EpochLength", "30");
    xml.writeStartElement("ScoredEvents");
    for (const Event& event : document.events) {
        xml.writeStartElement("ScoredEvent");
        xml.writeTextElement("Name", labelOf(event));
        xml.writeTextElement("Start", formatSeconds(event.onset));
        xml.writeTextElement("Duration", formatSeconds(event.duration));
        xml.writeTextElement("Input", event.channel);
        xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.writeStartElement("SleepStages");
    constexpr std::array codes{"0", "1", "2", "3", "5", "9"};
    for (const Stage stage : document.stages)
        xml.writeTextElement("SleepStage", codes[std::size_t(stage)]);
    xml.writeEndDocument();
    return {bytes};
}

} // namespace nightscore
