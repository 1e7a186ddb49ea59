#include "core/staging/stager/stager.h"

#include "core/staging/builtin/own_network.h"
#include "core/staging/stager/live_stager.h"
#include "core/staging/stager/panel.h"

#include <cmath>
#include <numeric>

namespace nightscore {
namespace {

/// Changes each stage's probability, and brings their sum back to 1.
void reweigh(Probabilities& row, const std::function<double(std::size_t stage)>& weightOf) {
    for (std::size_t stage = 0; stage < stageCount; ++stage)
        row[stage] = float(weightOf(stage));
    const float sum = std::accumulate(row.begin(), row.end(), 0.F);
    for (float& probability : row)
        probability /= sum;
}

std::vector<Probabilities> rowsOf(std::span<const float> values, const StagePrior& prior) {
    std::vector<Probabilities> rows(values.size() / stageCount);
    for (std::size_t row = 0; row < rows.size(); ++row)
        reweigh(rows[row],
                [&](std::size_t stage) { return values[row * stageCount + stage] * prior[stage]; });
    return rows;
}

struct LeadPass : LeadRun {
    std::size_t lead = 0;
    float trust = 0;
};

/// Adds a pass to the epochs that no lead of a higher rank has staged. `weights` is the trust summed so far.
void addPass(const LeadPass& pass, const PerEpoch<float>& taken, PerEpoch<float>& weights, Staging& staging) {
    for (std::size_t row = 0; row < pass.epochs.size(); ++row) {
        const Epoch epoch = pass.epochs[row];
        if (taken[epoch] > 0)
            continue;
        weights[epoch] += pass.trust;
        const float share = pass.trust / weights[epoch];
        for (const Stage stage : scoredStages)
            staging.probabilities[epoch][stage] =
                std::lerp(staging.probabilities[epoch][stage], pass.probabilities[row][stage], share);
        staging.stages[epoch] = likeliestOf(staging.probabilities[epoch]);
        ++staging.leads[pass.lead].epochsUsed;
        // Traces stay with the first good lead, so that they can be held against its measured β.
        for (const std::string name : pass.answer.fields.at("traces")) {
            auto& trace =
                staging.traces.try_emplace(QString::fromStdString(name), weights.size(), NAN).first->second;
            if (std::isnan(trace[epoch]))
                trace[epoch] = pass.answer.arrays.at(name).values[row];
        }
    }
}

std::vector<AttentionMap> attentionOf(LeadPass& pass) {
    std::vector<AttentionMap> maps;
    for (const Json& entry : pass.answer.fields.at("attention")) {
        const std::string number = std::to_string(maps.size());
        maps.push_back({entry.at("layer"), entry.at("stream"), entry.at("span"), pass.epochs,
                        std::move(pass.answer.arrays.at("first_source" + number).values),
                        std::move(pass.answer.arrays.at("weights" + number))});
    }
    return maps;
}

QStringList faultWarnings(const LeadRows& lead) {
    QStringList faults;
    for (const Quality fault : {Quality::flat, Quality::clipped, Quality::disconnected, Quality::hum})
        if (const auto count = std::ranges::count(lead.quality, fault); count > 0)
            faults += QString("%1 %2").arg(titleOf(fault)).arg(count);
    if (faults.isEmpty())
        return {};
    return {Tr::tr("Epochs of %1 that were left out: %2.").arg(lead.name, faults.join(", "))};
}

} // namespace

float Stager::trustIn(const LeadRows& lead, QStringList& warnings) const {
    warnings += lead.warnings + faultWarnings(lead);
    const auto good = std::ranges::count(lead.quality, Quality::good);
    const auto noisy = std::ranges::count(lead.quality, Quality::disconnected);
    if (good == 0 && noisy == 0)
        return 0;
    const Signature signature = good > 0 ? signatureOf(lead) : Signature();
    const double distance = model_.familiar ? model_.familiar->distanceTo(signature) : 0;
    if (lead.isLabelledOtherwise() || !fallsLikeEeg(signature) || distance > notEegDistance ||
        noisy > 20 * good) {
        warnings += Tr::tr("%1 does not look like EEG, so it was not staged.").arg(lead.name);
        return 0;
    }
    if (distance <= unfamiliarDistance)
        return 1;
    warnings += Tr::tr("%1 is unlike the EEG that the model learned from, so its stages deserve more doubt.")
                    .arg(lead.name);
    return 0.25F;
}

Stager Stager::without(const CompanionSet& companions) const {
    StagingOptions options = options_;
    std::erase_if(options.companions, [&](Companion companion) { return companions.contains(companion); });
    return {nn_, model_, options};
}

void Stager::warmUp() const {
    if (usesHelper())
        nn_.warmUp();
}

Result<> Stager::checkHelperIsInstalled() const {
    const Result<> helper = NnProcess::checkIsInstalled();
    if (helper)
        return {};
    if (model_.network)
        return fail(Tr::tr("The device is set to the GPU; choose the CPU. %1").arg(helper.error().message));
    return fail(Tr::tr("%1 cannot run here; choose gru. %2").arg(model_.head, helper.error().message));
}

Result<> Stager::checkCanRun(const Progress& progress) const {
    if (!usesHelper() || !model_.panel.published.empty())
        return {};
    RETURN_IF_ERROR(checkHelperIsInstalled());
    RETURN_IF_ERROR(nn_.ask({.fields = {{"request", "describe"}, {"settings", model_.settings}}},
                            options_.device, progress));
    return {};
}

Result<model::Bundle> Stager::ask(model::Bundle request, const Progress& progress) const {
    if (!usesHelper())
        return model_.network->answer(request, progress).map_error(naming(model_.path));
    RETURN_IF_ERROR(checkHelperIsInstalled());
    request.fields["model"] = model_.path;
    // One night of features is too little work to share among threads.
    if (model_.input == EncoderInput::features)
        request.fields["threads"] = 1;
    return nn_.ask(std::move(request), options_.device, progress).map_error(naming(model_.path));
}

std::vector<Probabilities> Stager::finish(std::span<const float> ofNetwork, std::span<const RCues> cues,
                                          const StagePrior& prior) const {
    std::vector<Probabilities> rows = rowsOf(ofNetwork, prior);
    for (std::size_t i = 0; model_.advice && i < cues.size(); ++i) {
        Probabilities& row = rows[i];
        row[Stage::rem] *= float(model_.advice->factorFor(row, cues[i]));
        reweigh(row, [&row](std::size_t stage) { return row[stage]; });
    }
    return model_.smoother != nullptr ? model_.smoother->smooth(rows, model_.transitions) : rows;
}

Result<LeadRun> Stager::run(LeadRows lead, bool keepAttention, const Progress& progress) const {
    lead.companions.keepOnly(options_.companions);
    LeadRun run{.epochs = lead.goodEpochs(),
                .rows = lead.goodRows(model_.inputs),
                .prior = lead.isElsewhere ? model_.priorElsewhere : model_.prior};
    model::Bundle request{.fields = {{"request", "stage"}, {"attention", keepAttention}},
                          .arrays = {{"rows", run.rows}}};
    if (options_.window)
        request.fields["window"] = *options_.window;
    if (options_.draw)
        request.fields["draw"] = *options_.draw;
    ASSIGN_OR_RETURN(run.answer, ask(std::move(request), progress));
    const std::vector<float>& ofNetwork = run.answer.arrays.at("probabilities").values;
    if (model_.advice)
        run.cues = rCuesOf(lead.companions, run.epochs, rowsOf(ofNetwork, run.prior));
    run.probabilities = finish(ofNetwork, run.cues, run.prior);
    return run;
}

void Stager::nameCompanions(const LeadRows& lead, Staging& staging) const {
    for (const Companion companion : model_.companions()) {
        if (!options_.companions.contains(companion))
            continue;
        const Companions::Source& source = lead.companions.sourceOf(companion);
        staging.warnings += source.warnings;
        staging.companions += source.lead;
    }
    staging.warnings.removeDuplicates();
    staging.companions.removeAll({});
    staging.companions.removeDuplicates();
}

Result<Staging> Stager::stage(const std::vector<LeadRows>& leads, const Progress& progress) const {
    if (options_.isLive)
        return stageLive(*this, leads, progress);
    const std::size_t epochs = leads.front().quality.size();
    Staging staging{
        {.stages = Hypnogram(epochs, Stage::unscored), .probabilities = PerEpoch<Probabilities>(epochs)},
        model_.head,
        model_.version,
        model_.isShipped ? QString() : model_.path};
    std::vector<LeadPass> passes;
    for (const LeadRows& lead : leads) {
        const float trust = trustIn(lead, staging.warnings);
        if (trust > 0)
            passes.push_back({{.epochs = lead.goodEpochs()}, staging.leads.size(), trust});
        staging.leads.push_back({lead.name, lead.quality});
    }
    PerEpoch<float> weights(epochs);
    std::size_t attendedEpochs = 0;
    for (const bool backups : {false, true}) {
        const PerEpoch<float> taken = weights;
        for (LeadPass& pass : passes) {
            const LeadRows& lead = leads[pass.lead];
            if (lead.isBackup != backups ||
                std::ranges::all_of(pass.epochs, [&](Epoch epoch) { return taken[epoch] > 0; }))
                continue;
            const bool attends = options_.keepAttention && pass.epochs.size() > attendedEpochs;
            ASSIGN_OR_RETURN(static_cast<LeadRun&>(pass), run(lead, attends, progress));
            pass.rows = {};
            nameCompanions(lead, staging);
            // What the model has not met, it has not been calibrated on.
            for (Probabilities& row : pass.probabilities)
                if (pass.trust < 1)
                    reweigh(row, [&row](std::size_t stage) { return std::sqrt(row[stage]); });
            addPass(pass, taken, weights, staging);
            staging.device = pass.answer.fields.at("device").get<QString>();
            if (const QString reason = fallbackReasonIn(pass.answer);
                !reason.isEmpty() && &pass == passes.data())
                progress.note(Tr::tr("Staging on the CPU: %1").arg(reason));
            if (attends) {
                attendedEpochs = pass.epochs.size();
                staging.attention = attentionOf(pass);
                staging.attentionLead = lead.name;
            }
        }
    }
    return staging;
}

Result<Staging> Stager::stage(const Recording& recording, const QStringList& leadNames,
                              const Progress& progress) const {
    if (options_.isLive)
        return stageLive(*this, recording, leadNames, progress);
    warmUp();
    const double measuringPart = model_.panel.published.empty() ? 1 : 0.3;
    ASSIGN_OR_RETURN(const auto leads,
                     measureLeads(recording, leadNames, model_.input, progress.part(0, measuringPart)));
    return stageMeasured(recording, leads, progress.part(measuringPart, 1));
}

Result<Staging> Stager::stageMeasured(const Recording& recording, const std::vector<LeadRows>& leads,
                                      const Progress& progress) const {
    if (options_.isLive) {
        QStringList names;
        for (const LeadRows& lead : leads)
            names += lead.name;
        return stageLive(*this, recording, names, progress);
    }
    return stageByPanel(*this, stage(leads, {.stop = progress.stop, .onNote = progress.onNote}), &recording,
                        leads, progress);
}

} // namespace nightscore
