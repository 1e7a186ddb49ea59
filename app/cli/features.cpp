#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/staging/stager/feature_table.h"

namespace nightscore::cli {
namespace {

class FeaturesCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF, BDF or BrainVision (.vhdr) file");
        arguments.option("--channel", channel_,
                         "A label, or a derivation such as C4-M1; the best EEG by default");
        arguments.option("--scoring", scoring_, "Fills the stage column");
        arguments.option("--subject", subject_, "Fills the subject column; from the file's name by default");
        signals_.declare(arguments);
        import_.declareWithForce(arguments);
        output_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(output_.checkIsTable({scoring_}));
        ASSIGN_OR_RETURN(const CompanionSet companions, signals_.companions());
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        ASSIGN_OR_RETURN(const Lead lead, analysisLead(*recording, channel_));
        ASSIGN_OR_RETURN(const QStringList doubts, stagingWarnings(*recording, lead));
        warn(doubts);
        Hypnogram stages;
        if (!scoring_.isEmpty()) {
            ASSIGN_OR_RETURN(const ScoringDocument scoring,
                             import_.read(scoring_, NightFrame::of(*recording)));
            ASSIGN_OR_RETURN(stages, stagesByPeople(scoring, scoring_, consoleProgress()));
        }
        const QString subject = subject_.isEmpty() ? subjectByName(file_) : subject_;
        ASSIGN_OR_RETURN(const QByteArray table,
                         featureTableOf(*recording, lead, subject, stages, companions, consoleProgress()));
        return deliver(output_.path, table);
    }

    QString file_, channel_, scoring_, subject_;
    SignalOptions signals_{.roles = model::eegRole};
    ImportOptions import_;
    OutputOptions output_;
};

} // namespace

CommandPointer featuresCommand() {
    return std::make_unique<FeaturesCommand>();
}

} // namespace nightscore::cli
