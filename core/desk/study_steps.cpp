#include "core/desk/study_steps.h"

#include "core/night/patient/patient_record.h"
#include "core/night/scoring/parameters.h"

namespace nightscore {
namespace {

StepState setUpState(const Study& study) {
    const StudyTypeInfo& kind = study.type();
    QStringList points;
    if (const QStringList missing = missingDetailsOf(study.openCase().patient); !missing.isEmpty())
        points += Tr::tr("Patient details are missing: %1.").arg(missing.join(", "));
    const MarkedSpan span = spanMarkedBy(study.events(), kind.startMark, kind.stopMark);
    QStringList marks;
    if (!span.start)
        marks += titleOf(kind.startMark);
    if (!span.stop)
        marks += titleOf(kind.stopMark);
    const auto left = std::size_t(points.size() + marks.size());
    if (!marks.isEmpty())
        points.prepend(Tr::tr("Go to its place on the page, and mark: %1.").arg(marks.join(", ")));
    return {.applies = !study.sample(),
            .isDone = left == 0,
            .left = left,
            .advice = left == 0 ? Tr::tr("The set-up is complete.") : points.join(' ')};
}

StepState stagesState(const Study& study) {
    const auto& labels = study.scoring().labels;
    const bool hasQueue = study.proposal() != nullptr;
    const EpochRange epochs = study.sample() ? study.sample()->epochs() : EpochRange{{}, labels.endEpoch()};
    std::size_t open = 0;
    for (Epoch epoch = epochs.first; epoch < std::min(epochs.end, labels.endEpoch()); ++epoch)
        open += labels[epoch].isOpen() && (!hasQueue || study.hypnogram()[epoch] != Stage::unscored) ? 1 : 0;
    const bool isImported = !study.stored().info.source.isEmpty() && !hasQueue;
    StepState state{.applies = study.type().isStaged(),
                    .isDone = open == 0 || isImported,
                    .left = hasQueue ? study.queue().epochs.size() : open};
    if (state.isDone)
        state.advice = Tr::tr("The stages are done.");
    else if (state.left == 0)
        state.advice = Tr::tr("No doubtful epoch is left. Finish the stages to keep the rest as proposed.");
    else
        state.advice = hasQueue ? Tr::tr("Accept each doubtful epoch, or give it another stage.")
                                : Tr::tr("Give each epoch its stage.");
    return state;
}

StepState eventsState(const Study& study, const EventReview& review) {
    const EventReview::Standing& standing = review.standing();
    const std::set<Family>& scored = study.scoring().options.scored;
    const bool needsBreathing = study.type().scores(Family::breathing) && review.recordsBreathing();
    const bool hasScored =
        needsBreathing
            ? scored.contains(Family::breathing)
            : std::ranges::any_of(scored, [&](Family family) { return study.type().scores(family); });
    const bool isOpen = standing.proposals > 0 || standing.hasOpenFamilies;
    StepState state{.applies = study.type().hasIndices(),
                    .isBegun = hasScored || isOpen || standing.questions > 0,
                    .isDone = hasScored && !isOpen && standing.questions == 0,
                    .left = standing.questions};
    if (state.isDone)
        state.advice = Tr::tr("The events are done.");
    else if (!state.isBegun)
        state.advice = Tr::tr("Have the events proposed, or draw them on the traces.");
    else
        state.advice = state.left > 0 ? Tr::tr("Accept or reject each event that is shown.")
                                      : Tr::tr("No question is left. Accept the rest to finish.");
    return state;
}

} // namespace

QString titleOf(Step step) {
    const std::array titles{Tr::tr("Set-up"), Tr::tr("Stages"), Tr::tr("Events"), Tr::tr("Sign")};
    return titles.at(std::size_t(step));
}

StepState stateOf(Step step, const Study& study, const EventReview& review) {
    const bool isSigned = study.stored().info.isSigned();
    StepState state{.applies = !study.sample(),
                    .isDone = isSigned && !study.awaitsPhysician(),
                    .advice = study.awaitsPhysician()
                                  ? Tr::tr("The physician writes the interpretation, and signs.")
                                  : Tr::tr("Read the report, and sign it.")};
    if (step == Step::setUp)
        state = setUpState(study);
    else if (step == Step::stages)
        state = stagesState(study);
    else if (step == Step::events)
        state = eventsState(study, review);
    if (step != Step::sign && isSigned)
        state = {.applies = state.applies, .isDone = true};
    state.title = titleOf(step);
    if (step == Step::sign && study.awaitsPhysician())
        state.title = Tr::tr("Physician");
    else if (!state.isDone && state.left > 0)
        state.title = Tr::tr("%1 · %2 left").arg(state.title).arg(state.left);
    return state;
}

Step nextStepOf(const Study& study, const EventReview& review) {
    for (const Step step : {Step::stages, Step::events, Step::setUp})
        if (const StepState state = stateOf(step, study, review); state.applies && !state.isDone)
            return step;
    return Step::sign;
}

} // namespace nightscore
