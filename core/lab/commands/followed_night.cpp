#include "core/lab/commands/followed_night.h"

#include "core/lab/commands/preparing.h"
#include "core/night/detection/detect.h"

namespace nightscore {
namespace {

bool standsFor(const Event& known, const Event& found) {
    const auto family = infoOf(found.type).family;
    const bool isAkin = family ? infoOf(known.type).family == family
                               : known.type == found.type && known.channel == found.channel;
    return isAkin && known.range().overlaps(found.range());
}

} // namespace

FollowedNight::FollowedNight(GrowingFile file, const Recording& recording, const Result<Stager>& stager,
                             const QStringList& leadNames)
    : file_(std::move(file)),
      stager_(stager.and_then([&](const Stager& one) { return LiveStager::of(one, recording, leadNames); })) {
}

Result<GrowingFile::Look> FollowedNight::advance(const Progress& progress) {
    GrowingFile::Look look = file_.look();
    const bool isThere = look.trouble.isEmpty();
    while (isThere && stager_ && (*stager_)->nextEpoch().index < look.recording->epochCount()) {
        RETURN_IF_ERROR(progress.check());
        const Result<Staging> epoch = (*stager_)->next(*look.recording);
        if (!epoch)
            return GrowingFile::Look{.state = GrowingFile::State::away,
                                     .recording = look.recording,
                                     .trouble = epoch.error().message};
        appendEpoch(run_, *epoch);
    }
    return look;
}

Result<NightSoFar> NightSoFar::of(const Recording& recording, const DetectionRequest& request, StudyType type,
                                  const Progress& progress) {
    NightSoFar night{.span = recording.span()};
    ASSIGN_OR_RETURN(night.found, detectEvents(recording, request, progress));
    ASSIGN_OR_RETURN(night.trends, NightTrends::read(recording, progress));
    ASSIGN_OR_RETURN(night.marks, marksOf(recording, type, progress));
    return night;
}

Result<Events> NightSoFar::marksOf(const Recording& recording, StudyType type, const Progress& progress) {
    // Any night in the lab may become a split night. A home test's end cannot be proposed yet.
    if (!infoOf(type).isStaged())
        return {};
    return findStudyMarks(recording, infoOf(type).hasNaps() ? type : StudyType::titration, progress);
}

Edit EventIntake::editFor(const Scoring& scoring, EventId lastId, const NightSoFar& night) {
    // An event's desaturation comes after it, and a later look may move its end a little.
    constexpr Time settling = std::chrono::seconds(60);
    constexpr Time lookingBack = std::chrono::minutes(3);
    const Events known = scoring.eventsByOnset();
    const Time from = settled_ - lookingBack;
    // Nothing is searched for a blind scorer, so that time is still to be offered.
    if (!night.found.searched.empty())
        settled_ = night.span - settling;
    const Events fresh = eventsWhere(night.found.events, [&](const Event& event) {
        return event.state != EventState::nearMiss && event.end() > from && event.end() <= settled_ &&
               std::ranges::none_of(known, [&](const Event& old) { return standsFor(old, event); });
    });
    Edit edit{Edit::Action::follow};
    auto add = [&, id = std::max(lastId + 1, scoring.nextEventId())](Event event) mutable {
        event.id = id++;
        edit.setEvent(scoring, event);
    };
    for (const auto& [id, change] : proposalEdit(scoring, Detection{.events = fresh}).events)
        if (change.after)
            add(*change.after);
    for (const Event& mark : night.marks) {
        const auto isNear = [&](const Event& old) {
            return old.type == mark.type && std::chrono::abs(old.onset - mark.onset) < settling;
        };
        if (!offeredMarks_.emplace(mark.type, mark.onset).second || std::ranges::any_of(known, isNear))
            continue;
        add(mark);
        if (mark.type == EventType::pressure && scoring.options.studyType == usualStudyType) {
            ScoringOptions options = scoring.options;
            options.studyType = StudyType::titration;
            edit.setOptions(scoring, options);
        }
    }
    return edit;
}

} // namespace nightscore
