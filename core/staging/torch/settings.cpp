#include "core/staging/torch/settings.h"

#include "core/staging/torch/encoders/encoder.h"
#include "core/staging/torch/heads/head.h"

namespace nightscore::nn {

Settings::Settings(const Json& chosen)
    : values_{{"encoder", chosen.at("encoder")},
              {"head", chosen.at("head")},
              {"inputs", model::inputsIn(chosen)},
              {"seed", 1},
              {"window", 64},
              {"passes", 12},
              {"min_steps", 200},
              {"patience", 5},
              {"batch_epochs", 1024},
              {"learning_rate", 4e-3},
              {"attention_learning_rate", 4e-3},
              {"warmup_share", 0.1},
              {"weight_decay", 0.05},
              {"gradient_clip", 2},
              {"rare_stage_boost", 0.15},
              {"n3_weight", 1},
              {"excerpt_share", 0.1},
              {"eeg_alone_share", 0.3},
              {"other_lead_share", 0.3},
              {"fragmented_share", 0.1}} {
    values_.update(headKind(text("head")).defaults);
    values_.update(encoderKind(text("encoder")).defaults);
    for (const auto& [key, value] : chosen.items()) {
        if (!values_.contains(key))
            throw std::invalid_argument("this network has no setting '" + key + "'; it has " +
                                        values_.dump());
        values_[key] = value;
    }
}

double Settings::number(const std::string& key, double lowest, double highest) const {
    const Json& value = values_.at(key);
    if (!value.is_number() || value < lowest || value > highest)
        throw std::invalid_argument("the setting " + key + " must be a number from " + Json(lowest).dump() +
                                    " to " + Json(highest).dump());
    return value;
}

int64_t Settings::count(const std::string& key, int64_t lowest, int64_t highest) const {
    const Json& value = values_.at(key);
    if (!value.is_number_integer() || value < lowest || value > highest)
        throw std::invalid_argument("the setting " + key + " must be a whole number from " +
                                    std::to_string(lowest) + " to " + std::to_string(highest));
    return value;
}

std::string Settings::choice(const std::string& key, const std::vector<std::string>& allowed) const {
    for (const std::string& option : allowed)
        if (values_.at(key) == option)
            return option;
    throw std::invalid_argument("the setting " + key + " must be one of " + Json(allowed).dump());
}

} // namespace nightscore::nn
