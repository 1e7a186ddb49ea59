#include "core/night/recording/replay.h"

#include "app/cli/command.h"

namespace nightscore::cli {
namespace {

class Replay final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF, BDF or BrainVision recording");
        arguments.required("-o,--output", target_, "The file that is to grow. It must not exist");
        arguments.option("--speed", speed_, "So many times as fast as it was recorded; 1 by default");
        arguments.option("--from", from_, 0, INT32_MAX, "So many seconds of it are written at once");
    }

    Result<> run() override {
        const ReplayPace pace{.speed = speed_.value_or(1), .atOnce = std::chrono::seconds(from_.value_or(0))};
        if (!(pace.speed > 0) || !std::isfinite(pace.speed))
            return fail("--speed takes a number over 0", Error::Kind::usage);
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        return replayRecording(*recording, target_, pace, consoleProgress());
    }

    QString file_, target_;
    std::optional<double> speed_;
    std::optional<int> from_;
};

} // namespace

CommandPointer replayCommand() {
    return std::make_unique<Replay>();
}

} // namespace nightscore::cli
