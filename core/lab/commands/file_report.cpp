#include "core/lab/commands/file_report.h"

#include "core/lab/commands/preparing.h"
#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/synthetic.h"
#include "core/night/scoring/edits.h"

namespace nightscore {

StudyType studyTypeOf(const ScoringDocument& scoring, StudyType shown) {
    const bool fits = infoOf(shown).isStaged() || !sleepPeriodOf(scoring.stages);
    return scoring.provenance.studyType.value_or(fits ? shown : usualStudyType);
}

ReportInput reportInputOf(const std::vector<ScoringDocument>& documents, const Recording* recording,
                          std::optional<StudyType> chosen) {
    assert(!documents.empty());
    ReportInput input{.scoring = documents.front()};
    Scoring joined = scoringOf(input.scoring);
    joined.options.studyType = chosen.value_or(
        studyTypeOf(input.scoring, recording != nullptr ? proposeStudyType(*recording) : usualStudyType));
    for (const ScoringDocument& more : std::span(documents).subspan(1))
        importEventsEdit(joined, scoringOf(more)).applyTo(joined);
    if (recording != nullptr) {
        addNapLights(joined, *recording);
        input.synthetic = isSynthetic(recording->header());
        if (const Patient patient = NightFrame::of(*recording).patient; patient != Patient())
            input.scoring.patient = patient;
    }
    input.scoring.events = joined.eventsByOnset();
    input.options = joined.options;
    return input;
}

} // namespace nightscore
