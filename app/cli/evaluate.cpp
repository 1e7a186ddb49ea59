#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/staging/feedback/staged_night.h"
#include "core/staging/feedback/table_night.h"
#include "core/staging/inspect/audit.h"
#include "core/staging/stager/panel.h"
#include "ui/render/chart_painter.h"
#include "ui/render/picture.h"

#include <QFileInfo>

namespace nightscore::cli {
namespace {

class Evaluate final : public Command {
    void declare(Arguments& arguments) override {
        nights_.declare(arguments);
        model_.declare(arguments);
        arguments.flag("--crops", crops_, "Also stage random half hours by themselves");
        arguments.flag("--live", isLive_, "Stage each epoch as it would have been staged when it ended");
        arguments.flag(
            "--review", review_,
            "Also give agreement against the share reviewed, with a fixed and a learning proposal. "
            "The nights' stages answer for a simulated scorer");
        arguments.option("--plot", plot_, "Plot that here, as .png, .svg or .pdf; implies --review");
        arguments.choice("--review-order", order_, {"time", "least-sure"},
                         "The queue's order; time by default");
        arguments.choice(
            "--review-by", setting_, {"limit", "aim"},
            "Vary the queue's limit of confidence (the default), or the agreement that it aims for");
        arguments.flag("--review-landmarks", landmarks_, "Also review sleep onset and the borders of R");
        arguments.option("--review-slips", slipOneIn_, 2, 1000,
                         "One answer in so many is a wrong, neighbouring stage");
        arguments.option("--review-overlooks", overlookedPercent_, 0, 100,
                         "So many percent of the wrong proposals are accepted");
        arguments.flag("--audit", audits_,
                       "Also give the bias that each head and smoother puts into the sleep parameters");
        arguments.option(
            "--audit-models", auditFolder_,
            "A folder with HEAD.safetensors for each head, in place of the shipped ones; implies --audit");
        output_.declareWithJson(arguments);
    }

    bool draws() const override { return !plot_.isEmpty(); }

    bool reviews() const {
        return review_ || !plot_.isEmpty() || !order_.isEmpty() || !setting_.isEmpty() || landmarks_ ||
               slipOneIn_ || overlookedPercent_;
    }

    /// The data set has chosen among the folder's files, and kept their order.
    Result<std::vector<ScoredNight>> stageNights(const Stager& stager, const Dataset& dataset,
                                                 const Progress& progress) const {
        ASSIGN_OR_RETURN(const ImportSettings importSettings, nights_.import.settings());
        ASSIGN_OR_RETURN(const auto sources, findNights(nights_.folder, nights_.subjects));
        std::vector<ScoredNight> nights;
        for (const NightSource& source : sources)
            if (nights.size() < dataset.nights().size() &&
                dataset.nights()[nights.size()].name == QFileInfo(source.path).fileName()) {
                ASSIGN_OR_RETURN(ScoredNight night, scoredNightOf(source, stager, nights_.dataset.channel,
                                                                  importSettings, progress));
                nights.push_back(std::move(night));
            }
        return nights;
    }

    /// Live staging and other makers' models read the recordings themselves, and not the data set's rows.
    Result<Evaluation> evaluate(const Stager& stager, const Dataset& dataset) const {
        Evaluation evaluation;
        if (stager.model().panel.isOwnAlone() && !isLive_) {
            RETURN_IF_ERROR(evaluation.add(stager, dataset, dataset.subjects(), crops_, consoleProgress()));
            return evaluation;
        }
        ASSIGN_OR_RETURN(const auto nights, stageNights(stager, dataset, {.onNote = say}));
        for (std::size_t i = 0; i < nights.size(); ++i) {
            const Dataset::Night& known = dataset.nights()[i];
            evaluation.addNight(known.subject, nights[i].stages, nights[i].learner.run().probabilities,
                                known.name);
            evaluation.addAbstained(nights[i].abstained);
        }
        return evaluation;
    }

    Result<Json> simulateReviews(const Stager& stager, const Dataset& dataset) const {
        const ReviewTrial trial{
            .rule = {.order = order_ == "least-sure" ? QueueOrder::leastSureFirst : QueueOrder::inTime,
                     .withLandmarks = landmarks_},
            .byAim = setting_ == "aim",
            .scorer = {.slipOneIn = slipOneIn_, .overlookedPercent = overlookedPercent_.value_or(0)}};
        ASSIGN_OR_RETURN(const auto nights, stageNights(stager, dataset, {}));
        ASSIGN_OR_RETURN(const ReviewCurves curves, ReviewCurves::of(nights, trial, consoleProgress()));
        if (!plot_.isEmpty())
            RETURN_IF_ERROR(saveReviewChart(plot_, curves));
        return curves.toJson();
    }

    Result<Json> audit(NnProcess& nn, const Dataset& dataset) const {
        ASSIGN_OR_RETURN(const auto stagers,
                         auditStagers(nn, model_.device, auditFolder_, consoleProgress()));
        std::vector<NightAudit> audits;
        for (const Dataset::Night& night : dataset.nights()) {
            const EpochRange all{{}, night.stages.endEpoch()};
            ASSIGN_OR_RETURN(LeadRows rows, dataset.rowsOf(night, all));
            ASSIGN_OR_RETURN(const auto ofNight, auditNight(stagers, {std::move(rows)}, night.stages, all));
            audits.insert(audits.end(), ofNight.begin(), ofNight.end());
        }
        Json heads = Json::array();
        for (const HeadAudit& head : auditByHead(audits)) {
            const QStringList& seen = stagers[heads.size()].model().subjects;
            heads.emplace_back(head.toJson())["subjects_seen_in_training"] =
                dataset.subjects().size() - withoutSubjects(dataset.subjects(), seen).size();
        }
        return heads;
    }

    Result<> run() override {
        if (!plot_.isEmpty() && !isPictureName(plot_))
            return fail(plot_ + ": --plot writes .png, .svg or .pdf", Error::Kind::usage);
        if (isLive_ && crops_)
            return fail("--live does not go with --crops", Error::Kind::usage);
        ASSIGN_OR_RETURN(Model model, model_.open());
        NnProcess nn;

        ASSIGN_OR_RETURN(const Dataset dataset, nights_.load(model.input, false));
        if (crops_ || std::ranges::any_of(dataset.nights(), isTableName, &Dataset::Night::name)) {
            ASSIGN_OR_RETURN(model, model_.openOwn());
        }
        const QStringList subjects = dataset.subjects();
        const auto seen = subjects.size() - withoutSubjects(subjects, model.subjects).size();
        if (seen > 0)
            warn({QString("The model was trained on %1 of these %2 subjects, so the scores flatter it.")
                      .arg(seen)
                      .arg(subjects.size())});
        ASSIGN_OR_RETURN(const CompanionSet companions, nights_.chosenSignals.companions());
        const Stager stager(nn, model,
                            {.device = model_.device, .companions = companions, .isLive = isLive_});
        ASSIGN_OR_RETURN(const Evaluation evaluation, evaluate(stager, dataset));
        Json facts = evaluation.toJson();
        facts.update({{"head", model.panel.isOwnAlone() ? model.head : nameOf(model)},
                      {"subjects", subjects.size()},
                      {"subjects_seen_in_training", seen}});
        facts.update(evaluation.detailsToJson());
        if (audits_ || !auditFolder_.isEmpty()) {
            ASSIGN_OR_RETURN(facts["with_audit"], audit(nn, dataset));
        }
        if (reviews()) {
            // Fields come out in the order of their names, and this one's puts it after all the older ones.
            ASSIGN_OR_RETURN(facts["with_review"], simulateReviews(stager, dataset));
        }
        return deliver(output_.path, facts, output_.json);
    }

    NightsOptions nights_;
    ModelOptions model_;
    bool crops_ = false;
    bool isLive_ = false;
    bool review_ = false;
    bool landmarks_ = false;
    bool audits_ = false;
    QString plot_, order_, setting_, auditFolder_;
    std::optional<int> slipOneIn_, overlookedPercent_;
    OutputOptions output_;
};

} // namespace

CommandPointer evaluateCommand() {
    return std::make_unique<Evaluate>();
}

} // namespace nightscore::cli
