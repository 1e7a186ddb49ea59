#include "core/desk/head_runs.h"

namespace nightscore {

HeadRuns::HeadRuns(Analysis& analysis, const Preferences& preferences)
    : analysis_(analysis), preferences_(preferences), leads_(analysis.chosenLeads()) {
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

void HeadRuns::startNext() {
    if (job_.isRunning() || wanted_.isEmpty())
        return;
    job_.start(
        [stage = analysis_.stager(), head = wanted_.front(),
         device = preferences_.device](const Progress& progress) {
            return openModel(head).and_then(
                [&](const Model& model) { return stage(model, {device, true}, progress); });
        },
        [this](Result<Staging> staging) {
            runs_.emplace(wanted_.takeFirst(), std::move(staging).map([](Staging&& run) {
                return std::make_shared<const Staging>(std::move(run));
            }));
            startNext();
            emit changed();
        });
}

} // namespace nightscore
