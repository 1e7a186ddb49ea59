#pragma once

#include "core/staging/torch/libtorch.h"

namespace nightscore::nn {

/// The flat table of values that defines a network and its training. Each is range-checked where it is read,
/// since it may come from a model file.
class Settings {
public:
    /// `chosen` names `encoder` and `head`, and may override any of their defaults.
    explicit Settings(const Json& chosen);

    int64_t count(const std::string& key, int64_t lowest, int64_t highest) const;
    double number(const std::string& key, double lowest, double highest) const;
    std::string choice(const std::string& key, const std::vector<std::string>& allowed) const;
    std::string text(const std::string& key) const { return values_.at(key); }
    model::Inputs inputs() const { return values_.at("inputs"); }
    const Json& values() const { return values_; }

private:
    Json values_;
};

template <class Base, class Derived>
std::shared_ptr<Base> construct(const Settings& settings) {
    return std::make_shared<Derived>(settings);
}

/// The entry of an encoder or head table with the given name.
template <class Kind>
Kind kindNamed(const std::string& name, std::initializer_list<Kind> kinds, const std::string& noun) {
    std::string known;
    for (const Kind& kind : kinds) {
        if (kind.name == name)
            return kind;
        known += (known.empty() ? "" : ", ") + kind.name;
    }
    throw std::invalid_argument("there is no " + noun + " '" + name + "'; choose from " + known);
}

} // namespace nightscore::nn
