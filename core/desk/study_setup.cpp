#include "core/desk/study_setup.h"

#include "core/desk/study.h"
#include "core/lab/commands/preparing.h"
#include "core/night/detection/pap.h"
#include "core/night/scoring/reliability.h"

namespace nightscore {

void StudySetup::begin() {
    job_.cancel();
    const ScoringInfo& info = study_.stored().info;
    const bool isNew = info.revision == 0 && info.source.isEmpty();
    if (const auto& sample = study_.sample()) {
        study_.moveTo(sample->first);
        walkSampleDifferences();
    } else if (isNew && !study_.isLocked()) {
        proposeMarks(programAsAuthor);
    }
}

void StudySetup::skipToFirstNap() {
    const bool isAtStart = study_.selection().end == Epoch{1};
    if (isAtStart && !study_.naps().empty() && !study_.sample())
        study_.moveTo(study_.naps().front().epochs.first);
}

void StudySetup::setType(StudyType type) {
    if (study_.sample()) {
        study_.messages().tell(Tr::tr("A reliability sample keeps the type and the rules of its reference."));
        return;
    }
    study_.keys().finishWaiting();
    study_.changeOptions([type](ScoringOptions& options) { options.studyType = type; });
    if (!study_.isLocked())
        proposeMarks(study_.preferences().scorer);
}

void StudySetup::proposeMarks(const QString& author) {
    job_.cancel();
    if (!study_.type().takesMarksFromRecording())
        return;
    const StudyType wanted = study_.type().type;
    job_.startLong(
        Tr::tr("Preparing the study"),
        [recording = study_.recording(), wanted](const Progress& progress) {
            return findStudyMarks(*recording, wanted, progress);
        },
        [this, author, wanted](const Result<Events>& marks) {
            if (!marks)
                study_.messages().tell(marks.error().message);
            else if (!study_.isLocked() && study_.type().type == wanted)
                takeMarks(*marks, author);
        });
}

void StudySetup::takeMarks(const Events& marks, const QString& author) {
    const Edit edit = studyMarksEdit(study_.unhidden().scoring, marks);
    if (edit.isEmpty() || !study_.applyAs(author, edit))
        return;
    if (study_.stored().info.revision == 1)
        skipToFirstNap();
    if (study_.type().countsOverMonitoring())
        study_.messages().hint(
            Tr::tr("Analysis start and stop are proposed. P goes to each, and A accepts it."));
}

void StudySetup::readPapSettings() {
    if (!study_.checkIsOpen())
        return;
    job_.startLong(
        Tr::tr("Preparing the study"),
        [recording = study_.recording()](const Progress& progress) {
            return nightscore::readPapSettings(*recording, PapChannels::of(*recording), progress);
        },
        [this](const Result<Events>& settings) {
            if (!settings)
                study_.messages().tell(settings.error().message);
            else if (settings->empty())
                study_.messages().tell(
                    Tr::tr("No channel shows a PAP pressure. Enter the settings by hand."));
            else if (study_.apply(papSettingsEdit(study_.unhidden().scoring, *settings)))
                study_.messages().hint(Tr::tr("PAP settings read from %1: %2")
                                           .arg(settings->front().channel)
                                           .arg(settings->size()));
        });
}

void StudySetup::handIn() {
    study_.keys().finishWaiting();
    const Result<Edit> edit = handInEdit(study_.unhidden().scoring, QDate::currentDate());
    if (!edit)
        study_.messages().tell(edit.error().message);
    else if (study_.apply(*edit))
        walkSampleDifferences();
}

void StudySetup::walkSampleDifferences() {
    Walk differences;
    if (study_.isHandedIn())
        for (const auto& [epoch, text] : SampleAgreement::of(study_.scoring()).differences)
            differences.stops.push_back({onsetOf(epoch), text});
    study_.setWalk(std::move(differences));
}

} // namespace nightscore
