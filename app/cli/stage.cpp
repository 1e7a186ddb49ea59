#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "core/night/patient/patient_record.h"
#include "core/night/scoring/proposal_limits.h"
#include "core/staging/feedback/staged_night.h"
#include "core/staging/feedback/table_night.h"
#include "core/staging/feedback/upheavals.h"
#include "core/staging/inspect/attention.h"
#include "core/staging/stager/panel.h"

namespace nightscore::cli {
namespace {

class StageCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF or BDF file, or a feature table (.csv)");
        arguments.option("--channel", channels_,
                         "A label, or a derivation such as C4-M1. Repeat it to combine leads; by default the "
                         "usable EEG leads");
        model_.declare(arguments);
        arguments.option("--opinion", opinions_,
                         "Another program's probabilities, as CSV or .npy, which join as one more member. "
                         "May be repeated");
        signals_.declare(arguments);
        arguments.option("--attention", attention_.path,
                         "Also write each epoch's attention weights here, as CSV");
        arguments.option("--layer", layer_, 1, 64, "The attention's layer; the last by default");
        arguments.option("--stream", stream_,
                         "ordinary or scale for rgflow, segment or night for hmha; the first by default");
        arguments.option("--attention-head", attentionHead_, 1, 64,
                         "One attention head instead of their mean");
        arguments.option("--window", window_, 1, 256, "Another window length for ra");
        arguments.option("--draw", draw_, 0, INT32_MAX, "Another draw for ra");
        arguments.option("--reviewed", reviewed_,
                         "A scoring to learn from, in which ? means not yet reviewed. Its stages stay");
        arguments.flag("--live", isLive_, "Stage each epoch as it would have been staged when it ended");
        arguments.flag("--ignore-age", ignoresAge_,
                       "Stage although the header says that the patient is under one year");
        import_.declareWithForce(arguments);
        export_.declare(arguments);
    }

    bool draws() const override { return export_.draws(); }

    Result<> run() override {
        RETURN_IF_ERROR(attention_.checkIsTable());
        ASSIGN_OR_RETURN(Model model, model_.open());
        if (!attention_.path.isEmpty() && (!model.panel.isOwnAlone() || !opinions_.isEmpty()))
            return fail("--attention goes with one model of Nightscore's own. Name it with --head or --model",
                        Error::Kind::usage);
        if ((window_ || draw_) && model.head != "ra")
            return fail("--window and --draw go with --head ra", Error::Kind::usage);
        if (isLive_ &&
            (draw_ || !attention_.path.isEmpty() || !reviewed_.isEmpty() || model_.device == "cuda"))
            return fail("--live goes with none of --draw, --attention, --reviewed and --device cuda",
                        Error::Kind::usage);
        if (isTableName(file_) && !channels_.isEmpty())
            return fail("--channel goes with a recording, not with a feature table", Error::Kind::usage);
        for (const QString& output : {export_.output.path, attention_.path})
            RETURN_IF_ERROR(
                checkIsNoInput(output, opinions_ + QStringList{isTableName(file_) ? file_ : QString(),
                                                               reviewed_, model.path, import_.labels}));
        ASSIGN_OR_RETURN(const CompanionSet companions, signals_.companions());
        ASSIGN_OR_RETURN(model.panel.tables, readOpinions());
        NnProcess nn;
        const Stager stager(nn, model,
                            {model_.device, !attention_.path.isEmpty(), window_, draw_, companions, isLive_});
        stager.warmUp();
        ASSIGN_OR_RETURN(StagedNight night, stageFile(stager));
        const Staging& staging = night.staging;
        warn(staging.warnings);
        if (!staging.usedLeads().isEmpty())
            say(QString("Staged by %1 from %2")
                    .arg(staging.votes.empty() ? staging.head : staging.modelName(),
                         staging.usedSignals().join(", ")));
        const PerEpoch<Probabilities> ofModel = staging.probabilities;
        PerEpoch<Label> labels(staging.stages.size());
        if (!reviewed_.isEmpty()) {
            ASSIGN_OR_RETURN(labels, readReviewed(night));
            RETURN_IF_ERROR(learn(night, labels));
        }
        if (!attention_.path.isEmpty())
            RETURN_IF_ERROR(writeAttention(staging));
        return writeStages(night, labels, ofModel);
    }

    /// Before staging, so that a table that does not fit is refused at once.
    Result<std::vector<Vote>> readOpinions() const {
        std::vector<Vote> tables;
        if (opinions_.isEmpty())
            return tables;
        const auto lengthOfTable = [](const TableNight& table) {
            return std::ssize(table.stages) * epochLength;
        };
        const auto lengthOfRecording = [](const auto& recording) { return recording->span(); };
        ASSIGN_OR_RETURN(const Time length, isTableName(file_)
                                                ? readTableNight(file_).map(lengthOfTable)
                                                : Recording::open(file_).map(lengthOfRecording));
        for (const QString& path : opinions_)
            RETURN_IF_ERROR(addTableVote(tables, path, length));
        return tables;
    }

    Result<StagedNight> stageFile(const Stager& stager) const {
        if (isTableName(file_))
            return StagedNight::ofTable(stager, file_, consoleProgress());
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        if (const auto age = ageOn(recording->start().date, recording->header().patient.birthDate);
            !ignoresAge_) {
            if (const Result<> staged = checkAgeIsStaged(age); !staged)
                return failIn(file_, staged.error().message +
                                         " If the header's birth date is wrong, give --ignore-age.");
            warn(ageWarnings(age));
        }
        return StagedNight::ofRecording(stager, *recording, channels_, !reviewed_.isEmpty(),
                                        consoleProgress());
    }

    Result<PerEpoch<Label>> readReviewed(const StagedNight& night) const {
        ASSIGN_OR_RETURN(const ImportSettings importSettings, import_.settings());
        ASSIGN_OR_RETURN(ScoringDocument document, importScoring(reviewed_, importSettings));
        const Alignment aligned = night.align(std::move(document));
        if (!aligned.misfits.isEmpty() && !import_.despiteMisfits)
            return failIn(reviewed_,
                          Tr::tr("this scoring does not fit the night. %1").arg(aligned.misfits.join(' ')));
        warn(aligned.document.warnings + aligned.misfits);
        return personsLabelsIn(aligned.document);
    }

    static Result<> learn(StagedNight& night, const PerEpoch<Label>& labels) {
        Proposal& proposal = night.staging;
        ASSIGN_OR_RETURN(const Learner learner, Learner::of(proposal, night.description));
        proposal = withReviewedStages(learner.after(labels), labels);
        for (const Upheaval& upheaval : upheavalsOf(learner.run().stages, proposal.stages, labels))
            warn({upheaval.warning});
        say(QString("Epochs reviewed: %1. Epochs that followed: %2")
                .arg(std::ranges::count_if(labels, &Label::isByPerson))
                .arg(epochsChangedByLearning(learner.run(), proposal, labels).size()));
        return {};
    }

    Result<> writeStages(const StagedNight& night, const PerEpoch<Label>& labels,
                         const PerEpoch<Probabilities>& ofModel) const {
        const Staging& staging = night.staging;
        const QString& path = export_.output.path;
        const bool isPlainCsv = path.endsWith(".csv", Qt::CaseInsensitive) &&
                                !path.endsWith(".hypnodensity.csv", Qt::CaseInsensitive);
        if (export_.format == "csv" || (export_.format.isEmpty() && (isPlainCsv || !path.contains('.'))))
            return deliver(path, stagingTable(staging, night.frame.start, labels));
        Provenance provenance = Provenance::ofProposal(staging.stages, staging.modelName());
        std::erase_if(provenance.unreviewed, [&](Epoch epoch) { return labels[epoch].isByPerson(); });
        return export_.write({.stages = staging.stages,
                              .start = night.frame.start,
                              .patient = night.frame.patient,
                              .provenance = std::move(provenance),
                              .probabilities = ofModel});
    }

    Result<> writeAttention(const Staging& staging) const {
        const auto fromZero = [](std::optional<int> number) {
            return number ? std::optional<std::int64_t>(*number - 1) : std::nullopt;
        };
        if (staging.usedLeads().isEmpty())
            return deliver(attention_.path, attentionTable({}));
        ASSIGN_OR_RETURN(
            const AttentionMap* map,
            chooseAttention(staging.attention, {fromZero(layer_), stream_, fromZero(attentionHead_)}));
        return deliver(attention_.path, attentionTable(*map, fromZero(attentionHead_)));
    }

    QString file_, stream_, reviewed_;
    QStringList channels_, opinions_;
    std::optional<int> layer_, attentionHead_, window_, draw_;
    ModelOptions model_;
    SignalOptions signals_;
    OutputOptions attention_;
    bool ignoresAge_ = false;
    bool isLive_ = false;
    ImportOptions import_;
    ExportOptions export_;
};

} // namespace

CommandPointer stageCommand() {
    return std::make_unique<StageCommand>();
}

} // namespace nightscore::cli
