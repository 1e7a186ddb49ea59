// Compumedics Profusion XML.

#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/format.h"
#include "core/night/exchange/xml.h"

#include <QXmlStreamWriter>

namespace nightscore {

Reading readProfusion(const ScoringSource& source) {
    if (source.xml == nullptr || source.xml->name != "CMPStudyConfig")
        return std::nullopt;
    const XmlNode& root = *source.xml;
    ASSIGN_OR_RETURN(const StageCodes codes, codesNamed("rk"));
    ASSIGN_OR_RETURN(const Time step, timeOfText(root["EpochLength"].text).map_error(atPart("EpochLength")));
    const auto stages = root["SleepStages"].all("SleepStage");
    RETURN_IF_ERROR(timeOfSeconds(double(stages.size()) * toSeconds(step)));
    if (step <= Time{})
        return fail(Tr::tr("its epochs have no length"));

    ScoringBuilder builder(source.labels);
    Time onset{};
    for (const XmlNode* node : stages) {
        const ScoringEntry entry{.label = node->text, .range = {onset, onset + step}, .line = node->line};
        RETURN_IF_ERROR(builder.addStage(entry, codes).map_error(atLine(node->line)));
        onset += step;
    }
    for (const XmlNode* event : root["ScoredEvents"].all("ScoredEvent")) {
        const XmlNode& node = *event;
        ASSIGN_OR_RETURN(const TimeRange range, node.rangeOf(node["Start"].text, node["Duration"].text));
        builder.addEvent({.label = node["Name"].text,
                          .range = range,
                          .channel = node["Input"].text,
                          .depthPercent = parseNumber(node["Desaturation"].text),
                          .nadirPercent = parseNumber(node["LowestSpO2"].text)});
    }
    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish());
    RETURN_IF_ERROR(applyFacts(factsIn(root["Provenance"].text), document));
    return document;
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
        xml.writeTextElement("Name", labelOf(event, LabelStyle::profusion));
        xml.writeTextElement("Start", formatSeconds(event.onset));
        xml.writeTextElement("Duration", formatSeconds(event.duration));
        xml.writeTextElement("Input", event.channel);
        if (event.details.nadirPercent)
            xml.writeTextElement("LowestSpO2", percentText(event.details.nadirPercent));
        if (event.details.depthPercent)
            xml.writeTextElement("Desaturation", percentText(event.details.depthPercent));
        xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.writeStartElement("SleepStages");
    constexpr std::array codes{"0", "1", "2", "3", "5", "9"};
    for (const Stage stage : document.stages)
        xml.writeTextElement("SleepStage", codes[std::size_t(stage)]);
    xml.writeEndElement();
    xml.writeTextElement("Provenance",
                         (factsOf(document.provenance) + unreviewedFactsOf(document.provenance)).join('|'));
    xml.writeEndDocument();
    return {bytes};
}

} // namespace nightscore
