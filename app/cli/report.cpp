#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/propagate.h"
#include "core/inspect/traces.h"
#include "core/recording/synthetic.h"
#include "core/study/case_work.h"
#include "ui/render/report_painter.h"

namespace nightscore::cli {

namespace {

class ReportCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("SCORING", file_, "A scoring in any format");
        arguments.option("--case", case_, "Report a case's current scoring instead");
        arguments.option("--recording", recording_, "Gives SpO2, position, the patient and the clock");
        arguments.option("--events", events_,
                         "More events, such as those that the events command gave. They count as scored");
        arguments.choice("--hypopnea", rule_, {"3", "4"},
                         "The rule that the hypopneas were scored by; 3 by default");
        arguments.option("--positions", positions_,
                         "What the position channel's values mean, such as \"1=supine, 2=left\", or degrees");
        arguments.option(
            "--set", limits_,
            "Change a limit of periodic movements, such as interval_shortest=10; may be repeated");
        arguments.option("--heading", heading_, "The lab's line above the report");
        arguments.option("--comments", comments_, "Printed below the figures");
        arguments.option("--scorer", scorer_, "Who scored it");
        arguments.flag("--beta", beta_,
                       "Add the median aperiodic exponent of each stage; needs the recording");
        arguments.flag("--anonymous", anonymous_, "Leave out patient details and dates");
        arguments.choice("--language", language_, {"en", "de", "zh_CN"},
                         "Of the PDF; the system's by default");
        import_.declareWithForce(arguments);
        output_.declare(arguments, "A .pdf or .json file");
        arguments.flag("--json", output_.json, "Write JSON");
    }

    bool draws() const override { return output_.path.endsWith(".pdf", Qt::CaseInsensitive); }

    Result<> run() override {
        if (file_.isEmpty() == case_.isEmpty() ||
            (!case_.isEmpty() && !(recording_ + events_ + rule_).isEmpty()))
            return fail("report takes either SCORING with its options, or --case", Error::Kind::usage);
        if (isSameFile(output_.path, file_) || isSameFile(output_.path, events_))
            return failIn(output_.path, "the output would replace an input");
        RETURN_IF_ERROR(PositionMapping::parse(positions_));
        ASSIGN_OR_RETURN(ReportInput input, case_.isEmpty() ? fromFiles() : fromCase());
        RETURN_IF_ERROR(complete(input));
        if (!draws())
            return deliver(output_.path, Report::of(std::move(input)).toJson(), output_.json);
        if (output_.json)
            RETURN_IF_ERROR(deliver({}, Report::of(input).toJson(), true));
        installLanguage(language_);
        return ReportPages(Report::of(std::move(input))).savePdf(output_.path);
    }

    Result<ReportInput> fromCase() {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, case_));
        recording_ = open.found.path;
        return reportInputOf(open.store, open.found, open.scoring, consoleProgress());
    }

    Result<ReportInput> fromFiles() const {
        ReportInput input;
        std::optional<NightFrame> frame;
        if (!recording_.isEmpty()) {
            ASSIGN_OR_RETURN(const auto recording, openRecording(recording_));
            frame = NightFrame::of(*recording);
            input.synthetic = isSynthetic(recording->header());
            ASSIGN_OR_RETURN(input.trends, NightTrends::read(*recording, consoleProgress()));
        }
        ASSIGN_OR_RETURN(input.scoring, import_.read(file_, frame));
        if (input.scoring.stages.empty())
            return failIn(file_, "it holds no stages");
        if (!events_.isEmpty()) {
            ASSIGN_OR_RETURN(const ScoringDocument more,
                             import_.read(events_, NightFrame::of(input.scoring)));
            mergeEvents(input.scoring.events, more.events);
        }
        input.options = scoringOf(input.scoring).options;
        input.options.hypopneaRule =
            rule_ == "4" ? HypopneaRule::fourPercent : HypopneaRule::threePercentOrArousal;
        return input;
    }

    Result<> complete(ReportInput& input) const {
        for (const auto& [given, field] : {std::pair(&heading_, &input.heading),
                                           {&comments_, &input.options.comments},
                                           {&scorer_, &input.scorer},
                                           {&positions_, &input.options.positionMapping}})
            if (!given->isEmpty())
                *field = *given;
        if (!limits_.isEmpty()) {
            ASSIGN_OR_RETURN(input.limits, limitsFrom(limits_));
        }
        if (anonymous_)
            input.anonymise();
        if (!beta_)
            return {};
        if (recording_.isEmpty())
            return fail("--beta needs --recording", Error::Kind::usage);
        ASSIGN_OR_RETURN(const auto recording, Recording::open(recording_));
        ASSIGN_OR_RETURN(const Lead lead, analysisLead(*recording, {}));
        ASSIGN_OR_RETURN(
            const NightSpectra spectra,
            computeSpectra(*recording, lead, FitSettings::defaultsAt(lead.rateHz()), consoleProgress()));
        input.beta = betaOf(spectra);
        return {};
    }

    QString file_, case_, recording_, events_, rule_, positions_, heading_, comments_, scorer_, language_;
    QStringList limits_;
    bool beta_ = false;
    bool anonymous_ = false;
    ImportOptions import_;
    OutputOptions output_;
};

} // namespace

CommandPointer reportCommand() {
    return std::make_unique<ReportCommand>();
}

} // namespace nightscore::cli
