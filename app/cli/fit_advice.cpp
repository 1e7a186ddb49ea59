#include "core/staging/training/fit_advice.h"

#include "app/cli/command.h"
#include "app/cli/options.h"

namespace nightscore::cli {
namespace {

class FitAdvice final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILES", recordings_,
                           "Recordings with chin and EOG, each with NAME.states beside it");
        output_.declare(arguments);
    }

    Result<> run() override {
        return fitRAdvice(recordings_, consoleProgress()).and_then([this](const Json& advice) {
            return deliver(output_.path, advice, true);
        });
    }

    QStringList recordings_;
    OutputOptions output_;
};

} // namespace

CommandPointer fitAdviceCommand() {
    return std::make_unique<FitAdvice>();
}

} // namespace nightscore::cli
