#pragma once

#include "core/base/jobs/job.h"
#include "core/desk/study.h"
#include "core/lab/commands/event_queue.h"
#include "core/night/report/running_index.h"

namespace nightscore {

/// Where the review of the open night's events stands: its queue, what it has learned, and the indices so
/// far.
class EventReview : public QObject {
    Q_OBJECT

public:
    struct Standing {
        std::vector<RunningIndex> indices;
        std::size_t questions = 0;
        std::size_t proposals = 0;
        /// Whether accepting the rest would finish a family.
        bool hasOpenFamilies = false;
    };

    explicit EventReview(Study& study);

    const EventQueue& queue() const;
    /// Whether the proposal or near miss would count, were it accepted.
    std::function<bool(const Event&)> counting() const;
    /// With the confidence that the decisions so far give it.
    Event withChance(Event event) const;
    /// It follows each edit by a moment.
    const Standing& standing() const { return standing_; }
    void setTrends(std::shared_ptr<const NightTrends> trends);
    const NightTrends* trends() const { return trends_.get(); }

    /// With its lessons. False where the study refuses it.
    bool apply(const Edit& edit);
    /// A detector that found nothing leaves no event to show that it ran.
    void noteSearched(const std::set<DetectorKind>& kinds);
    /// Those that accepting the rest would finish.
    std::set<Family> openFamilies() const;
    bool recordsBreathing() const;
    /// All but these, which are rejected in the same step.
    void acceptRest(const std::set<EventId>& rejected = {});

signals:
    void changed();

private:
    EventGround ground() const;
    void renewStanding();
    std::set<Family> searchedFamilies() const;

    Study& study_;
    std::shared_ptr<const NightTrends> trends_;
    /// Worked out when first asked for, so that a stage key does not wait for it.
    mutable std::optional<EventQueue> queue_;

    std::set<Family> searched_;
    Standing standing_;
    Job job_;
};

} // namespace nightscore
