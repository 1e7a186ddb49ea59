#include "core/staging/model/random_draw.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace nightscore::model {

RandomDraw RandomDraw::of(std::uint64_t seed, std::int64_t inputs, std::int64_t width, bool isGaussian) {
    std::mt19937_64 random(seed);
    const float bound = std::sqrt(6.F / float(inputs + width));
    std::uniform_real_distribution<float> uniform(-bound, bound);
    // The same variance as the uniform draw, so that only the shape differs.
    std::normal_distribution<float> normal(0, bound / std::sqrt(3.F));
    RandomDraw draw;
    for (std::vector<float>* values : {&draw.query, &draw.key}) {
        values->resize(inputs * width);
        std::ranges::generate(*values, [&] { return isGaussian ? normal(random) : uniform(random); });
    }
    return draw;
}

} // namespace nightscore::model
