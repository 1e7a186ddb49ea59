#include "app/cli/command.h"
#include "app/cli/options.h"

namespace nightscore::cli {
namespace {

class Convert final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("SCORING", file_, "A scoring in any format; it is recognised by its content");
        arguments.option("--recording", recording_,
                         "Align it to this recording, and take its clock and patient");
        import_.declareWithForce(arguments);
        export_.declare(arguments);
    }

    bool draws() const override { return export_.draws(); }

    Result<> run() override {
        std::optional<NightFrame> frame;
        if (!recording_.isEmpty()) {
            ASSIGN_OR_RETURN(const auto recording, openRecording(recording_));
            frame = NightFrame::of(*recording);
        }
        ASSIGN_OR_RETURN(ScoringDocument document, import_.read(file_, frame));
        return export_.write(std::move(document), {file_, recording_, import_.labels});
    }

    QString file_, recording_;
    ImportOptions import_;
    ExportOptions export_;
};

} // namespace

CommandPointer convertCommand() {
    return std::make_unique<Convert>();
}

} // namespace nightscore::cli
