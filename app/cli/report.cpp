#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/base/common/language.h"
#include "core/base/common/propagate.h"
#include "core/desk/preferences.h"
#include "core/lab/commands/file_report.h"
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
        arguments.option("SCORING", file_, "A scoring in any format, or a recording of oximetry alone");
        arguments.option("--case", case_,
                         "Report a case's result instead. A signed one is given as it was frozen");
        version_.declare(arguments);
        arguments.option("--recording", recording_, "Gives SpO2, position, the patient and the clock");
        arguments.several(
            "--events", events_,
            "Files of more events, such as those that the events command gave. They count as scored");
        arguments.choice("--type", type_, studyTypeKeys(),
                         "The type of study; by default the scoring's own, or else what the recording shows");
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
        // In `--events A SCORING`, the option has taken both.
        if (file_.isEmpty() && case_.isEmpty() && events_.size() > 1)
            file_ = events_.takeLast();
        if (!isOfFilesAlone() && !isOfCaseAlone())
            return fail("report takes either SCORING with its options, or --case", Error::Kind::usage);
        RETURN_IF_ERROR(checkIsNoInput(output_.path, QStringList{file_, logo_, import_.labels, nightBefore_} +
                                                         naps_ + events_));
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

    static bool isAnyGiven(const QStringList& options) { return !options.join(QString()).isEmpty(); }

    bool isOfFilesAlone() const {
        return !file_.isEmpty() && case_.isEmpty() && !version_.scoring && !version_.current;
    }

    bool isOfCaseAlone() const {
        return !case_.isEmpty() &&
               !isAnyGiven(QStringList{file_, recording_, rule_, nightBefore_} + naps_ + events_);
    }

    bool wouldChangeTheReport() const {
        const QStringList texts{heading_, comments_, scorer_, positions_,     language_,
                                paper_,   logo_,     type_,   ageRules_.rules};
        return beta_ || isAnyGiven(texts + limits_);
    }

    static bool isOximetry(const Recording& recording) {
        return proposeStudyType(recording) == StudyType::oximetry;
    }

    static ReportMaker draftOf(ReportInput input) {
        return [input = std::move(input)] { return IssuedReport{.report = Report::of(input)}; };
    }

    Result<ReportMaker> fromCase() const {
        ASSIGN_OR_RETURN(const OpenCase open, version_.open(databasePath, case_));
        const Case& owner = open.found;
        ASSIGN_OR_RETURN(StoredScoring stored, loadScoring(open.store, owner, open.scoring));
        if (stored.signedReport) {
            if (wouldChangeTheReport())
                warn({"The report is signed and frozen, so the options that would change it were not "
                      "applied. `cases amend` makes a new version."});
            return [issued = stored.signedReport] { return *issued; };
        }
        RETURN_IF_ERROR(applyTo(stored.scoring.options));
        ASSIGN_OR_RETURN(ReportSignals measured,
                         readReportSignals(open.store, owner, stored.scoring.options, consoleProgress()));
        ReportInput input = reportInputOf(owner, stored, std::move(measured), Preferences::load().letterhead);
        RETURN_IF_ERROR(applyLetterheadTo(input));
        return draftOf(std::move(input));
    }

    Result<std::vector<ScoringDocument>> readScorings(const Recording* recording) const {
        std::optional<NightFrame> frame;
        if (recording != nullptr)
            frame = NightFrame::of(*recording);
        const bool isUnscored = frame && isSameFile(file_, recording->path()) &&
                                recording->annotations().empty() && isOximetry(*recording);
        ASSIGN_OR_RETURN(const ScoringDocument first,
                         isUnscored ? alignTo({}, *frame).document : import_.read(file_, frame));
        std::vector<ScoringDocument> documents{first};
        if (events_.isEmpty())
            return documents;
        // Events alone say nothing of how long the night was.
        if (frame || !stagedEpochsOf(first.stages).empty())
            frame = NightFrame::of(first);
        for (const QString& path : events_) {
            ASSIGN_OR_RETURN(documents.emplace_back(), import_.read(path, frame));
        }
        return documents;
    }

    Result<ReportMaker> fromFiles() const {
        if (beta_ && recording_.isEmpty())
            return fail("--beta needs --recording", Error::Kind::usage);
        std::shared_ptr<const Recording> recording;
        if (!recording_.isEmpty()) {
            ASSIGN_OR_RETURN(recording, openRecording(recording_));
        } else if (const auto own = Recording::open(file_);
                   own && (*own)->annotations().empty() && isOximetry(**own)) {
            recording = *own;
            warn(recording->warnings());
        }
        ASSIGN_OR_RETURN(const auto documents, readScorings(recording.get()));
        ReportInput input = reportInputOf(documents, recording.get(), studyTypeNamed(type_));
        const StudyTypeInfo& kind = infoOf(input.options.studyType);
        if (input.scoring.stages.empty() && kind.isStaged())
            return failIn(file_, "it holds no stages. For a home test, give --type hsat");
        if (recording)
            RETURN_IF_ERROR(measure(*recording, input));
        ASSIGN_OR_RETURN(input.related, readRelated(kind));
        RETURN_IF_ERROR(applyTo(input.options));
        RETURN_IF_ERROR(applyLetterheadTo(input));
        return draftOf(std::move(input));
    }

    Result<RelatedStudies> readRelated(const StudyTypeInfo& kind) const {
        if (!kind.hasNaps() && (!naps_.isEmpty() || !nightBefore_.isEmpty()))
            return fail("--nap and --night-before go with --type mslt or mwt", Error::Kind::usage);
        RelatedStudies related;
        for (const QString& path : naps_) {
            ASSIGN_OR_RETURN(const ScoringDocument nap, import_.read(path));
            if (napsOf(nap.stages, nap.events, nap.start, kind.naps).empty())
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

    VersionOptions version_;
    QString paper_, logo_;
    QString file_, case_, recording_, rule_, positions_, heading_, comments_, scorer_, language_;
    QString type_, nightBefore_;
    QStringList limits_, naps_, events_;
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
