#include "core/staging/stager/live_leads.h"

#include "core/staging/stager/companion_leads.h"

#include <numbers>

namespace nightscore {

Quality LevelWatch::judge(Quality alone, float level) {
    constexpr std::int64_t leastEpochs = 20;
    if (alone != Quality::good) {
        wildRun_ = 0;
        return alone;
    }
    levels_.add(level);
    if (levels_.added() < leastEpochs)
        return alone;
    const LevelLimits limits = LevelLimits::of(levels_.values());
    wildRun_ = level > limits.wild ? wildRun_ + 1 : 0;
    return level < limits.silent || wildRun_ >= LevelLimits::wildEpochs ? Quality::disconnected : alone;
}

LiveCompanions::LiveCompanions(const Recording& recording, const CompanionSet& wanted) {
    if (wanted.contains(Companion::eog))
        leads_ = companionLeadsOf(recording, Companion::eog);
    eyeCount_ = leads_.size();
    if (const auto back = companionLeadsOf(recording, Companion::occipital);
        wanted.contains(Companion::occipital) && !back.empty())
        leads_.push_back(back.front());
    seen_.resize(leads_.size());
}

CompanionRow LiveCompanions::next(std::span<LoneEpoch> epochs) {
    constexpr std::size_t theta = 1;
    std::vector<std::optional<LogBands>> bands(leads_.size());
    for (std::size_t lead = 0; lead < leads_.size(); ++lead) {
        LoneEpoch& epoch = epochs[lead];
        if (epoch.samples.empty())
            continue;
        const LogBands logs = logBandsOf(epoch.samples);
        if (seen_[lead].watch.judge(qualityOf(epoch.signal(), epoch.recordedRateHz, logs),
                                    logs[theta] * std::numbers::log10e_v<float>) == Quality::good) {
            bands[lead] = logs;
            ++seen_[lead].goodEpochs;
        } else {
            epoch.samples.clear();
        }
    }
    constexpr std::size_t firstOfEyes = companionColumn("eog_delta");
    constexpr std::size_t firstOfBack = companionColumn("occipital_delta");
    CompanionRow row{};
    row.fill(NAN);
    if (const auto eyes = eyeBandsOf(epochs, std::span(bands).first(eyeCount_)))
        std::copy_n(eyes->begin(), firstOfBack - firstOfEyes, &row[firstOfEyes]);
    if (const auto back = leads_.size() > eyeCount_ ? bands.back() : std::nullopt)
        std::ranges::copy(*back, &row[firstOfBack]);
    return row;
}

/// One eye less the other at the first one's gain, or the better one where the other has mostly failed.
std::optional<LogBands> LiveCompanions::eyeBandsOf(std::span<const LoneEpoch> epochs,
                                                   std::span<const std::optional<LogBands>> bands) {
    if (bands.size() < 2)
        return bands.empty() ? std::nullopt : bands.front();
    const std::optional<LogBands>& first = bands[0];
    const std::optional<LogBands>& second = bands[1];
    if (first && second) {
        summedLogRatio_ += first->front() - second->front();
        ++ratioCount_;
    }
    if (2 * ratioCount_ <= std::max(seen_[0].goodEpochs, seen_[1].goodEpochs))
        return seen_[0].goodEpochs >= seen_[1].goodEpochs ? first : second;
    if (!first || !second)
        return {};
    std::vector<float> across(epochSamples);
    std::ranges::transform(epochs[0].samples, epochs[1].samples, across.begin(),
                           [factor = float(std::exp(summedLogRatio_ / double(ratioCount_) / 2))](
                               float one, float other) { return one - factor * other; });
    return logBandsOf(across);
}

LiveLead::LiveLead(const Stager& stager, const LeadRows& lead)
    : stager_(stager),
      header_{
          .name = lead.name, .role = lead.role, .isBackup = lead.isBackup, .isElsewhere = lead.isElsewhere},
      pass_(stager.model().network->live(stager.options().window.value_or(0))) {}

LiveLead::Outcome LiveLead::next(Quality alone, const Features& features, const CompanionRow& companions) {
    Outcome outcome{.quality = watch_.judge(alone, levelOf(features))};
    if (outcome.quality != Quality::good)
        return outcome;
    usual_.add(features);
    renewTrust();
    outcome.trust = trust_;
    if (trust_ == 0)
        return outcome;
    LeadRows one = header_;
    one.quality = {Quality::good};
    one.features = {features};
    Companions beside;
    for (std::size_t column = 0; column < companions.size(); ++column)
        beside.columns[column] = {companions[column]};
    beside.keepOnly(stager_.options().companions);
    one.accompanyWith(std::move(beside));
    const Model& model = stager_.model();
    outcome.probabilities = stager_
                                .finish(pass_->next(one.goodRows(model.inputs).values), {},
                                        header_.isElsewhere ? model.priorElsewhere : model.prior)
                                .front();
    return outcome;
}

/// The first hour may all be wake, which is not what a model knows a lead by.
void LiveLead::renewTrust() {
    constexpr std::int64_t anHour = 120;
    constexpr std::int64_t tenMinutes = 20;
    const bool isDue = usual_.added() >= anHour && usual_.added() % tenMinutes == 0;
    if (!isDue && !(usual_.added() == 1 && header_.isLabelledOtherwise()))
        return;
    LeadRows soFar = header_;
    soFar.features.assign(usual_.values().begin(), usual_.values().end());
    soFar.quality.assign(soFar.features.size(), Quality::good);
    warnings_.clear();
    trust_ = stager_.trustIn(soFar, warnings_);
}

} // namespace nightscore
