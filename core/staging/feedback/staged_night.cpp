#include "core/staging/feedback/staged_night.h"

#include "core/staging/feedback/table_night.h"
#include "core/staging/stager/panel.h"

namespace nightscore {

Result<StagedNight> StagedNight::ofRecording(const Stager& stager, const Recording& recording,
                                             const QStringList& leadNames, bool withDescription,
                                             const Progress& progress) {
    constexpr double stagingPart = 0.7;
    const double measuringPart = stager.model().panel.published.empty() ? stagingPart : 0.3 * stagingPart;
    StagedNight night{.frame = NightFrame::of(recording)};
    if (!withDescription) {
        ASSIGN_OR_RETURN(night.staging, stager.stage(recording, leadNames, progress));
        return night;
    }
    ASSIGN_OR_RETURN(const auto leads, measureLeads(recording, leadNames, stager.model().input,
                                                    progress.part(0, measuringPart)));
    ASSIGN_OR_RETURN(night.staging,
                     stager.stageMeasured(recording, leads, progress.part(measuringPart, stagingPart)));
    ASSIGN_OR_RETURN(night.description, describeNight(recording, leads, progress.part(stagingPart, 1)));
    return night;
}

Result<StagedNight> StagedNight::ofTable(const Stager& stager, const QString& path,
                                         const Progress& progress) {
    ASSIGN_OR_RETURN(TableNight table, readTableNight(path));
    if (stager.model().input != EncoderInput::features)
        return failIn(path, Tr::tr("this model needs a recording, since it reads the waveform"));
    StagedNight night{.description = std::move(table.description),
                      .frame = {.epochs = std::ssize(table.stages)},
                      .tableStages = std::move(table.stages),
                      .tableNumbers = std::move(table.numbers)};
    const std::vector leads{std::move(table.lead)};
    ASSIGN_OR_RETURN(night.staging,
                     stageByPanel(stager, stager.stage(leads, progress), nullptr, leads, progress));
    return night;
}

Alignment StagedNight::align(ScoringDocument document) const {
    const bool usesTableNumbers = !tableNumbers.empty() && tableNumbers.front() > 0 &&
                                  tableNumbers.back() == std::ssize(document.stages);
    if (usesTableNumbers) {
        const Hypnogram byNumber = Scoring{.labels = personsLabelsIn(document)}.reviewed();
        document = {.warnings = document.warnings};
        for (const std::int64_t number : tableNumbers)
            document.stages.push_back(byNumber[Epoch{number - 1}]);
    }
    return alignTo(std::move(document), frame);
}

PerEpoch<Label> personsLabelsIn(const ScoringDocument& document) {
    PerEpoch<Label> labels(document.stages.size());
    for (Epoch epoch; epoch < labels.endEpoch(); ++epoch)
        if (document.stages[epoch] != Stage::unscored && !document.provenance.unreviewed.contains(epoch))
            labels[epoch] = {.stage = document.stages[epoch], .origin = Origin::imported};
    return labels;
}

Result<ScoredNight> scoredNightOf(const NightSource& source, const Stager& stager, const QString& lead,
                                  const ImportSettings& importSettings, const Progress& progress) {
    StagedNight night;
    Hypnogram stages;
    if (source.isTable()) {
        ASSIGN_OR_RETURN(night, StagedNight::ofTable(stager, source.path, progress));
        stages = night.tableStages;
    } else {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(source.path, progress));
        const QStringList leads = lead.isEmpty() ? QStringList() : QStringList{lead};
        ASSIGN_OR_RETURN(night, StagedNight::ofRecording(stager, *recording, leads, true, progress));
        if (source.stages) {
            stages = *source.stages;
        } else {
            ASSIGN_OR_RETURN(const auto document, importAligned(source.scoring, importSettings, night.frame));
            stages = Scoring{.labels = personsLabelsIn(document)}.reviewed();
        }
    }
    stages.resize(night.staging.stages.size(), Stage::unscored);
    for (const QString& warning : std::as_const(night.staging.warnings))
        progress.note(QFileInfo(source.path).fileName() + ": " + warning);
    std::int64_t abstained = 0;
    // As in the other scores, an epoch that the model gave up on counts for nothing.
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        if (night.staging.stages[epoch] == Stage::unscored)
            abstained += std::exchange(stages[epoch], Stage::unscored) == Stage::unscored ? 0 : 1;
    ASSIGN_OR_RETURN(Learner learner, Learner::of(night.staging, night.description));
    return ScoredNight{.learner = std::move(learner), .stages = std::move(stages), .abstained = abstained};
}

} // namespace nightscore
