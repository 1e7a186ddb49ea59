#include "core/night/exchange/document.h"

#include "core/night/exchange/label_reader.h"
#include "core/night/scoring/agreement.h"

namespace nightscore {

Provenance Provenance::of(const Scoring& scoring, const Hypnogram& proposal, const QString& model) {
    const ScoringOptions& options = scoring.options;
    const bool isPolysomnogram = options.studyType == StudyType::polysomnogram;
    return {.program = "Nightscore " NIGHTSCORE_VERSION,
            .model = model.isEmpty() ? options.importedModel : model,
            .unreviewed = scoring.unreviewed(proposal),
            .hypopneaRule = options.hypopneaRule,
            .limits = options.limits,
            .scored = options.scored,
            .lookedFor = options.lookedFor,
            .unreviewedFamilies = options.importedUnreviewed,
            .studyType = isPolysomnogram ? std::nullopt : std::optional(options.studyType),
            .ageRules = options.ageRules};
}

Provenance Provenance::ofProposal(const Hypnogram& stages, const QString& model) {
    return {
        .program = "Nightscore " NIGHTSCORE_VERSION, .model = model, .unreviewed = stagedEpochsOf(stages)};
}

ScoringDocument consensusDocumentOf(const std::vector<ScoringDocument>& documents) {
    std::vector<Hypnogram> hypnograms;
    QStringList models;
    for (const ScoringDocument& document : documents) {
        hypnograms.push_back(document.stages);
        if (!document.provenance.model.isEmpty() && !models.contains(document.provenance.model))
            models += document.provenance.model;
    }
    ScoringDocument consensus{.stages = consensusOf(hypnograms),
                              .start = documents.front().start,
                              .patient = documents.front().patient,
                              .provenance = {.model = models.join(", ")}};
    for (const Epoch epoch : stagedEpochsOf(consensus.stages)) {
        const auto vouchesFor = [&](const ScoringDocument& document) {
            return document.stages.holds(epoch) && document.stages[epoch] == consensus.stages[epoch] &&
                   !document.provenance.unreviewed.contains(epoch);
        };
        if (std::ranges::none_of(documents, vouchesFor))
            consensus.provenance.unreviewed.insert(epoch);
    }
    return consensus;
}

QStringList unalignedWarnings(const ScoringDocument& document) {
    QStringList warnings;
    if (document.endsOpen)
        warnings +=
            Tr::tr("It lists changes of stage and no end, so the last stage was given one epoch. With the "
                   "recording, it holds to the end.");
    if (document.startsAtFirstEvent)
        warnings +=
            Tr::tr("It gives clock times alone, so seconds count from its first event, at %1. With the "
                   "recording, they count from its start.")
                .arg(document.start.textAt({}));
    return warnings;
}

QStringList unreviewedWarnings(const Provenance& provenance) {
    QStringList warnings;
    if (!provenance.unreviewed.empty())
        warnings += Tr::tr("Stages that are a model's proposal and that no person has reviewed: %1.")
                        .arg(provenance.unreviewed.size());
    QStringList titles;
    for (const Family family : provenance.unreviewedFamilies)
        titles += titleOf(family);
    if (!titles.isEmpty())
        warnings += Tr::tr("Events that were proposed by rule and that no person has reviewed: %1.")
                        .arg(titles.join(", "));
    return warnings;
}

QStringList ignoredLabelNotes(const ScoringDocument& document) {
    std::map<QString, std::int64_t> counts;
    for (const Event& event : document.events)
        if (event.type == EventType::ignored && !event.text.isEmpty())
            ++counts[event.text];
    if (counts.empty())
        return {};
    return {Tr::tr("Labels that count for nothing: %1.").arg(countedLabelsText(counts))};
}

} // namespace nightscore
