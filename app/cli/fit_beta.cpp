#include "app/cli/command.h"
#include "app/cli/options.h"

namespace nightscore::cli {
namespace {

class FitBeta final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILES", files_, "Recordings with EEG; no scoring is needed");
        output_.declare(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const BetaEstimate estimate, BetaEstimate::fit(files_, consoleProgress()));
        return deliver(output_.path, estimate, true);
    }

    QStringList files_;
    OutputOptions output_;
};

} // namespace

CommandPointer fitBetaCommand() {
    return std::make_unique<FitBeta>();
}

} // namespace nightscore::cli
