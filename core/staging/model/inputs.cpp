#include "core/staging/model/inputs.h"

namespace nightscore::model {

std::int64_t Input::width() const {
    return name == waveformName ? epochSamples : 1;
}

Inputs eegInputsOf(const std::string& encoder) {
    if (encoder != "features")
        return {{.name = waveformName, .role = eegRole}};
    Inputs inputs;
    for (const char* name : featureNames)
        inputs.push_back({.name = name, .role = eegRole});
    return inputs;
}

Inputs inputsIn(const Json& settings) {
    return settings.value("inputs", eegInputsOf(settings.at("encoder")));
}

std::int64_t widthOf(const Inputs& inputs) {
    std::int64_t width = 0;
    for (const Input& input : inputs)
        width += input.width();
    return width;
}

std::optional<std::vector<std::int64_t>> columnsOf(const Inputs& wanted, const Inputs& offered) {
    std::vector<std::int64_t> columns;
    for (const Input& input : wanted) {
        const auto found = std::ranges::find(offered, input);
        if (found == offered.end())
            return {};
        const std::int64_t first = widthOf({offered.begin(), found});
        for (std::int64_t i = 0; i < input.width(); ++i)
            columns.push_back(first + i);
    }
    return columns;
}

} // namespace nightscore::model
