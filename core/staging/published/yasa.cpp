#include "core/staging/published/yasa.h"

#include "core/base/common/statistics.h"

#include <cmath>

namespace nightscore {

namespace {

/// YASA goes by amplitudes, so an EEG lead whose size is unknown, or cannot be true, is given the usual one.
void bringToMicrovolts(std::vector<float>& samples, bool isCalibrated) {
    constexpr double usualDeviation = 25;
    constexpr double leastDeviation = 1;
    constexpr double mostDeviation = 1000;
    std::vector<double> variances;
    for (const EpochRange stretch : usableStretchesOf(samples))
        for (Epoch epoch = stretch.first; epoch < stretch.end; ++epoch)
            variances.push_back(
                varianceOf(samplesIn(std::span(samples), {.first = epoch, .end = epoch + 1})));
    if (variances.empty())
        return;
    const double typical = std::sqrt(quantileOf(variances, 0.5));
    if (isCalibrated && typical >= leastDeviation && typical <= mostDeviation)
        return;
    const auto scale = float(usualDeviation / std::sqrt(meanOf(variances)));
    for (float& sample : samples)
        sample *= scale;
}

/// The features of one lead of each kind, and the answers so far.
class YasaNight {
public:
    using Kinds = std::vector<OfferedLead::Kind>;

    explicit YasaNight(std::int64_t epochs)
        : features_(yasaTimeFeatures(epochs)), answer_{.probabilities = PerEpoch<Probabilities>(epochs)} {}

    const PublishedAnswer& answer() const { return answer_; }
    bool has(OfferedLead::Kind kind) const { return leadNames_.contains(kind); }

    /// In place of the last of its kind, unless it is of no use anywhere.
    Result<> take(const OfferedLead& lead, const Progress& progress) {
        ASSIGN_OR_RETURN(std::vector<float> samples, lead.read(progress));
        if (lead.kind == OfferedLead::Kind::eeg)
            bringToMicrovolts(samples, lead.isInMicrovolts);
        ASSIGN_OR_RETURN(YasaFeatures measured, yasaFeaturesOf(std::move(samples), lead.kind, progress));
        if (!measured.empty())
            leadNames_[lead.kind] = lead.name;
        for (auto& [name, column] : measured)
            features_[name] = std::move(column);
        return {};
    }

    /// Those with no answer yet in which these signals are all of use.
    std::vector<Epoch> openEpochsWith(const Kinds& kinds) const {
        std::vector<Epoch> epochs;
        for (Epoch epoch; epoch < answer_.probabilities.endEpoch(); ++epoch) {
            const auto isOfUse = [&](OfferedLead::Kind kind) {
                return has(kind) && !std::isnan(features_.at(yasaNameOf(kind) + "_std")[epoch]);
            };
            if (std::ranges::max(answer_.probabilities[epoch]) == 0 && std::ranges::all_of(kinds, isOfUse))
                epochs.push_back(epoch);
        }
        return epochs;
    }

    Result<> stage(const Forest& forest, const Kinds& kinds, const Progress& progress) {
        constexpr std::int64_t epochsAtOnce = 64;
        const std::vector<Epoch> epochs = openEpochsWith(kinds);
        if (epochs.empty())
            return {};
        for (const OfferedLead::Kind kind : kinds)
            answer_.signalNames += leadNames_.at(kind);
        answer_.signalNames.removeDuplicates();
        return parallelFor((std::ssize(epochs) + epochsAtOnce - 1) / epochsAtOnce, progress,
                           [&](std::int64_t block) -> Result<> {
                               const auto rest = std::span(epochs).subspan(block * epochsAtOnce);
                               const auto own = rest.first(std::min<std::size_t>(epochsAtOnce, rest.size()));
                               const std::vector<PerStage<float>> logits =
                                   forest.logitsOf(rowsOf(forest.featureNames(), own));
                               for (std::size_t row = 0; row < own.size(); ++row)
                                   answer_.probabilities[own[row]] = probabilitiesOfLogits(logits[row]);
                               return {};
                           });
    }

private:
    /// The trees take a missing value as 0.
    std::vector<float> rowsOf(const std::vector<std::string>& names, std::span<const Epoch> epochs) const {
        std::vector<float> rows(epochs.size() * names.size());
        for (std::size_t column = 0; column < names.size(); ++column) {
            const auto found = features_.find(names[column]);
            for (std::size_t row = 0; found != features_.end() && row < epochs.size(); ++row)
                if (const float value = found->second[epochs[row]]; !std::isnan(value))
                    rows[row * names.size() + column] = value;
        }
        return rows;
    }

    YasaFeatures features_;
    std::map<OfferedLead::Kind, QString> leadNames_;
    PublishedAnswer answer_;
};

} // namespace

std::shared_ptr<const Yasa> Yasa::of(const model::Bundle& stored) {
    using enum OfferedLead::Kind;
    auto yasa = std::make_shared<Yasa>();
    for (const std::vector<OfferedLead::Kind>& kinds :
         std::vector<std::vector<OfferedLead::Kind>>{{eeg, eog, chin}, {eeg, eog}, {eeg, chin}, {eeg}}) {
        std::string part;
        for (const OfferedLead::Kind kind : kinds)
            part.append(part.empty() ? 0 : 1, '+').append(yasaNameOf(kind));
        if (!stored.fields.contains(part))
            continue;
        std::optional<Forest> forest = Forest::of(stored, part);
        if (!forest)
            return nullptr;
        yasa->classifiers_.push_back({.kinds = kinds, .forest = std::move(*forest)});
    }
    return yasa->classifiers_.empty() ? nullptr : yasa;
}

Result<PublishedAnswer> Yasa::stage(std::span<const OfferedLead> leads, std::int64_t epochs,
                                    const Progress& progress) const {
    const Progress quiet{.stop = progress.stop};
    YasaNight night(epochs);
    for (const OfferedLead& lead : leads)
        if (lead.kind != OfferedLead::Kind::eeg && lead.isInMicrovolts && !night.has(lead.kind))
            RETURN_IF_ERROR(night.take(lead, quiet));
    progress.report(0.5);
    for (const OfferedLead& lead : leads) {
        if (lead.kind != OfferedLead::Kind::eeg || night.openEpochsWith({}).empty())
            continue;
        RETURN_IF_ERROR(night.take(lead, quiet));
        for (const Classifier& classifier : classifiers_)
            RETURN_IF_ERROR(night.stage(classifier.forest, classifier.kinds, quiet));
    }
    if (night.answer().signalNames.isEmpty() && night.has(OfferedLead::Kind::eeg))
        return fail(Tr::tr("its file for these signals has not been added"));
    return night.answer();
}

} // namespace nightscore
