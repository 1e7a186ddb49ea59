#include "core/desk/head_runs.h"

namespace nightscore {

HeadRuns::HeadRuns(const Study& study, Analysis& analysis)
    : analysis_(analysis), study_(study), leads_(analysis.chosenLeads()) {
    connect(&analysis, &Analysis::changed, this, [this] {
        // A failure gets another try.
        std::erase_if(runs_, [](const auto& run) { return !run.second; });
        if (leads_ != analysis_.chosenLeads()) {
            leads_ = analysis_.chosenLeads();
            job_.cancel();
            runs_.clear();
            wanted_.clear();
        }
        emit changed();
    });
}

QString HeadRuns::stagedTitle() const {
    return analysis_.staging() ? analysis_.staging()->title() : QString();
}

std::shared_ptr<const HeadRuns::Influence> HeadRuns::influenceOn(const std::shared_ptr<const Staging>& run) {
    if (influence_ && influence_->run == run)
        return influence_;
    // One that is under way is left to finish, since cancelling it would restart the helper.
    if (run && !influenceJob_.isRunning())
        influenceJob_.start(
            [run, makeExplainer = analysis_.explainerMaker(run)](const Progress& progress) {
                return makeExplainer(progress).map([&](const Explainer& explainer) {
                    return Influence{
                        .run = run, .lead = explainer.influenceLead(), .map = explainer.influence(progress)};
                });
            },
            [this, run](Result<Influence> found) {
                influence_ = std::make_shared<const Influence>(
                    found ? std::move(*found)
                          : Influence{.run = run, .map = tl::make_unexpected(found.error())});
                emit changed();
            });
    return nullptr;
}

std::shared_ptr<const Staging> HeadRuns::of(const QString& head) {
    if (head == stagedTitle())
        return analysis_.staging();
    if (const auto found = runs_.find(head); found != runs_.end())
        return found->second.value_or(nullptr);
    if (!wanted_.contains(head))
        wanted_ += head;
    startNext();
    return nullptr;
}

QString HeadRuns::statusOf(const QString& head) const {
    const auto found = runs_.find(head);
    return found != runs_.end() && !found->second ? found->second.error().message
                                                  : Tr::tr("Staging with %1…").arg(head);
}

QStringList HeadRuns::choices() const {
    QStringList names = headNames();
    if (const QString staged = stagedTitle(); !staged.isEmpty() && !names.contains(staged))
        names.prepend(staged);
    if (!ModelLibrary().pathOf(attendingModel).isEmpty())
        names += attendingModel;
    return names;
}

std::shared_ptr<const SignalAttention> HeadRuns::signalAttentionOf(const Staging* run) const {
    return run != nullptr && run->head == attendingModel ? signalAttention_ : nullptr;
}

std::function<Result<AttendedRun>(const Progress&)> HeadRuns::stagerOf(const QString& head) const {
    if (head == attendingModel)
        return [&nn = analysis_.nn(), readLeads = analysis_.leadReader(),
                recording = study_.recording()](const Progress& progress) -> Result<AttendedRun> {
            ASSIGN_OR_RETURN(const Model model, openModel({}, attendingModel));
            ASSIGN_OR_RETURN(const auto leads, readLeads(EncoderInput::features, progress));
            return stageWithAttention(Stager(nn, model), *recording, leads, progress);
        };
    return [stage = analysis_.stager(), head,
            device = study_.preferences().device](const Progress& progress) -> Result<AttendedRun> {
        ASSIGN_OR_RETURN(const Model model, openModel(head));
        ASSIGN_OR_RETURN(Staging staging, stage(model, {device, true}, progress));
        return AttendedRun{.staging = std::move(staging)};
    };
}

void HeadRuns::startNext() {
    if (job_.isRunning() || wanted_.isEmpty())
        return;
    job_.start(stagerOf(wanted_.front()), [this](Result<AttendedRun> found) {
        if (found && !found->attention.epochs.empty())
            signalAttention_ = std::make_shared<const SignalAttention>(std::move(found->attention));
        runs_.emplace(wanted_.takeFirst(), std::move(found).map([](AttendedRun&& run) {
            return std::make_shared<const Staging>(std::move(run.staging));
        }));
        startNext();
        emit changed();
    });
}

} // namespace nightscore
