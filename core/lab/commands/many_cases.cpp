#include "core/lab/commands/many_cases.h"

#include "core/lab/commands/cached.h"
#include "core/lab/commands/preparing.h"
#include "core/night/joining/split_nights.h"

#include <QFileInfo>

namespace nightscore {

Result<Tally> addCases(const CaseStore& store, const QStringList& paths, const AdmissionRequest& request,
                       const QString& howToDecide, const Progress& progress) {
    QStringList files;
    for (const QString& path : paths) {
        ASSIGN_OR_RETURN(const QStringList found,
                         QFileInfo(path).isDir() ? recordingsIn(path, progress) : QStringList{path});
        files += found;
    }
    for (const SplitNight& night : splitNightsAmong(files))
        progress.note(night.advice());
    std::int64_t scoringFiles = 0;
    const auto add = [&](const QString& file) -> Result<> {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(file, {progress.stop}));
        if (recording->channels().empty() && paths.contains(file))
            return failIn(file, Tr::tr("it holds annotations and no signals"));
        if (recording->channels().empty()) {
            ++scoringFiles;
            return {};
        }
        ASSIGN_OR_RETURN(const Admission admission, admitRecording(store, *recording, request));
        if (const auto* question = std::get_if<CaseQuestion>(&admission))
            return failIn(file, question->text + '\n' + howToDecide);
        return {};
    };
    ASSIGN_OR_RETURN(Tally tally, tallyEach(files, progress, add));
    tally.done -= scoringFiles;
    return tally;
}

Result<Tally> stageCases(const CaseStore& store, const std::vector<Case>& cases, const Stager& stager,
                         const Progress& progress) {
    return tallyEach(cases, progress, [&](const Case& listed) {
        return stageCase(store, listed.key, stager, {progress.stop});
    });
}

Result<std::vector<NightSource>> reviewedNights(const CaseStore& store, const Progress& progress) {
    ASSIGN_OR_RETURN(const auto cases, store.list());
    std::vector<NightSource> nights;
    for (const Case& owner : cases) {
        RETURN_IF_ERROR(progress.check());
        // A home test's marks of wake are no stages, and naps are mostly the wake between them.
        if (owner.synthetic || owner.result.status() < CaseStatus::inReview ||
            !infoOf(owner.result.studyType).countsOverSleep())
            continue;
        ASSIGN_OR_RETURN(const ScoringContent stored, store.scorings().load(owner.result));
        const Hypnogram stages = stored.scoring.reviewed();
        if (std::ranges::count(stages, Stage::unscored) == std::ssize(stages))
            continue;
        if (const auto recording =
                recordingOf(owner).and_then([](const auto& open) { return analysisLead(*open, {}); });
            !recording) {
            progress.note(Tr::tr("Left out: %1").arg(recording.error().message));
            continue;
        }
        // A model file lists its subjects, so they are named by number and not as patients.
        const auto isSamePatient = [&](const Case& other) {
            return other.patientNumber == owner.patientNumber ||
                   (owner.patient.id.isEmpty()
                        ? !owner.patient.name.isEmpty() && other.patient.name == owner.patient.name
                        : other.patient.id == owner.patient.id);
        };
        nights.push_back(
            {owner.path, {}, stages, QString("case %1").arg(std::ranges::find_if(cases, isSamePatient)->id)});
    }
    return nights;
}

} // namespace nightscore
