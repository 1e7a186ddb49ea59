#include "core/desk/event_review.h"

#include "core/base/common/propagate.h"

namespace nightscore {
namespace {

std::set<Family> openAmong(std::set<Family> searched, const Scoring& scoring, const EventQueue& queue) {
    searched.merge(searchedFamiliesOf(scoring));
    std::erase_if(searched, [&](Family family) {
        return !infoOf(scoring.options.studyType).scores(family) ||
               (scoring.options.scored.contains(family) && !queue.holds(family));
    });
    return searched;
}

} // namespace

EventReview::EventReview(Study& study) : study_(study) {
    connect(&study, &Study::scoringChanged, this, [this] {
        queue_.reset();
        renewStanding();
    });
    renewStanding();
}

EventGround EventReview::ground() const {
    return {.stages = study_.hypnogram(), .trends = NightTrends::ofHeader(*study_.recording())};
}

const EventQueue& EventReview::queue() const {
    if (!queue_)
        queue_ = EventQueue::of(study_.scoring(), ground());
    return *queue_;
}

std::function<bool(const Event&)> EventReview::counting() const {
    return EventQueue::countingIn(study_.scoring(), ground());
}

Event EventReview::withChance(Event event) const {
    if (event.details.traits.empty())
        return event;
    if (const auto found = queue().chances.find(event.id); found != queue().chances.end())
        event.details.confidence = found->second;
    return event;
}

void EventReview::setTrends(std::shared_ptr<const NightTrends> trends) {
    trends_ = std::move(trends);
    renewStanding();
}

void EventReview::renewStanding() {
    if (const auto& issued = study_.stored().signedReport) {
        job_.cancel();
        standing_ = {.indices = signedIndicesOf(issued->report)};
        emit changed();
        return;
    }
    const Scoring& scoring = study_.scoring();
    ReportInput input{.scoring = {.stages = study_.hypnogram(),
                                  .events = study_.events(),
                                  .provenance = {.unreviewed = scoring.unreviewed(study_.hypnogram())}},
                      .options = scoring.options,
                      .trends = trends_ ? *trends_ : ground().trends,
                      .source = ReportSource::storedCase};
    job_.startLong(
        {},
        [input = std::move(input), scoring,
         searched = searchedFamilies()](const Progress& progress) -> Result<Standing> {
            const EventQueue left =
                EventQueue::of(scoring, {.stages = input.scoring.stages, .trends = input.trends});
            RETURN_IF_ERROR(progress.check());
            return Standing{.indices = runningIndicesOf(input),
                            .questions = left.questions.size(),
                            .proposals = left.rest.size(),
                            .hasOpenFamilies = !openAmong(searched, scoring, left).empty()};
        },
        [this](Result<Standing> found) {
            standing_ = std::move(found).value_or(Standing());
            emit changed();
        });
}

bool EventReview::apply(const Edit& edit) {
    const bool learns = study_.sight() != Sight::blind && !edit.isEmpty();
    return study_.apply(learns ? withLessons(study_.unhidden().scoring, edit, ground()) : edit);
}

void EventReview::noteSearched(const std::set<DetectorKind>& kinds) {
    for (const EventTypeInfo& info : eventTypes())
        if (info.family && info.detector && kinds.contains(*info.detector))
            searched_.insert(*info.family);
    renewStanding();
}

std::set<Family> EventReview::searchedFamilies() const {
    return study_.sight() != Sight::blind ? searched_ : std::set<Family>();
}

std::set<Family> EventReview::openFamilies() const {
    return openAmong(searchedFamilies(), study_.scoring(), queue());
}

bool EventReview::recordsBreathing() const {
    return !NightTrends::ofHeader(*study_.recording()).lacksChannelFor(Family::breathing);
}

void EventReview::acceptRest(const std::set<EventId>& rejected) {
    const std::size_t count = queue().rest.size() - rejected.size();
    if (study_.apply(acceptEventsEdit(study_.unhidden().scoring, queue(), openFamilies(), rejected)))
        study_.messages().hint(Tr::tr("Events accepted in bulk: %1").arg(count));
}

} // namespace nightscore
