#include "core/staging/training/beta_estimate.h"

#include "core/base/common/files.h"
#include "core/base/common/statistics.h"
#include "core/base/dsp/least_squares.h"
#include "core/night/spectra/spectra.h"

namespace nightscore {

float BetaEstimate::of(const Features& features) const {
    return float(std::inner_product(slopes.begin(), slopes.end(), features.begin(), intercept));
}

Result<BetaEstimate> BetaEstimate::shipped() {
    const QString path = sharedDataPath("models/beta-estimate.json");
    ASSIGN_OR_RETURN(const QByteArray text, readTextFile(path));
    return readJson(text, [](const Json& json) { return Result<BetaEstimate>(json.get<BetaEstimate>()); })
        .map_error(naming(path));
}

Result<BetaEstimate> BetaEstimate::fit(const QStringList& recordings, const Progress& progress) {
    BetaEstimate estimate;
    std::vector<std::vector<double>> columns(waveletBandCount);
    std::vector<double> measured;
    std::vector<Features> used;
    for (const QString& path : recordings) {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(path));
        ASSIGN_OR_RETURN(const Lead lead, analysisLead(*recording, {}));
        ASSIGN_OR_RETURN(const LeadRows rows,
                         measureLead(*recording, lead, EncoderInput::features, {progress.stop}));
        ASSIGN_OR_RETURN(const auto beta, measuredBeta(*recording, lead, {progress.stop}));
        for (const Epoch epoch : rows.goodEpochs()) {
            if (std::isnan(beta[epoch]))
                continue;
            const Features& features = used.emplace_back(rows.features[epoch]);
            measured.push_back(beta[epoch]);
            for (std::size_t band = 0; band < waveletBandCount; ++band)
                columns[band].push_back(band == 0 ? 1 : features[band] - features[band - 1]);
        }
        estimate.fittedOn += QFileInfo(path).fileName();
        progress.report(double(estimate.fittedOn.size()) / double(recordings.size()));
    }
    if (measured.size() < 100)
        return fail(Tr::tr("The estimate needs 100 epochs with a good fit; these recordings have %1.")
                        .arg(measured.size()));
    const std::vector<double> weights = fitLinear(columns, measured);
    estimate.intercept = weights[0];
    for (std::size_t band = 1; band < waveletBandCount; ++band) {
        estimate.slopes[band] += weights[band];
        estimate.slopes[band - 1] -= weights[band];
    }
    std::vector<double> predicted(used.size());
    std::ranges::transform(used, predicted.begin(),
                           [&](const Features& features) { return estimate.of(features); });
    estimate.rSquared = determinationOf(measured, predicted);
    return estimate;
}

Result<PerEpoch<float>> measuredBeta(const Recording& recording, const Lead& lead, const Progress& progress) {
    ASSIGN_OR_RETURN(const NightSpectra spectra,
                     computeSpectra(recording, lead, FitSettings::defaultsAt(lead.rateHz()), progress));
    // The shipped estimate was fitted on the epochs that pass this.
    constexpr double leastRSquared = 0.9;
    PerEpoch<float> beta;
    for (const Spectrum& spectrum : spectra.epochs)
        beta.push_back(spectrum.fit && spectrum.fit->rSquared >= leastRSquared ? float(spectrum.fit->exponent)
                                                                               : NAN);
    return beta;
}

} // namespace nightscore
