// The XML of the National Sleep Research Resource.

#include "core/base/numbers.h"
#include "core/exchange/clock_reader.h"
#include "core/exchange/format.h"
#include "core/exchange/labels.h"
#include "core/exchange/xml.h"

#include <QXmlStreamWriter>

namespace nightscore {
namespace {

constexpr const char* startConcept = "Recording Start Time";

/// A concept is two names for one thing, with a bar between them.
QString labelOfConcept(const QString& both) {
    if (both.size() % 2 == 1 && both.first(both.size() / 2) == both.last(both.size() / 2))
        return both.first(both.size() / 2);
    return both.section('|', 0, 0);
}

} // namespace

Reading readNsrr(const ScoringSource& source) {
    if (source.xml == nullptr || source.xml->name != "PSGAnnotation")
        return std::nullopt;
    ASSIGN_OR_RETURN(const StageCodes codes, codesNamed("rk"));
    ScoringBuilder builder;
    ClockReader clock;
    for (const XmlNode* event : (*source.xml)["ScoredEvents"].all("ScoredEvent")) {
        const XmlNode& node = *event;
        const QString both = node["EventConcept"].text;
        ASSIGN_OR_RETURN(const TimeRange range, node.rangeOf(node["Start"].text, node["Duration"].text));
        if (both == startConcept) {
            // An unreadable clock only leaves the start unknown.
            std::ignore = clock.read(node["ClockTime"].text);
        } else if (node["EventType"].text.startsWith("Stages")) {
            ASSIGN_OR_RETURN(const Stage stage,
                             codes.read(both.section('|', -1)).map_error(atLine(node.line)));
            builder.addStage(range.start, range.length(), stage, node.line);
        } else {
            builder.addEvent(eventOfLabel(labelOfConcept(both)), range.start, range.length(),
                             node["SignalLocation"].text);
        }
    }
    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish());
    document.start = clock.origin();
    return document;
}

ExportedText writeNsrr(const ScoringDocument& document) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto addEvent = [&](const QString& type, const QString& both, TimeRange range, const QString& extra,
                              const QString& value) {
        xml.writeStartElement("ScoredEvent");
        xml.writeTextElement("EventType", type);
        xml.writeTextElement("EventConcept", both);
        xml.writeTextElement("Start", formatSeconds(range.start));
        xml.writeTextElement("Duration", formatSeconds(range.length()));
        if (!value.isEmpty())
            xml.writeTextElement(extra, value);
        xml.writeEndElement();
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("PSGAnnotation");
    xml.writeTextElement("SoftwareVersion", "Nightscore " NIGHTSCORE_VERSION);
    xml.writeTextElement("EpochLength", "30");
    xml.writeStartElement("ScoredEvents");
    addEvent({}, startConcept, {{}, onsetOf(document.stages.endEpoch())}, "ClockTime",
             "00.00.00 " + document.start.timeAt({}).toString("hh.mm.ss"));
    for (const Event& event : document.events) {
        constexpr std::array types{"Arousals|Arousals", "Respiratory|Respiratory", "Respiratory|Respiratory",
                                   "Limb Movement|Limb Movement"};
        const auto family = infoOf(event.type).family;
        addEvent(family ? types[std::size_t(*family)] : "Miscellaneous|Miscellaneous",
                 labelOf(event) + '|' + labelOf(event), event.range(), "SignalLocation", event.channel);
    }
    for (const auto& [stage, epochs] : boutsOf(document.stages)) {
        constexpr std::array concepts{"Wake|0",          "Stage 1 sleep|1", "Stage 2 sleep|2",
                                      "Stage 3 sleep|3", "REM sleep|5",     "Unscored|9"};
        addEvent("Stages|Stages", concepts[std::size_t(stage)], epochs.time(), {}, {});
    }
    xml.writeEndDocument();
    return {bytes};
}

} // namespace nightscore
