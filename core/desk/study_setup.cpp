// The part of Study that follows the type of study, and a reliability sample.

#include "core/desk/study.h"
#include "core/lab/commands/preparing.h"
#include "core/night/detection/pap.h"
#include "core/night/scoring/edits.h"
#include "core/night/scoring/reliability.h"

namespace nightscore {

void Study::setUp() {
    marking_.cancel();
    if (sample()) {
        place(sample()->first, sample()->first);
        walkSampleDifferences();
    } else if (stored_.info.revision == 0 && !isLocked() && stored_.info.source.isEmpty()) {
        proposeMarks(programAsAuthor);
    }
}

void Study::skipToFirstNap() {
    if (cursor_ == Epoch() && anchor_ == cursor_ && !naps_.empty() && !sample())
        place(naps_.front().epochs.first, naps_.front().epochs.first);
}

void Study::setType(StudyType type) {
    if (sample()) {
        emit notice(Tr::tr("A reliability sample keeps the type and the rules of its reference."));
        emit scoringChanged();
        return;
    }
    finishWaitingKeys();
    changeOptions([type](ScoringOptions& options) { options.studyType = type; });
    if (!isLocked())
        proposeMarks(preferences_.scorer);
}

void Study::proposeMarks(const QString& author) {
    marking_.cancel();
    const StudyType wanted = type().type;
    if (wanted == StudyType::polysomnogram)
        return;
    marking_.startLong(
        Tr::tr("Preparing the study"),
        [recording = recording_, wanted](const Progress& progress) {
            return findStudyMarks(*recording, wanted, progress);
        },
        [this, author, wanted](const Result<Events>& marks) {
            if (!marks)
                emit notice(marks.error().message);
            if (!marks || isLocked() || type().type != wanted)
                return;
            const Edit edit = studyMarksEdit(scoring(), *marks);
            if (edit.isEmpty() || !apply({author, QDateTime::currentDateTime(), edit}))
                return;
            if (stored_.info.revision == 1)
                skipToFirstNap();
            if (!type().isStaged())
                emit hint(Tr::tr("Analysis start and stop are proposed. P goes to each, and A accepts it."));
        });
}

void Study::readPapSettings() {
    if (!checkIsOpen())
        return;
    marking_.startLong(
        Tr::tr("Preparing the study"),
        [recording = recording_](const Progress& progress) {
            return nightscore::readPapSettings(*recording, PapChannels::of(*recording), progress);
        },
        [this](const Result<Events>& settings) {
            if (!settings)
                emit notice(settings.error().message);
            else if (settings->empty())
                emit notice(Tr::tr("No channel shows a PAP pressure. Enter the settings by hand."));
            else if (apply(papSettingsEdit(scoring(), *settings)))
                emit hint(Tr::tr("PAP settings read from %1: %2")
                              .arg(settings->front().channel)
                              .arg(settings->size()));
        });
}

void Study::markTime(Stage stage) {
    const EpochRange epochs = selection();
    if (stage == Stage::unscored) {
        const Event badSignal{
            .type = EventType::artefact, .onset = onsetOf(epochs.first), .duration = epochs.time().length()};
        if (apply(eventEdit(scoring(), badSignal, recording_->span())))
            moveTo(epochs.end);
        return;
    }
    Edit edit{Edit::Action::label};
    for (Epoch epoch = epochs.first; epoch < epochs.end; ++epoch)
        edit.setLabel(scoring(), epoch, stage == Stage::wake ? Label{stage, Origin::reviewed} : Label());
    if (!apply(edit))
        return;
    moveTo(epochs.end);
    if (stage != Stage::wake)
        emit hint(Tr::tr("A home test has no stages. W marks wake, U marks bad signal, and any other stage "
                         "takes wake off."));
}

void Study::handIn() {
    finishWaitingKeys();
    const Result<Edit> edit = handInEdit(scoring(), QDate::currentDate());
    if (!edit)
        emit notice(edit.error().message);
    else if (apply(*edit))
        walkSampleDifferences();
}

void Study::walkSampleDifferences() {
    walk_ = {};
    if (!isHandedIn())
        return;
    for (const auto& [epoch, text] : SampleAgreement::of(scoring()).differences)
        walk_.stops.push_back({onsetOf(epoch), text});
}

} // namespace nightscore
