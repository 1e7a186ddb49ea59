// EDF+ annotations, ResMed's event files among them.

#include "core/night/exchange/exchange.h"
#include "core/night/exchange/facts.h"
#include "core/night/recording/edf_writer.h"

namespace nightscore {
namespace {

/// Begins an annotation that holds facts. It is short, since some programs keep only 40 bytes of one.
const QLatin1String factPrefix("Scoring ");

bool holdsFacts(const Annotation& annotation) {
    static const QRegularExpression fact(R"(^Scoring [a-z_.0-9]+=)");
    return annotation.text.startsWith(factPrefix) && fact.match(annotation.text).hasMatch();
}

/// ResMed's machines write an event when it is over. Their files give a serial number, and a checksum.
bool stampsEnds(const Recording& recording) {
    if (!recording.channels().empty())
        return false;
    const QByteArray header = recording.storedHeader().value_or(QByteArray());
    return header.contains(" SRN=") || header.contains("Crc16");
}

Result<ScoringDocument> scoringIn(const Recording& recording, LabelReader& labels) {
    RETURN_IF_ERROR(checkVocabularies());
    QStringList facts;
    // A desaturation's depth and nadir stand in an annotation of their own, at its onset.
    std::map<Time, QStringList> details;
    for (const Annotation& annotation : recording.annotations()) {
        if (!holdsFacts(annotation))
            continue;
        const QString text = annotation.text.sliced(factPrefix.size());
        if (text.startsWith("depth=") || text.startsWith("nadir="))
            details[annotation.onset] = factsIn(text.left(40));
        else
            facts += text;
    }
    ScoringBuilder builder(labels);
    const bool areEnds = stampsEnds(recording);
    for (const Annotation& annotation : recording.annotations()) {
        if (holdsFacts(annotation))
            continue;
        const Time onset = areEnds ? annotation.onset - annotation.duration : annotation.onset;
        ScoringEntry entry{.label = annotation.text,
                           .range = {onset, onset + annotation.duration},
                           .channel = annotation.channel};
        if (const auto found = details.find(annotation.onset); found != details.end())
            applyFacts(found->second, entry);
        builder.add(entry);
    }
    const auto nightEnd =
        recording.channels().empty() ? std::nullopt : std::optional(recording.epochCount() * epochLength);
    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish(nightEnd));
    RETURN_IF_ERROR(applyFacts(facts, document));
    document.start = recording.start();
    document.patient = recording.header().patient;
    document.format = "EDF+";
    return document;
}

} // namespace

Result<ScoringDocument> embeddedScoring(const Recording& recording, const ImportSettings& settings) {
    return previewEmbedded(recording, settings).document;
}

ImportPreview previewEmbedded(const Recording& recording, const ImportSettings& settings) {
    LabelReader labels(settings);
    return {.document = scoringIn(recording, labels).map_error(naming(recording.path())),
            .unknown = labels.unknown()};
}

Result<ScoringDocument> readEdfAnnotations(const QString& path, LabelReader& labels) {
    ASSIGN_OR_RETURN(const auto recording, Recording::open(path));
    if (recording->annotations().empty())
        return failIn(path, Tr::tr("it has no annotations, so it holds no scoring"));
    return scoringIn(*recording, labels).map_error(naming(path));
}

Result<QStringList> writeEdfAnnotations(const QString& path, const ScoringDocument& document) {
    EdfToWrite content{document.start, document.patient, "Nightscore"};
    for (const auto& [stage, epochs] : boutsOf(document.stages))
        content.annotations.push_back(
            {epochs.time().start, epochs.time().length(), "Sleep stage " + nameOf(stage)});
    for (const Event& event : document.events) {
        content.annotations.push_back({event.onset, event.duration, labelOf(event), event.channel});
        if (const QStringList details = factsOf(event.details); !details.isEmpty())
            content.annotations.push_back({.onset = event.onset, .text = factPrefix + details.join('|')});
    }
    if (content.annotations.empty())
        return failIn(path, Tr::tr("there is nothing to write"));
    for (const QString& fact : factsOf(document.provenance) + unreviewedFactsOf(document.provenance))
        content.annotations.push_back({.text = factPrefix + fact});
    return writeEdf(path, content);
}

} // namespace nightscore
