#include "core/night/detection/evidence.h"

#include "app/cli/command.h"
#include "app/cli/options.h"

namespace nightscore::cli {
namespace {

class EvidenceCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF or BDF file; it needs no EEG");
        arguments.option("--scoring", scoring_, "Gives the artefacts to leave out");
        arguments.option("--set", limits_, "Change a limit, such as slow_wave_height=60; may be repeated");
        import_.declareWithForce(arguments);
        output_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(output_.checkIsTable({scoring_}));
        ASSIGN_OR_RETURN(const DetectionSettings limits, limitsFrom(limits_));
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        ScoringDocument scoring;
        if (!scoring_.isEmpty()) {
            ASSIGN_OR_RETURN(scoring, import_.read(scoring_, NightFrame::of(*recording)));
        }
        ASSIGN_OR_RETURN(const NightEvidence evidence,
                         gatherEvidence(*recording, scoring.events, limits, consoleProgress()));
        warn(evidence.warnings);
        return deliver(output_.path, evidenceTableOf(evidence));
    }

    QString file_, scoring_;
    QStringList limits_;
    ImportOptions import_;
    OutputOptions output_;
};

} // namespace

CommandPointer evidenceCommand() {
    return std::make_unique<EvidenceCommand>();
}

} // namespace nightscore::cli
