#pragma once

#include "core/lab/cases/store.h"
#include "core/night/detection/search.h"
#include "core/staging/stager/stager.h"

/// What is proposed for a study before a person works on it.
namespace nightscore {

/// From the channels, the length, the clock and the annotations. It reads next to no samples.
StudyType proposeStudyType(const Recording& recording);

/// The marks that the type needs, as far as the recording shows them: a home test's analysis start and stop
/// as proposals, the PAP settings of a titration, and the lights of naps.
Result<Events> findStudyMarks(const Recording& recording, StudyType type, const Progress& progress = {});

/// Adds those of the marks of whose types the scoring has none.
Edit studyMarksEdit(const Scoring& scoring, const Events& marks);

/// Gives a scoring from a file the lights that the recording holds, where its type has naps and it marks
/// none.
void addNapLights(Scoring& scoring, const Recording& recording);

/// Puts the device's settings in place of the scoring's own.
Edit papSettingsEdit(const Scoring& scoring, const Events& settings);

/// The detectors whose findings a person decides in such a study.
std::set<DetectorKind> proposingDetectors(StudyType type = usualStudyType);

/// By the scoring's own type and rules.
DetectionRequest detectionRequestOf(const Scoring& scoring, const Hypnogram& stages, std::optional<int> age);

/// Gives the case a proposal from its own leads, unless it has one, is signed, or is of a type with no
/// stages.
Result<> stageCase(const CaseStore& store, const CaseKey& key, const Stager& stager,
                   const Progress& progress = {});

/// Stages it, and proposes its marks and events, unless somebody has opened it or scored in it by then. If it
/// cannot be staged, a note says why, and the rest is proposed all the same.
Result<> prepareCase(const CaseStore& store, const CaseKey& key, const Result<Stager>& stager,
                     const Progress& progress = {});

} // namespace nightscore
