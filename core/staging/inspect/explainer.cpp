#include "core/staging/inspect/explainer.h"

#include "core/staging/inspect/versions.h"

#include <numeric>

namespace nightscore {
namespace {

/// How many epochs on each side are asked for their part in an explanation.
constexpr std::int64_t neighbourReach = 10;
/// The most that is staged again on each side. Epochs further off hardly count.
constexpr std::int64_t farthestReach = 24;
constexpr std::int64_t influenceReach = 12;

Json toJson(const Reason& reason) {
    if (reason.neighbour)
        return {{"epoch", numberOf(*reason.neighbour)}, {"effect", reason.effect}};
    return {{"name", reason.key()}, {"effect", reason.effect}};
}

void bringSumsToOne(model::Array& weights) {
    const std::size_t columns = weights.shape.back();
    for (std::size_t first = 0; first < weights.values.size(); first += columns) {
        const auto row = std::span(weights.values).subspan(first, columns);
        const float sum = std::accumulate(row.begin(), row.end(), 0.F);
        for (float& weight : row)
            weight = sum > 0 ? weight / sum : 0;
    }
}

} // namespace

QString Reason::key() const {
    return part != nullptr ? part->key : "r_advice";
}

QString Reason::title() const {
    return part != nullptr ? Tr::tr(part->title) : Tr::tr("Chin and eyes on R");
}

Json Explanation::toJson() const {
    Json json{{"epoch", numberOf(epoch)},
              {"stage", nameOf(stage)},
              {"lead", lead},
              {"features", Json::array()},
              {"neighbours", Json::array()}};
    for (const Reason& reason : features)
        json["features"].push_back(nightscore::toJson(reason));
    for (const Reason& reason : neighbours)
        json["neighbours"].push_back(nightscore::toJson(reason));
    return json;
}

Result<Explainer> Explainer::of(const Stager& stager, const std::vector<LeadRows>& leads,
                                const Staging& staging, const Progress& progress) {
    Explainer explainer(stager);
    const QStringList used = staging.usedLeads();
    for (const bool backups : {false, true})
        for (const LeadRows& lead : leads) {
            const auto isCovered = [&](Epoch epoch) { return explainer.placeOf(epoch).has_value(); };
            if (lead.isBackup != backups || !used.contains(lead.name) ||
                std::ranges::all_of(lead.goodEpochs(), isCovered))
                continue;
            ASSIGN_OR_RETURN(LeadRun run, stager.run(lead, false, progress));
            std::vector<float> typical = typicalRowOf(stager.model(), run);
            explainer.passes_.push_back(
                {.lead = lead.name, .run = std::move(run), .typical = std::move(typical)});
        }
    if (explainer.passes_.empty())
        return fail(Tr::tr("No epoch was staged, so there is nothing to explain."));
    return explainer;
}

Result<Explainer::Place> Explainer::placeOf(Epoch epoch) const {
    const std::int64_t window = stager_.model().settings.value("window", 0);
    const std::int64_t reach = std::clamp((window - 1) / 2, neighbourReach, farthestReach);
    for (const Pass& pass : passes_) {
        const std::vector<Epoch>& epochs = pass.run.epochs;
        const auto found = std::ranges::lower_bound(epochs, epoch);
        if (found == epochs.end() || *found != epoch)
            continue;
        const std::int64_t row = found - epochs.begin();
        const std::int64_t first = std::max<std::int64_t>(0, row - reach);
        return Place{.pass = pass,
                     .row = row,
                     .firstRow = first,
                     .rowCount = std::min(std::ssize(epochs), row + reach + 1) - first};
    }
    return fail(Tr::tr("Epoch %1 was not staged, so there is nothing to explain.").arg(numberOf(epoch)));
}

Result<Explanation> Explainer::explain(Epoch epoch, Stage stage, const Progress& progress) const {
    ASSIGN_OR_RETURN(const Place place, placeOf(epoch));
    const LeadRun& run = place.pass.run;
    const std::int64_t centre = place.row - place.firstRow;
    Versions trial = Versions::ofStretch(run, place.firstRow, place.rowCount);
    std::vector<Reason> reasons;
    for (const InputPart* part : partsOf(stager_.model(), run, place.row)) {
        reasons.push_back({.part = part});
        trial.versions.push_back({.set = trial.sets.size()});
        trial.sets.push_back(trial.sets.front());
        takeAway(*part, stager_.model(), place.pass.typical, trial.sets.back());
    }
    if (!run.cues.empty() && !run.cues[place.row].areSilent()) {
        reasons.emplace_back();
        trial.versions.push_back({.withAdvice = false});
    }
    for (std::int64_t row = 0; row < place.rowCount; ++row)
        if (row != centre && std::abs(row - centre) <= neighbourReach) {
            reasons.push_back({.neighbour = run.epochs[place.firstRow + row]});
            trial.versions.push_back({.blanks = {row}});
        }
    // Last comes the stretch with nothing taken away.
    trial.versions.emplace_back();
    ASSIGN_OR_RETURN(const auto staged, trial.stage(stager_, run, progress));

    Explanation explanation{.epoch = epoch, .stage = stage, .lead = place.pass.lead};
    for (std::size_t i = 0; i < reasons.size(); ++i) {
        reasons[i].effect = logOddsOf(staged.back()[centre], stage) - logOddsOf(staged[i][centre], stage);
        (reasons[i].neighbour ? explanation.neighbours : explanation.features).push_back(reasons[i]);
    }
    std::ranges::stable_sort(explanation.features, std::greater(), &Reason::effect);
    return explanation;
}

Result<double> Explainer::probabilityWithout(const Explanation& explanation,
                                             const std::vector<Reason>& reasons) const {
    ASSIGN_OR_RETURN(const Place place, placeOf(explanation.epoch));
    const LeadRun& run = place.pass.run;
    Versions trial = Versions::ofStretch(run, 0, std::ssize(run.epochs));
    Version& version = trial.versions.emplace_back();
    const std::int64_t width = run.rows.shape[1];
    const auto stretch =
        std::span(trial.sets.front()).subspan(place.firstRow * width, place.rowCount * width);
    for (const Reason& reason : reasons) {
        if (reason.part != nullptr)
            takeAway(*reason.part, stager_.model(), place.pass.typical, stretch);
        else if (reason.neighbour)
            version.blanks.push_back(std::ranges::lower_bound(run.epochs, *reason.neighbour) -
                                     run.epochs.begin());
        else
            version.withAdvice = false;
    }
    ASSIGN_OR_RETURN(const auto staged, trial.stage(stager_, run));
    return staged.front()[place.row][explanation.stage];
}

/// Blanking every 25th epoch at once leaves each epoch with one blank within its reach. So 25 passes over
/// the night do, in place of one for each epoch.
Result<AttentionMap> Explainer::influence(const Progress& progress) const {
    constexpr std::int64_t period = 2 * influenceReach + 1;
    constexpr std::int64_t passesAtOnce = 5;
    const LeadRun& run = passes_.front().run;
    const std::int64_t rows = std::ssize(run.epochs);
    AttentionMap map{.stream = "influence",
                     .epochOfRow = run.epochs,
                     .firstSource = std::vector<float>(rows),
                     .weights = {.shape = {1, rows, period}, .values = std::vector<float>(rows * period)}};
    std::iota(map.firstSource.begin(), map.firstSource.end(), float(-influenceReach));
    Versions trial = Versions::ofStretch(run, 0, rows);
    for (std::int64_t firstPhase = 0; firstPhase < period; firstPhase += passesAtOnce) {
        trial.versions.assign(passesAtOnce, {});
        for (std::int64_t i = 0; i < passesAtOnce; ++i)
            for (std::int64_t row = firstPhase + i; row < rows; row += period)
                trial.versions[i].blanks.push_back(row);
        ASSIGN_OR_RETURN(const auto staged, trial.stage(stager_, run, {progress.stop}));
        for (std::int64_t i = 0; i < passesAtOnce; ++i)
            for (const std::int64_t blank : trial.versions[i].blanks)
                for (std::int64_t row = std::max<std::int64_t>(0, blank - influenceReach);
                     row <= std::min(rows - 1, blank + influenceReach); ++row) {
                    const Stage stage = likeliestOf(run.probabilities[row]);
                    map.weights.values[row * period + blank - row + influenceReach] = float(std::abs(
                        logOddsOf(run.probabilities[row], stage) - logOddsOf(staged[i][row], stage)));
                }
        progress.report(double(firstPhase + passesAtOnce) / period);
    }
    bringSumsToOne(map.weights);
    return map;
}

} // namespace nightscore
