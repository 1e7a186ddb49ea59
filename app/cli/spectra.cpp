#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/night/spectra/spectra_table.h"

namespace nightscore::cli {
namespace {

class Spectra final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF, BDF or BrainVision (.vhdr) file");
        arguments.option("--channel", channel_,
                         "A label, or a derivation such as C4-M1; the best EEG by default");
        fit_.declare(arguments);
        output_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(output_.checkIsTable());
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        ASSIGN_OR_RETURN(const Lead lead, analysisLead(*recording, channel_));
        const FitSettings settings = fit_.over(FitSettings::defaultsAt(lead.rateHz()));
        ASSIGN_OR_RETURN(const NightSpectra spectra,
                         computeSpectra(*recording, lead, settings, consoleProgress()));
        warn(analysisWarnings(lead) + spectra.warnings);
        return deliver(output_.path, spectraTable(spectra));
    }

    QString file_;
    QString channel_;
    FitOptions fit_;
    OutputOptions output_;
};

} // namespace

CommandPointer spectraCommand() {
    return std::make_unique<Spectra>();
}

} // namespace nightscore::cli
