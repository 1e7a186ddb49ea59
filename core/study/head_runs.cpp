#include "core/study/head_runs.h"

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

std::shared_ptr<const Staging> HeadRuns::of(const QString& head) {
    if (analysis_.staging() && analysis_.staging()->head == head)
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
