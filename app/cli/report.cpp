#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/base/common/language.h"
#include "core/base/common/propagate.h"
#include "core/desk/preferences.h"
#include "core/lab/commands/preparing.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/synthetic.h"
#include "core/night/scoring/edits.h"
#include "core/staging/inspect/traces.h"
#include "ui/render/report_painter.h"

namespace nightscore::cli {

namespace {

class ReportCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("SCORING", file_, "A scoring in any format");
        arguments.option("--case", case_,
                         "Report a case's current scoring instead. A signed one is given as it was frozen");
        arguments.option("--scoring", scoring_, 1, INT32_MAX, "Another of the case's scorings");
        arguments.option("--recording", recording_, "Gives SpO2, position, the patient and the clock");
        arguments.option("--events", events_,
                         "More events, such as those that the events command gave. They count as scored");
        arguments.choice("--type", type_, studyTypeKeys(),
                         "The type of study; the scoring's own by default, or else psg");
        arguments.option("--nap", naps_,
                         "For mslt and mwt: the scoring of a further nap's own recording; may be repeated");
        arguments.option("--night-before", nightBefore_, "For mslt and mwt: the scoring of the night before");
        ageRules_.declare(arguments);
        arguments.choice("--hypopnea", rule_, {"3", "4"},
                         "The rule that the hypopneas were scored by. Without it they count as scored");
        arguments.option("--positions", positions_,
                         "What the position channel's values mean, such as \"1=supine, 2=left\", or degrees");
        arguments.option("--set", limits_,
                         "Change a limit of the rules, such as interval_shortest=10; may be repeated");
        arguments.option("--heading", heading_, "The lab's line above the report");
        arguments.option("--comments", comments_, "Printed below the figures");
        arguments.option("--scorer", scorer_, "Who scored it");
        arguments.flag("--beta", beta_,
                       "Add the median aperiodic exponent of each stage; needs the recording");
        arguments.flag("--anonymous", anonymous_, "Leave out patient details and dates");
        arguments.choice("--language", language_, {"en", "de", "zh_CN"},
                         "Of the PDF; the system's by default");
        arguments.choice("--paper", paper_, {"a4", "letter"}, "A4 by default");
        arguments.option("--logo", logo_, "A picture for the top of the first page");
        import_.declareWithForce(arguments);
        output_.declare(arguments, "A .pdf, .odt or .json file");
        arguments.flag("--json", output_.json, "Write JSON");
    }

    bool draws() const override { return isDrawnReportName(output_.path); }

    Result<> run() override {
        if (file_.isEmpty() == case_.isEmpty() ||
            (case_.isEmpty() ? scoring_.has_value()
                             : !(recording_ + events_ + rule_ + nightBefore_ + naps_.join(' ')).isEmpty()))
            return fail("report takes either SCORING with its options, or --case", Error::Kind::usage);
        RETURN_IF_ERROR(checkIsNoInput(
            output_.path, QStringList{file_, events_, logo_, import_.labels, nightBefore_} + naps_));
        RETURN_IF_ERROR(PositionMapping::parse(positions_));
        ASSIGN_OR_RETURN(const ReportMaker makeReport, case_.isEmpty() ? fromFiles() : fromCase());
        const auto issue = [&] { return anonymous_ ? makeReport().anonymous() : makeReport(); };
        if (!draws())
            return deliver(output_.path, issue().json(), output_.json);
        if (output_.json)
            RETURN_IF_ERROR(deliver({}, issue().json(), true));
        installLanguage(language_);
        return saveReport(output_.path, issue());
    }

    /// JSON stays in English while the pages follow the language, so the words are chosen late.
    using ReportMaker = std::function<IssuedReport()>;

    static ReportMaker draftOf(ReportInput input) {
        return [input = std::move(input)] { return IssuedReport{.report = Report::of(input)}; };
    }

    Result<ReportMaker> fromCase() const {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, case_, scoring_));
        const Case& owner = open.found;
        ASSIGN_OR_RETURN(StoredScoring stored, loadScoring(open.store, owner, open.scoring));
        if (stored.signedReport) {
            if (!(heading_ + comments_ + scorer_ + positions_ + language_ + paper_ + logo_ + type_ +
                  ageRules_.rules)
                     .isEmpty() ||
                !limits_.isEmpty() || beta_)
                warn({"The report is signed and frozen, so the options that would change it were not "
                      "applied. `cases amend` makes a new version."});
            return [issued = stored.signedReport] { return *issued; };
        }
        if (owner.result.isSigned() && !scoring_)
            warn({QString("This is a draft of scoring %1. The case's signed report is --scoring %2.")
                      .arg(stored.info.id)
                      .arg(owner.result.id)});
        RETURN_IF_ERROR(applyTo(stored.scoring.options));
        ASSIGN_OR_RETURN(ReportSignals measured,
                         readReportSignals(open.store, owner, stored.scoring.options, consoleProgress()));
        ReportInput input = reportInputOf(owner, stored, std::move(measured), Preferences::load().letterhead);
        RETURN_IF_ERROR(applyLetterheadTo(input));
        return draftOf(std::move(input));
    }

    Result<ReportMaker> fromFiles() const {
        ReportInput input;
        std::optional<NightFrame> frame;
        StudyType proposed = StudyType::polysomnogram;
        std::shared_ptr<const Recording> recording;
        if (!recording_.isEmpty()) {
            ASSIGN_OR_RETURN(recording, openRecording(recording_));
            frame = NightFrame::of(*recording);
            proposed = proposeStudyType(*recording);
            RETURN_IF_ERROR(measure(*recording, input));
        } else if (beta_) {
            return fail("--beta needs --recording", Error::Kind::usage);
        }
        ASSIGN_OR_RETURN(input.scoring, import_.read(file_, frame));
        if (frame && frame->patient != Patient())
            input.scoring.patient = frame->patient;
        if (!input.scoring.provenance.studyType && proposed == StudyType::homeTest &&
            !sleepPeriodOf(input.scoring.stages))
            input.scoring.provenance.studyType = proposed;
        const StudyTypeInfo& study = infoOf(studyTypeNamed(type_).value_or(
            input.scoring.provenance.studyType.value_or(StudyType::polysomnogram)));
        if (type_.isEmpty() && !input.scoring.provenance.studyType && proposed != study.type &&
            infoOf(proposed).isStaged())
            warn({QString("%1 looks like another study than a polysomnogram. If so, give --type %2.")
                      .arg(recording_, infoOf(proposed).key)});
        if (input.scoring.stages.empty() && study.isStaged())
            return failIn(file_, "it holds no stages. For a home test, give --type hsat");
        ASSIGN_OR_RETURN(input.related, readRelated(study));
        Scoring scoring = scoringOf(input.scoring);
        if (!events_.isEmpty()) {
            const bool hasLength = study.isStaged() || frame || sleepPeriodOf(input.scoring.stages);
            ASSIGN_OR_RETURN(const ScoringDocument more,
                             import_.read(events_, hasLength ? std::optional(NightFrame::of(input.scoring))
                                                             : std::nullopt));
            importEventsEdit(scoring, scoringOf(more)).applyTo(scoring);
        }
        scoring.options.studyType = study.type;
        if (recording)
            addNapLights(scoring, *recording);
        input.scoring.events = scoring.eventsByOnset();
        input.options = scoring.options;
        RETURN_IF_ERROR(applyTo(input.options));
        RETURN_IF_ERROR(applyLetterheadTo(input));
        return draftOf(std::move(input));
    }

    Result<RelatedStudies> readRelated(const StudyTypeInfo& study) const {
        if (!study.hasNaps() && (!naps_.isEmpty() || !nightBefore_.isEmpty()))
            return fail("--nap and --night-before go with --type mslt or mwt", Error::Kind::usage);
        RelatedStudies related;
        for (const QString& path : naps_) {
            ASSIGN_OR_RETURN(const ScoringDocument nap, import_.read(path));
            if (napsOf(nap.stages, nap.events, nap.start, study.naps).empty())
                return failIn(path, "it holds no nap: it needs stages and, if it is long, lights off");
            related.naps.push_back(nap);
        }
        if (nightBefore_.isEmpty())
            return related;
        ASSIGN_OR_RETURN(const ScoringDocument night, import_.read(nightBefore_));
        if (night.stages.empty())
            return failIn(nightBefore_, "it holds no stages");
        related.nightBefore =
            NightBefore::of(Report::of({.scoring = night, .options = scoringOf(night).options}));
        return related;
    }

    Result<> measure(const Recording& recording, ReportInput& input) const {
        input.synthetic = isSynthetic(recording.header());
        ASSIGN_OR_RETURN(input.trends, NightTrends::readWithHeartRate(recording, consoleProgress()));
        if (!beta_)
            return {};
        ASSIGN_OR_RETURN(const Lead lead, analysisLead(recording, {}));
        ASSIGN_OR_RETURN(
            const NightSpectra spectra,
            computeSpectra(recording, lead, FitSettings::defaultsAt(lead.rateHz()), consoleProgress()));
        warn(spectra.warnings);
        input.beta = {.lead = spectra.lead, .values = betaOf(spectra)};
        return {};
    }

    Result<> applyTo(ScoringOptions& options) const {
        options.studyType = studyTypeNamed(type_).value_or(options.studyType);
        options.ageRules = ageRules_.chosen().value_or(options.ageRules);
        if (!rule_.isEmpty())
            options.hypopneaRule =
                rule_ == "4" ? HypopneaRule::fourPercent : HypopneaRule::threePercentOrArousal;
        if (!comments_.isEmpty())
            options.comments = comments_;
        if (!positions_.isEmpty())
            options.positionMapping = positions_;
        options.reportsBeta = options.reportsBeta || beta_;
        Json limits = options.limits;
        RETURN_IF_ERROR(applySettings(limits_, limits));
        RETURN_IF_ERROR(DetectionSettings::fromJson(limits));
        limits.get_to(options.limits);
        return {};
    }

    Result<> applyLetterheadTo(ReportInput& input) const {
        if (!scorer_.isEmpty())
            input.scorer = scorer_;
        if (!heading_.isEmpty())
            input.letterhead.heading = heading_;
        if (!paper_.isEmpty())
            input.letterhead.paper = paper_ == "letter" ? Paper::letter : Paper::a4;
        if (!logo_.isEmpty()) {
            ASSIGN_OR_RETURN(input.letterhead.logo, readLogo(logo_));
        }
        return {};
    }

    std::optional<int> scoring_;
    QString paper_, logo_;
    QString file_, case_, recording_, events_, rule_, positions_, heading_, comments_, scorer_, language_;
    QString type_, nightBefore_;
    QStringList limits_, naps_;
    AgeRuleOptions ageRules_;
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
