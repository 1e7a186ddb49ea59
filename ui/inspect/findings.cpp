#include "ui/inspect/findings.h"

#include "core/base/common/statistics.h"
#include "core/staging/inspect/traces.h"

namespace nightscore {

QString stageRangeText(const PerEpoch<float>& values, const Hypnogram& stages) {
    constexpr std::size_t median = 2;
    std::map<double, Stage> byMedian;
    for (const Stage stage : scoredStages)
        if (const auto spread = spreadIn(values, stages, stage))
            byMedian.emplace((*spread)[median], stage);
    if (byMedian.empty())
        return Tr::tr("No stage has ten epochs with a value.");
    const auto& [lowest, lowStage] = *byMedian.begin();
    const auto& [highest, highStage] = *byMedian.rbegin();
    if (byMedian.size() == 1)
        return Tr::tr("Its median is %1 in %2.").arg(figureText(lowest, 2), nameOf(lowStage));
    return Tr::tr("Its median runs from %1 in %2 to %3 in %4.")
        .arg(figureText(lowest, 2), nameOf(lowStage), figureText(highest, 2), nameOf(highStage));
}

PerEpoch<float> traceOf(const Staging* run, const QString& name) {
    return run != nullptr && run->traces.contains(name) ? run->traces.at(name) : PerEpoch<float>();
}

NightLane betaLane(const NightSpectra& spectra, const Hypnogram& stages, PerEpoch<float> predicted) {
    const PerEpoch<float> measured = betaOf(spectra);
    const PerEpoch<float> poor = betaOf(spectra, false);
    std::vector<LaneTrace> traces{
        {.mark = {.text = predicted.empty() ? QString() : Tr::tr("measured")}, .values = measured}};
    if (!predicted.empty())
        traces.push_back(
            {.mark = {.text = Tr::tr("predicted"), .ink = &Theme::warning}, .values = std::move(predicted)});
    QString finding = stageRangeText(measured, stages);
    if (const auto count = std::ranges::count_if(poor, [](float value) { return !std::isnan(value); });
        count > 0) {
        traces.push_back(
            {.mark = {.text = Tr::tr("poor fit"), .shape = Mark::Shape::cross, .ink = &Theme::muted},
             .values = poor});
        finding += ' ' + Tr::tr("Poor fits: %1.").arg(count);
    }
    const QString title =
        Tr::tr("β at %1–%2 Hz")
            .arg(QLocale().toString(spectra.settings.lowHz), QLocale().toString(spectra.settings.highHz));
    return tracesLane(title, finding, std::move(traces), stages);
}

NightLane gammaLane(const Staging& run, const NightSpectra* spectra) {
    const PerEpoch<float> gamma = traceOf(&run, "gamma");
    const Recovery both = Recovery::of(spectra != nullptr ? betaOf(*spectra) : PerEpoch<float>(), gamma);
    const QString finding =
        both.rSquared()
            ? Tr::tr("It follows measured β with r = %1, and was trained to follow that of 1–35 Hz.")
                  .arg(figureText(correlationOf(both.measured, both.predicted), 2))
            : QString();
    return tracesLane(Tr::tr("γ of %1").arg(run.title()), finding, {{.values = gamma}});
}

QString ShownWeights::title() const {
    return (isInfluence ? Tr::tr("Influence in %1") : Tr::tr("Attention of %1")).arg(model);
}

NightLane ShownWeights::lane(const AttentionProfile& profile) const {
    return attentionLane(
        title(),
        Tr::tr("In the mean, %1 falls on the epoch itself, %2 on earlier epochs and %3 on later ones.")
            .arg(percentText(profile.all.own()), percentText(profile.all.before),
                 percentText(profile.all.after)),
        view);
}

std::shared_ptr<const AttentionMap> influenceMapOf(const std::shared_ptr<const HeadRuns::Influence>& found) {
    return found && found->map ? std::shared_ptr<const AttentionMap>(found, &*found->map) : nullptr;
}

NightLane leadsLane(const SignalAttention& attention, const QString& model) {
    const std::vector<double> shares = attention.leadShares({});
    QString finding;
    if (shares.size() == 1) {
        finding = Tr::tr("It read one lead, which has all the weight.");
    } else if (!shares.empty()) {
        const auto [least, most] = std::ranges::minmax_element(shares);
        finding = Tr::tr("It gave %1 the most weight (%2), and %3 the least (%4).")
                      .arg(attention.leads[most - shares.begin()], percentText(*most),
                           attention.leads[least - shares.begin()], percentText(*least));
    }
    return leadSharesLane(Tr::tr("Leads that %1 attended to").arg(model), finding, attention);
}

} // namespace nightscore
