#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/spectra/spectra_table.h"

namespace nightscore::cli {
namespace {

class Spectra final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF, BDF or BrainVision (.vhdr) file");
        arguments.option("--channel", channel_,
                         "A label, or a derivation such as C4-M1; the best EEG by default");
        arguments.option("--fit-low", low_, "The fit's lowest frequency; 1 Hz by default");
        arguments.option("--fit-high", high_, "The fit's highest frequency; 35 Hz by default");
        arguments.option("--max-peaks", peaks_, 0, 20, "6 by default");
        arguments.option("--min-peak-width", minWidth_, "1 Hz by default");
        arguments.option("--max-peak-width", maxWidth_, "8 Hz by default");
        arguments.option("--min-peak-height", height_, "In log10 power; 0.1 by default");
        arguments.option("--peak-threshold", threshold_, "In standard deviations; 2 by default");
        arguments.flag("--knee", knee_, "Fit a knee");
        output_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(output_.checkIsTable());
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        ASSIGN_OR_RETURN(const Lead lead, analysisLead(*recording, channel_));
        const FitSettings usual = FitSettings::defaultsAt(lead.rateHz());
        const FitSettings settings{low_.value_or(usual.lowHz),
                                   high_.value_or(usual.highHz),
                                   peaks_.value_or(usual.maxPeaks),
                                   minWidth_.value_or(usual.minPeakWidthHz),
                                   maxWidth_.value_or(usual.maxPeakWidthHz),
                                   height_.value_or(usual.minPeakHeight),
                                   threshold_.value_or(usual.peakThreshold),
                                   knee_};
        ASSIGN_OR_RETURN(const NightSpectra spectra,
                         computeSpectra(*recording, lead, settings, consoleProgress()));
        warn(analysisWarnings(lead) + spectra.warnings);
        return deliver(output_.path, spectraTable(spectra));
    }

    QString file_;
    QString channel_;
    std::optional<double> low_, high_, minWidth_, maxWidth_, height_, threshold_;
    std::optional<int> peaks_;
    bool knee_ = false;
    OutputOptions output_;
};

} // namespace

CommandPointer spectraCommand() {
    return std::make_unique<Spectra>();
}

} // namespace nightscore::cli
