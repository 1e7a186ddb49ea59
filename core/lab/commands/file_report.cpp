#include "core/lab/commands/file_report.h"

#include "core/lab/commands/preparing.h"
#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/synthetic.h"
#include "core/night/scoring/edits.h"

namespace nightscore {

StudyType studyTypeOf(const ScoringDocument& scoring, StudyType shown) {
    const bool fits = infoOf(shown).isStaged() || !sleepPeriodOf(scoring.stages);
    const auto isOfBreathing = [](const Event& event) {
        return infoOf(event.type).family == Family::breathing;
    };
    // Scored breathing shows that more was recorded than this file's oximetry.
    if (shown == StudyType::oximetry && std::ranges::any_of(scoring.events, isOfBreathing))
        shown = StudyType::homeTest;
    return scoring.provenance.studyType.value_or(fits ? shown : usualStudyType);
}

ReportInput reportInputOf(const std::vector<ScoringDocument>& documents, const Recording* recording,
                          std::optional<StudyType> chosen) {
    assert(!documents.empty());
    ReportInput input{.scoring = documents.front()};
    Scoring joined = scoringOf(input.scoring);
    joined.options.studyType = chosen.value_or(
        studyTypeOf(input.scoring, recording != nullptr ? proposeStudyType(*recording) : usualStudyType));
    // The further files replace the first one's events of their families, and add to each other.
    std::set<Family> replaced;
    for (const ScoringDocument& more : std::span(documents).subspan(1)) {
        const Scoring added = scoringOf(more);
        const bool isOfSame = std::ranges::any_of(added.options.scored,
                                                  [&](Family family) { return replaced.contains(family); });
        importEventsEdit(joined, added, isOfSame ? OwnEvents::keep : OwnEvents::replace).applyTo(joined);
        replaced.insert(added.options.scored.begin(), added.options.scored.end());
    }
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
