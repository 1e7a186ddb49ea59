#pragma once

#include "core/base/common/json.h"
#include "core/night/scoring/stage.h"
#include "core/staging/model/bundle.h"

#include <optional>
#include <span>

namespace nightscore {

/// Boosted trees that give a stage, as YASA's files hold them.
class Forest {
public:
    /// From a file of YASA's, whose SHA-256 has been checked. Its names in the bundle begin with `part`.
    static void convert(const QByteArray& file, const std::string& part, model::Bundle& into);
    /// Empty where that part is missing or damaged.
    static std::optional<Forest> of(const model::Bundle& stored, const std::string& part);

    const std::vector<std::string>& featureNames() const { return featureNames_; }
    /// `rows` holds those features, epoch after epoch.
    std::vector<PerStage<float>> logitsOf(std::span<const float> rows) const;

private:
    /// A link is the index of a later split or, with its bits inverted, of a leaf.
    struct Split {
        std::int32_t feature;
        float threshold;
        /// Up to the threshold, and above it.
        std::array<std::int32_t, 2> links;
    };

    std::vector<std::string> featureNames_;
    std::vector<std::int32_t> roots_;
    std::vector<Split> splits_;
    std::vector<float> leaves_;
};

} // namespace nightscore
