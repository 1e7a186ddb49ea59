#include "core/lab/commands/watching.h"

#include "core/base/common/settings_file.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/records.h"
#include "core/night/recording/folder.h"

#include <QCryptographicHash>

namespace nightscore {
namespace {

/// A hash, since a path may name the patient.
QString digestOf(const QString& text) {
    constexpr int digits = 16;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits);
}

/// Changes whenever the file does, or a BrainVision header's samples do.
QString copyingStateOf(const QString& path) {
    QStringList files{path};
    if (path.endsWith(".vhdr", Qt::CaseInsensitive))
        if (const auto recording = Recording::open(path))
            files = (*recording)->files();
    QString state;
    for (const QFileInfo& file : QFileInfoList(files.begin(), files.end()))
        state += file.absoluteFilePath() +
                 QString(" %1 %2\n").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    return digestOf(state);
}

bool hasAllRecords(const QString& path) {
    const auto recording = Recording::open(path);
    if (!recording)
        return false;
    const Header& header = (*recording)->header();
    return header.declaredRecords > 0 ? (*recording)->recordCount() >= header.declaredRecords
                                      : header.isBrainVision();
}

/// Empty for a file that holds a scoring and no signals.
Result<std::optional<Case>> admitWatched(const CaseStore& store, const QString& file, const Intake& intake,
                                         const Progress& progress) {
    ASSIGN_OR_RETURN(const auto recording, Recording::open(file, {progress.stop}));
    if (recording->channels().empty())
        return std::nullopt;
    const QDateTime before = QDateTime::currentDateTimeUtc();
    ASSIGN_OR_RETURN(const Admission admission, admitRecording(store, *recording, {.scorer = intake.scorer}));
    if (const auto* question = std::get_if<CaseQuestion>(&admission))
        return failIn(file, question->text + '\n' + Tr::tr("Open the file by itself to decide."));
    const Case& theCase = std::get<Case>(admission);
    for (const QString& warning : recording->warnings())
        progress.note(file + ": " + warning);
    if (intake.dueInDays > 0 && theCase.addedAt >= before)
        RETURN_IF_ERROR(
            editRecord(store, theCase.key,
                       {{"due", QDate::currentDate().addDays(intake.dueInDays).toString(Qt::ISODate)}},
                       programAsAuthor));
    return theCase;
}

} // namespace

FolderWatch::FolderWatch(const QString& folder, const QString& databasePath, std::chrono::seconds quiet)
    : folder_(QFileInfo(folder).absoluteFilePath()),
      settingsKey_("watched/" +
                   digestOf(QFileInfo(databasePath).absoluteFilePath() + '\n' + QDir::cleanPath(folder_))),
      quiet_(quiet) {}

Result<QStringList> FolderWatch::look(Clock::time_point now) {
    ASSIGN_OR_RETURN(const FolderContent content, listFolder(folder_));
    const QStringList noted = SettingsFile().value(settingsKey_).toStringList();
    const std::set<QString> taken(noted.begin(), noted.end());
    QStringList ready;
    waiting_.clear();
    for (const QString& path : content.recordings) {
        const QString state = copyingStateOf(path);
        if (taken.contains(state))
            continue;
        Sighting& sighting = sightings_[path];
        if (sighting.state != state)
            sighting = {state, now};
        const auto unchangedFor = now - sighting.since;
        const bool isCopied = unchangedFor >= quiet_ &&
                              (hasAllRecords(path) || unchangedFor > patience * std::max(quiet_, usualQuiet));
        (isCopied ? ready : waiting_) += path;
    }
    return ready;
}

void FolderWatch::noteAsTaken(const QString& path) {
    SettingsFile settings;
    settings.setValue(settingsKey_, settings.value(settingsKey_).toStringList() << sightings_[path].state);
    sightings_.erase(path);
}

Result<Tally> takeIn(const CaseStore& store, FolderWatch& watch, const QStringList& files,
                     const Intake& intake, const Result<Stager>& stager, const Progress& progress) {
    std::int64_t scoringFiles = 0;
    const auto take = [&](const QString& file) -> Result<> {
        const Progress notesAlone{.stop = progress.stop, .onNote = progress.onNote};
        Result<> outcome =
            admitWatched(store, file, intake, notesAlone).and_then([&](const std::optional<Case>& theCase) {
                scoringFiles += theCase ? 0 : 1;
                return theCase ? prepareCase(store, theCase->key, stager, notesAlone) : Result<>();
            });
        // A fault of the file is told once. One of the database is tried again.
        if (outcome || outcome.error().file == file)
            watch.noteAsTaken(file);
        return outcome;
    };
    ASSIGN_OR_RETURN(Tally tally, tallyEach(files, progress, take));
    tally.done -= scoringFiles;
    return tally;
}

} // namespace nightscore
