#include "core/staging/stager/nn_answers.h"

#include "core/night/scoring/stage.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nightscore {
namespace {

using Flaw = std::optional<std::string>;
using Shape = std::vector<std::int64_t>;

/// Null where it is missing.
model::Json fieldOf(const model::Json& fields, const char* name) {
    return fields.is_object() ? fields.value(name, model::Json()) : model::Json();
}

bool holdsNumbers(const model::Bundle& answer, const std::string& name, const Shape& shape) {
    const auto array = answer.arrays.find(name);
    return array != answer.arrays.end() && array->second.shape == shape &&
           std::ranges::all_of(array->second.values, [](float value) { return std::isfinite(value); });
}

bool holdsProbabilities(const model::Bundle& answer, std::int64_t rows) {
    if (!holdsNumbers(answer, "probabilities", {rows, stageCount}))
        return false;
    constexpr float rounding = 0.01F;
    const std::span<const float> values = answer.arrays.at("probabilities").values;
    for (std::size_t first = 0; first < values.size(); first += stageCount) {
        const auto row = values.subspan(first, stageCount);
        if (std::ranges::min(row) < 0 ||
            std::abs(std::accumulate(row.begin(), row.end(), 0.F) - 1) > rounding)
            return false;
    }
    return true;
}

bool isCountFrom(int lowest, const model::Json& value) {
    return value.is_number_integer() && value >= lowest && value <= maxSpan / epochLength;
}

bool holdsAttention(const model::Bundle& answer, std::size_t index, std::int64_t rows) {
    const model::Json& entry = answer.fields.at("attention")[index];
    if (!isCountFrom(0, fieldOf(entry, "layer")) || !isCountFrom(1, fieldOf(entry, "span")) ||
        !fieldOf(entry, "stream").is_string())
        return false;
    const auto weights = answer.arrays.find("weights" + std::to_string(index));
    if (weights == answer.arrays.end() || weights->second.shape.size() != 3 || weights->second.values.empty())
        return false;
    const std::int64_t heads = weights->second.shape[0];
    const std::int64_t columns = weights->second.shape[2];
    const std::string firstSources = "first_source" + std::to_string(index);
    const auto reachesTheNight = [&](float first) { return first > float(-columns) && first < float(rows); };
    return holdsNumbers(answer, weights->first, {heads, rows, columns}) &&
           holdsNumbers(answer, firstSources, {rows}) &&
           std::ranges::all_of(answer.arrays.at(firstSources).values, reachesTheNight);
}

Flaw flawInStages(const model::Bundle& answer, std::int64_t rows) {
    if (!holdsProbabilities(answer, rows))
        return "probabilities";
    const model::Json traces = fieldOf(answer.fields, "traces");
    const auto holdsTrace = [&](const model::Json& name) {
        return name.is_string() && holdsNumbers(answer, name, {rows});
    };
    if (!traces.is_array() || !std::all_of(traces.begin(), traces.end(), holdsTrace))
        return "traces";
    const model::Json attention = fieldOf(answer.fields, "attention");
    if (!attention.is_array())
        return "attention";
    for (std::size_t index = 0; index < attention.size(); ++index)
        if (!holdsAttention(answer, index, rows))
            return "attention";
    return {};
}

Flaw flawInKernel(const model::Bundle& answer, std::int64_t window) {
    for (const char* name : {"kernel", "gram"})
        if (!holdsNumbers(answer, name, {window, window}))
            return name;
    return {};
}

} // namespace

std::optional<std::string> flawIn(const model::Bundle& answer, const model::Bundle& request) {
    for (const char* name : {"device", "fallback_reason"})
        if (!fieldOf(answer.fields, name).is_string())
            return name;
    const model::Json kind = fieldOf(request.fields, "request");
    if (kind == "stage")
        return flawInStages(answer, request.arrays.at("rows").shape.front());
    if (kind == "vary" && !holdsProbabilities(answer, std::ssize(request.arrays.at("blanks").values)))
        return "probabilities";
    if (kind == "kernel")
        return flawInKernel(answer, request.fields.at("window"));
    if (kind == "describe" && !fieldOf(answer.fields, "settings").is_object())
        return "settings";
    // The answer to training is a model file, which is checked as any other is.
    return {};
}

} // namespace nightscore
