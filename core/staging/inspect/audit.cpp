#include "core/staging/inspect/audit.h"

#include "core/base/common/statistics.h"
#include "core/night/scoring/parameters.h"
#include "core/staging/inspect/smoothing.h"

namespace nightscore {
namespace {

PerAuditMeasure<std::optional<double>> auditValuesOf(const Hypnogram& stages, EpochRange inBed) {
    const SleepParameters sleep = sleepParametersOf(stages, inBed);
    const auto minutes = [](std::optional<Time> time) {
        return time ? std::optional(toSeconds(*time) / 60) : std::nullopt;
    };
    const double hours = toSeconds(sleep.sleepTime) / 3600;
    return {minutes(sleep.sleepTime),
            minutes(sleep.sleepLatency),
            minutes(sleep.remLatency),
            minutes(sleep.wakeAfterOnset),
            sleep.awakenings,
            hours > 0 ? std::optional(double(fragmentationOf(stages).transitions) / hours) : std::nullopt};
}

PerAuditMeasure<Epoch> auditPlacesOf(const Hypnogram& model, const Hypnogram& scored, EpochRange inBed) {
    const auto firstFrom = [&](Epoch from, const auto& kindOf) {
        for (Epoch epoch = from; epoch < inBed.end; ++epoch)
            if (kindOf(model[epoch]) != kindOf(scored[epoch]))
                return epoch;
        return from;
    };
    const Epoch onset = sleepPeriodOf(scored).value_or(inBed).first;
    const Epoch atOnset = firstFrom(inBed.first, isSleep);
    const Epoch inSleep = firstFrom(onset, isSleep);
    const Epoch atRem = firstFrom(inBed.first, [](Stage stage) { return stage == Stage::rem; });
    return {atOnset, atOnset, atRem, inSleep, inSleep, firstFrom(onset, std::identity())};
}

} // namespace

AuditCounts& AuditCounts::operator+=(const AuditCounts& other) {
    epochs += other.epochs;
    agreeing += other.agreeing;
    changed += other.changed;
    fixed += other.fixed;
    broken += other.broken;
    briefAwakenings += other.briefAwakenings;
    awakeningsLost += other.awakeningsLost;
    awakeningsSmoothedAway += other.awakeningsSmoothedAway;
    return *this;
}

std::map<QString, std::int64_t> AuditCounts::byKey() const {
    return {{"epochs", epochs},
            {"epochs_agreeing", agreeing},
            {"epochs_changed", changed},
            {"epochs_fixed", fixed},
            {"epochs_broken", broken},
            {"brief_awakenings", briefAwakenings},
            {"brief_awakenings_lost", awakeningsLost},
            {"brief_awakenings_smoothed_away", awakeningsSmoothedAway}};
}

NightAudit NightAudit::of(const QString& head, Hypnogram alone, Hypnogram smoothed, Hypnogram scored,
                          EpochRange inBed) {
    NightAudit audit{.head = head};
    AuditCounts& counts = audit.counts;
    for (Epoch epoch; epoch < scored.endEpoch(); ++epoch) {
        if (!inBed.contains(epoch) || scored[epoch] == Stage::unscored ||
            smoothed[epoch] == Stage::unscored) {
            alone[epoch] = smoothed[epoch] = scored[epoch] = Stage::unscored;
            continue;
        }
        ++counts.epochs;
        counts.agreeing += smoothed[epoch] == scored[epoch] ? 1 : 0;
    }
    const SmoothingEffect effect = SmoothingEffect::of(alone, smoothed, scored);
    counts.changed = effect.changed();
    counts.fixed = effect.count(Effect::fixed);
    counts.broken = effect.count(Effect::broke);
    for (const EpochRange& awakening : fragmentationOf(scored).briefAwakenings) {
        const bool isLost = !hasWakeIn(smoothed, awakening);
        ++counts.briefAwakenings;
        counts.awakeningsLost += int(isLost);
        counts.awakeningsSmoothedAway += int(isLost && hasWakeIn(alone, awakening));
    }
    if (counts.epochs > 0) {
        audit.ofModel = auditValuesOf(smoothed, inBed);
        audit.ofScorer = auditValuesOf(scored, inBed);
        audit.places = auditPlacesOf(smoothed, scored, inBed);
    }
    return audit;
}

std::optional<double> NightAudit::difference(std::size_t measure) const {
    const std::optional<double>& model = ofModel[measure];
    const std::optional<double>& scorer = ofScorer[measure];
    return model && scorer ? std::optional(*model - *scorer) : std::nullopt;
}

Bias Bias::of(const std::vector<double>& differences) {
    constexpr double deviationsFor95Percent = 1.96;
    Bias bias{.nights = std::ssize(differences)};
    if (differences.empty())
        return bias;
    const double mean = meanOf(differences);
    bias.mean = mean;
    if (const auto count = double(differences.size()); count > 1) {
        const double reach =
            deviationsFor95Percent * std::sqrt(varianceOf(differences) * count / (count - 1));
        bias.lower = mean - reach;
        bias.upper = mean + reach;
    }
    return bias;
}

Json HeadAudit::toJson() const {
    Json json;
    for (const auto& [key, count] : counts.byKey())
        json[key.toStdString()] = count;
    json["head"] = head;
    for (std::size_t measure = 0; measure < auditMeasures.size(); ++measure)
        json["bias"][auditMeasures[measure].key] = biases[measure];
    return json;
}

std::vector<HeadAudit> auditByHead(const std::vector<NightAudit>& nights) {
    std::vector<HeadAudit> heads;
    for (const NightAudit& night : nights) {
        const auto known = std::ranges::find(heads, night.head, &HeadAudit::head);
        (known != heads.end() ? *known : heads.emplace_back(HeadAudit{.head = night.head})).counts +=
            night.counts;
    }
    for (HeadAudit& head : heads)
        for (std::size_t measure = 0; measure < auditMeasures.size(); ++measure) {
            std::vector<double> differences;
            for (const NightAudit& night : nights)
                if (const auto difference = night.difference(measure); difference && night.head == head.head)
                    differences.push_back(*difference);
            head.biases[measure] = Bias::of(differences);
        }
    return heads;
}

Result<std::vector<Stager>> auditStagers(NnProcess& nn, const QString& device, const QString& folder,
                                         const Progress& progress) {
    std::vector<Stager> stagers;
    for (const QString& head : headNames()) {
        const bool isTrained = std::ranges::find(trainedHeads, head) != trainedHeads.end();
        const QString path =
            folder.isEmpty() ? folder : folder + '/' + (isTrained ? head : "none") + ".safetensors";
        ASSIGN_OR_RETURN(Model model, openModel(head, path));
        if (const Result<> helper = NnProcess::checkIsInstalled(); !model.network && !helper)
            progress.note(Tr::tr("%1 is left out. %2").arg(head, helper.error().message));
        else
            stagers.emplace_back(nn, std::move(model), StagingOptions{.device = device});
    }
    return stagers;
}

Result<std::vector<NightAudit>> auditNight(const std::vector<Stager>& stagers,
                                           const std::vector<LeadRows>& leads, const Hypnogram& scored,
                                           EpochRange inBed, const Progress& progress) {
    std::vector<NightAudit> audits;
    Hypnogram alone;
    for (const Stager& stager : stagers) {
        ASSIGN_OR_RETURN(const Staging staging, stager.stage(leads, {progress.stop}));
        if (audits.empty())
            alone = staging.stages;
        audits.push_back(NightAudit::of(stager.model().head, alone, staging.stages, scored, inBed));
    }
    return audits;
}

} // namespace nightscore
