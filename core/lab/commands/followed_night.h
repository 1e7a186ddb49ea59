#pragma once

#include "core/night/detection/search.h"
#include "core/night/recording/growing_file.h"
#include "core/night/report/night_signals.h"
#include "core/night/scoring/edit.h"
#include "core/staging/stager/live_stager.h"

namespace nightscore {

/// A growing recording, staged as far as it has come. One thread at a time works on it.
class FollowedNight {
public:
    /// Where it cannot be staged, it is followed all the same.
    FollowedNight(GrowingFile file, const Recording& recording, const Result<Stager>& stager,
                  const QStringList& leadNames);

    /// Looks at the file, and stages its new epochs. Unless it tells of trouble, the run then has all of
    /// them.
    Result<GrowingFile::Look> advance(const Progress& progress = {});
    /// Null where it cannot be staged.
    const Staging* run() const { return stager_ && !run_.stages.empty() ? &run_ : nullptr; }
    std::optional<Error> whyNotStaged() const { return errorIn(stager_); }

private:
    GrowingFile file_;
    Result<std::unique_ptr<LiveStager>> stager_;
    Staging run_;
};

/// What the rules find in a night so far.
struct NightSoFar {
    Time span{};
    Detection found;
    /// The lights of naps, and PAP settings.
    Events marks;
    NightTrends trends;

    static Result<NightSoFar> of(const Recording& recording, const DetectionRequest& request, StudyType type,
                                 const Progress& progress = {});
    static Result<Events> marksOf(const Recording& recording, StudyType type, const Progress& progress = {});
    bool knowsBreathing() const { return found.searched.contains(DetectorKind::breathing); }
};

/// Adds a growing night's events to its scoring, each once.
class EventIntake {
public:
    /// `lastId` is the highest that an event of the scoring has ever had, since undo may bring that one back.
    /// Nothing that the scoring has is changed, but for its type when PAP begins.
    Edit editFor(const Scoring& scoring, EventId lastId, const NightSoFar& night);

private:
    /// What ended before this has been offered.
    Time settled_{};
    std::set<std::pair<EventType, Time>> offeredMarks_;
};

} // namespace nightscore
