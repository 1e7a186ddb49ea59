#include "core/staging/inspect/versions.h"

#include <cmath>

namespace nightscore {

Versions Versions::ofStretch(const LeadRun& run, std::int64_t firstRow, std::int64_t rowCount) {
    const std::int64_t width = run.rows.shape[1];
    const auto rows = std::span(run.rows.values).subspan(firstRow * width, rowCount * width);
    return {.firstRow = firstRow, .rowCount = rowCount, .sets = {std::vector(rows.begin(), rows.end())}};
}

Result<std::vector<std::vector<Probabilities>>> Versions::stage(const Stager& stager, const LeadRun& run,
                                                                const Progress& progress) const {
    model::Bundle request{.fields = {{"request", "vary"}}};
    for (const char* name : {"scale", "mean_embedding"}) {
        if (!run.answer.arrays.contains(name))
            return fail(Tr::tr("This needs the nightscore-nn of this release."));
        request.arrays[name] = run.answer.arrays.at(name);
    }
    model::Array& rows = request.arrays["rows"] = {.shape = {std::ssize(sets), rowCount, run.rows.shape[1]}};
    for (const std::vector<float>& set : sets)
        std::ranges::copy(set, std::back_inserter(rows.values));
    model::Array& chosen = request.arrays["sets"] = {.shape = {std::ssize(versions)}};
    model::Array& blanks = request.arrays["blanks"] = {
        .shape = {std::ssize(versions), rowCount}, .values = std::vector<float>(versions.size() * rowCount)};
    for (const Version& version : versions) {
        for (const std::int64_t row : version.blanks)
            blanks.values[chosen.values.size() * rowCount + row] = 1;
        chosen.values.push_back(float(version.set));
    }
    ASSIGN_OR_RETURN(const model::Bundle answer, stager.ask(std::move(request), progress));

    const std::span<const float> ofNetwork = answer.arrays.at("probabilities").values;
    const std::size_t numbers = rowCount * stageCount;
    std::vector<std::vector<Probabilities>> staged;
    for (const Version& version : versions) {
        std::vector<RCues> cues(rowCount);
        if (version.withAdvice && !run.cues.empty())
            std::copy_n(&run.cues[firstRow], rowCount, cues.begin());
        for (const std::int64_t row : version.blanks)
            cues[row] = {};
        staged.push_back(stager.finish(ofNetwork.subspan(staged.size() * numbers, numbers), cues, run.prior));
    }
    return staged;
}

double logOddsOf(const Probabilities& row, Stage stage) {
    constexpr double least = 1e-6;
    double rivals = 0;
    for (const Stage other : scoredStages)
        rivals += other == stage ? 0 : row[other];
    return std::log((row[stage] + least) / (rivals + least));
}

} // namespace nightscore
