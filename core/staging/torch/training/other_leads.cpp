#include "core/staging/torch/training/other_leads.h"

#include "core/staging/model/night_scale.h"

#include <numbers>
#include <numeric>

namespace nightscore::nn {
namespace {

/// Delta, theta, alpha, beta and gamma, as the features' shares have them.
using BandPowers = std::array<float, 5>;
constexpr std::array<float, 6> shareEdgesHz{0.5F, 4, 8, 13, 30, 45};

constexpr std::size_t entropyColumn = model::featureColumn("a5_entropy");
constexpr std::size_t shareColumn = model::featureColumn("delta_rel");
constexpr std::size_t spectralEntropyColumn = model::featureColumn("spectral_entropy");
constexpr std::size_t edgeColumn = model::featureColumn("sef95");

float sumOf(const BandPowers& powers) {
    return std::accumulate(powers.begin(), powers.end(), 0.F);
}

BandPowers bandPowersOf(const float* features) {
    constexpr std::array<float, 6> coefficients{100, 100, 193, 380, 755, 1503};
    constexpr float leastPower = 1e-30F;
    float total = 0;
    for (std::size_t band = 0; band < coefficients.size(); ++band)
        total += coefficients[band] * std::pow(10.F, features[band]);
    BandPowers powers{};
    for (std::size_t band = 0; band < powers.size(); ++band)
        powers[band] = total * features[shareColumn + band] + leastPower;
    return powers;
}

/// Of a spectrum that is flat within each band.
float spectralEntropyOf(const BandPowers& powers) {
    float entropy = 0;
    for (std::size_t band = 0; band < powers.size(); ++band) {
        const float share = powers[band] / sumOf(powers);
        entropy -= share * std::log(share / (shareEdgesHz[band + 1] - shareEdgesHz[band]));
    }
    return entropy;
}

/// The frequency above which a twentieth of the power lies.
float spectralEdgeOf(const BandPowers& powers) {
    float wanted = sumOf(powers) / 20;
    std::size_t band = powers.size() - 1;
    for (; band > 0 && powers[band] < wanted; --band)
        wanted -= powers[band];
    return std::lerp(shareEdgesHz[band + 1], shareEdgesHz[band], std::sqrt(wanted / powers[band]));
}

/// The first of `names`, where they follow each other in a row.
std::optional<int64_t> startOf(const model::Inputs& names, const model::Inputs& inputs) {
    const auto columns = model::columnsOf(names, inputs);
    if (!columns || !std::ranges::is_sorted(*columns) ||
        columns->back() - columns->front() + 1 != std::ssize(*columns))
        return {};
    return columns->front();
}

model::Inputs bandsOf(const std::string& role, std::initializer_list<const char*> bands) {
    model::Inputs inputs;
    for (const char* band : bands)
        inputs.push_back({.name = role + '_' + band, .role = role});
    return inputs;
}

} // namespace

OtherLeads::OtherLeads(const model::Inputs& inputs, const Tensor& night) {
    const auto features = startOf(model::eegInputsOf("features"), inputs);
    const auto eog = startOf(bandsOf("eog", {"delta", "theta", "alpha", "sigma"}), inputs);
    const auto occipital =
        startOf(bandsOf("occipital", {"delta", "theta", "alpha", "sigma", "beta"}), inputs);
    if (!features || !eog || !occipital ||
        !(night.select(1, *eog) + night.select(1, *occipital)).isfinite().all().item<bool>())
        return;
    arePossible_ = true;
    firstFeature_ = *features;
    firstEog_ = *eog;
    firstOccipital_ = *occipital;
    std::vector<float> ratios(night.size(0));
    const auto rows = night.accessor<float, 2>();
    for (int64_t epoch = 0; epoch < night.size(0); ++epoch)
        ratios[epoch] = rows[epoch][firstEog_] - std::log(bandPowersOf(&rows[epoch][firstFeature_]).front());
    eogOverEeg_ = quantileOf(ratios, 0.5);
    for (std::size_t band = 0; band < slowBands; ++band)
        usualEntropy_[band] =
            night.select(1, firstFeature_ + int64_t(entropyColumn + band)).median().item<float>();
}

void OtherLeads::leakIntoEog(float* row) const {
    const auto [delta, theta, alpha, beta, gamma] = bandPowersOf(row + firstFeature_);
    const std::array leaked{delta, theta, 0.8F * alpha, 0.2F * alpha + 0.4F * beta};
    float* eog = row + firstEog_;
    for (std::size_t band = 0; band < leaked.size(); ++band)
        eog[band] = std::log(std::exp(eog[band] - eogOverEeg_) + leaked[band]);
}

void OtherLeads::moveBack(float* row, float share) const {
    float* features = row + firstFeature_;
    const float* logs = row + firstOccipital_;
    // A quarter of the occipital 12–16 Hz lies in the features' alpha.
    const float sigma = std::exp(logs[3]);
    const std::array back{std::exp(logs[0]), std::exp(logs[1]), std::exp(logs[2]) + sigma / 4,
                          std::exp(logs[4]) + sigma * 3 / 4};
    const BandPowers before = bandPowersOf(features);
    BandPowers shifts{};
    for (std::size_t band = 0; band < back.size(); ++band)
        shifts[band] = share * (std::log(back[band]) - std::log(before[band]));
    shifts.back() = shifts[back.size() - 1];

    BandPowers after{};
    for (std::size_t band = 0; band < after.size(); ++band)
        after[band] = before[band] * std::exp(shifts[band]);
    for (std::size_t band = 0; band < after.size(); ++band)
        features[shareColumn + band] *= std::exp(shifts[band]) * sumOf(before) / sumOf(after);
    features[spectralEntropyColumn] += spectralEntropyOf(after) - spectralEntropyOf(before);
    features[edgeColumn] *= spectralEdgeOf(after) / spectralEdgeOf(before);

    const auto [delta, theta, alpha, beta, gamma] = shifts;
    const std::array waveletShifts{
        delta, delta, std::lerp(delta, theta, 0.65F), std::lerp(theta, alpha, 0.65F), beta, gamma};
    for (std::size_t band = 0; band < waveletShifts.size(); ++band)
        features[band] += waveletShifts[band] / std::numbers::ln10_v<float>;
    // Blinks are what most makes the slow bands of a frontal lead bursty.
    for (std::size_t band = 0; band < slowBands; ++band)
        features[entropyColumn + band] =
            std::lerp(features[entropyColumn + band], usualEntropy_[band], share / 2);
}

void OtherLeads::move(const Tensor& rows, const Placement& placement) const {
    auto values = rows.accessor<float, 2>();
    for (int64_t epoch = 0; epoch < rows.size(0); ++epoch) {
        if (placement.hasOneEye)
            leakIntoEog(values[epoch].data());
        if (placement.towardsBack > 0)
            moveBack(values[epoch].data(), placement.towardsBack);
    }
}

} // namespace nightscore::nn
