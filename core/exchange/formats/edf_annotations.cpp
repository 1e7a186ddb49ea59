#include "core/exchange/exchange.h"
#include "core/exchange/labels.h"
#include "core/recording/edf_writer.h"

namespace nightscore {

Result<ScoringDocument> embeddedScoring(const Recording& recording) {
    ScoringBuilder builder;
    for (const Annotation& annotation : recording.annotations())
        builder.add(annotation.text, annotation.onset, annotation.duration, annotation.channel);
    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish().map_error(naming(recording.path())));
    document.start = recording.start();
    document.patient = recording.header().patient;
    document.format = "EDF+";
    return document;
}

Result<ScoringDocument> readEdfAnnotations(const QString& path) {
    ASSIGN_OR_RETURN(const auto recording, Recording::open(path));
    if (recording->annotations().empty())
        return failIn(path, Tr::tr("it has no annotations, so it holds no scoring"));
    return embeddedScoring(*recording);
}

Result<QStringList> writeEdfAnnotations(const QString& path, const ScoringDocument& document) {
    EdfToWrite content{document.start, document.patient, "Nightscore"};
    for (const auto& [stage, epochs] : boutsOf(document.stages))
        content.annotations.push_back(
            {epochs.time().start, epochs.time().length(), "Sleep stage " + nameOf(stage)});
    for (const Event& event : document.events)
        content.annotations.push_back({event.onset, event.duration, labelOf(event), event.channel});
    if (content.annotations.empty())
        return failIn(path, Tr::tr("there is nothing to write"));
    return writeEdf(path, content);
}

} // namespace nightscore
