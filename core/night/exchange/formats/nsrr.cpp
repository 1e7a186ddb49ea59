// The XML of the National Sleep Research Resource.

#include "core/base/common/clock_reader.h"
#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/format.h"
#include "core/night/exchange/xml.h"

#include <QXmlStreamWriter>

namespace nightscore {
namespace {

constexpr const char* startConcept = "Recording Start Time";

/// A concept is two names for one thing, with a bar between them. The second is the recorder's own.
QString labelOfConcept(const QString& both, LabelReader& labels) {
    if (QString half = both.first(both.size() / 2); both == half + '|' + half)
        return half;
    const QString first = both.section('|', 0, 0);
    const QString second = both.section('|', 1, 1);
    for (const QString& name : {both, first, second})
        if (labels.senseOf(name).isMapped)
            return name;
    const LabelReader::Sense plain = labels.senseOf(first);
    const LabelReader::Sense own = labels.senseOf(second);
    const bool addsSubtype = own.event.type == plain.event.type && own.event.details.subtype != Subtype::none;
    return addsSubtype || (!plain.isKnown() && own.isKnown()) ? second : first;
}

Result<> addScoredEvent(const XmlNode& node, const StageCodes& codes, LabelReader& labels,
                        ScoringBuilder& builder) {
    const QString both = node["EventConcept"].text;
    ASSIGN_OR_RETURN(const TimeRange range, node.rangeOf(node["Start"].text, node["Duration"].text));
    ScoringEntry entry{.label = labelOfConcept(both, labels),
                       .range = range,
                       .line = node.line,
                       .channel = node["SignalLocation"].text,
                       .subtype = node["Subtype"].text,
                       .depthPercent = parseNumber(node["Desaturation"].text),
                       .nadirPercent = parseNumber(node["SpO2Nadir"].text)};
    if (const auto baseline = parseNumber(node["SpO2Baseline"].text);
        baseline && entry.nadirPercent && !entry.depthPercent)
        entry.depthPercent = *baseline - *entry.nadirPercent;
    const LabelReader::Sense sense = labels.senseOf(entry.label);
    const QString code = both.section('|', -1);
    const bool isAmongStages = node["EventType"].text.startsWith("Stages");
    if (isAmongStages && parseInteger(code) && !sense.isMapped) {
        entry.label = code;
    } else if (!isAmongStages || (sense.isKnown() && !sense.asStage)) {
        // Lights and other marks may be filed under the stages.
        builder.add(entry);
        return {};
    }
    return builder.addStage(entry, codes).map_error(atLine(node.line));
}

const char* nsrrTypeOf(const Event& event) {
    const auto family = infoOf(event.type).family;
    if (family == Family::arousals)
        return "Arousals|Arousals";
    if (family == Family::limbs)
        return "Limb Movement|Limb Movement";
    return family ? "Respiratory|Respiratory" : "Miscellaneous|Miscellaneous";
}

} // namespace

Reading readNsrr(const ScoringSource& source) {
    if (source.xml == nullptr || source.xml->name != "PSGAnnotation")
        return std::nullopt;
    ASSIGN_OR_RETURN(const StageCodes codes, codesNamed("rk"));
    ScoringBuilder builder(source.labels);
    ClockReader clock;
    for (const XmlNode* node : (*source.xml)["ScoredEvents"].all("ScoredEvent")) {
        // An unreadable clock only leaves the start unknown.
        if ((*node)["EventConcept"].text == startConcept)
            std::ignore = clock.read((*node)["ClockTime"].text);
        else
            RETURN_IF_ERROR(addScoredEvent(*node, codes, source.labels, builder));
    }
    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish());
    document.start = clock.origin();
    RETURN_IF_ERROR(applyFacts(factsIn((*source.xml)["Provenance"].text), document));
    return document;
}

ExportedText writeNsrr(const ScoringDocument& document) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    using Extras = std::vector<std::pair<QString, QString>>;
    const auto addEvent = [&](const QString& type, const QString& both, TimeRange range,
                              const Extras& extras) {
        xml.writeStartElement("ScoredEvent");
        xml.writeTextElement("EventType", type);
        xml.writeTextElement("EventConcept", both);
        xml.writeTextElement("Start", formatSeconds(range.start));
        xml.writeTextElement("Duration", formatSeconds(range.length()));
        for (const auto& [name, value] : extras)
            if (!value.isEmpty())
                xml.writeTextElement(name, value);
        xml.writeEndElement();
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("PSGAnnotation");
    xml.writeTextElement("SoftwareVersion", "Nightscore " NIGHTSCORE_VERSION);
    xml.writeTextElement("EpochLength", "30");
    xml.writeStartElement("ScoredEvents");
    addEvent({}, startConcept, {{}, onsetOf(document.stages.endEpoch())},
             {{"ClockTime", "00.00.00 " + document.start.timeAt({}).toString("hh.mm.ss")}});
    for (const Event& event : document.events) {
        const auto& depth = event.details.depthPercent;
        const auto& nadir = event.details.nadirPercent;
        addEvent(nsrrTypeOf(event), labelOf(event, LabelStyle::nsrr), event.range(),
                 {{"SignalLocation", event.channel},
                  {"SpO2Nadir", percentText(nadir)},
                  {"SpO2Baseline", depth && nadir ? percentText(*nadir + *depth) : QString()},
                  {"Desaturation", percentText(depth)},
                  {"Subtype", event.details.subtype == Subtype::mixed ? subtypeKeyOf(event) : QString()}});
    }
    for (const auto& [stage, epochs] : boutsOf(document.stages)) {
        constexpr std::array concepts{"Wake|0",          "Stage 1 sleep|1", "Stage 2 sleep|2",
                                      "Stage 3 sleep|3", "REM sleep|5",     "Unscored|9"};
        addEvent("Stages|Stages", concepts[std::size_t(stage)], epochs.time(), {});
    }
    xml.writeEndElement();
    xml.writeTextElement("Provenance",
                         (factsOf(document.provenance) + unreviewedFactsOf(document.provenance)).join('|'));
    xml.writeEndDocument();
    return {bytes};
}

} // namespace nightscore
