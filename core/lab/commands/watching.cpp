#include "core/lab/commands/watching.h"

#include "core/base/common/settings_file.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/joined_nights.h"
#include "core/lab/commands/records.h"
#include "core/night/joining/split_nights.h"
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
    if (path.endsWith("hdr", Qt::CaseInsensitive))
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
                                      : !header.isEdf();
}

Result<Case> admitWatched(const CaseStore& store, const Recording& recording, const Intake& intake,
                          const Progress& progress) {
    const QString& file = recording.path();
    const QDateTime before = QDateTime::currentDateTimeUtc();
    ASSIGN_OR_RETURN(const Admission admission, admitRecording(store, recording, {.scorer = intake.scorer}));
    if (const auto* question = std::get_if<CaseQuestion>(&admission))
        return failIn(file, question->text + '\n' + Tr::tr("Open the file by itself to decide."));
    const Case& theCase = std::get<Case>(admission);
    for (const QString& warning : recording.warnings())
        progress.note(file + ": " + warning);
    if (intake.dueInDays > 0 && theCase.addedAt >= before)
        RETURN_IF_ERROR(
            editRecord(store, theCase.key,
                       {{"due", QDate::currentDate().addDays(intake.dueInDays).toString(Qt::ISODate)}},
                       programAsAuthor));
    return theCase;
}

/// False for a file that holds a scoring and no signals, and for a night that was taken before.
Result<bool> takeOne(const CaseStore& store, const QString& file, const QString& state, const Intake& intake,
                     const Result<Stager>& stager, const Progress& progress) {
    ASSIGN_OR_RETURN(const auto recording, Recording::open(file, {progress.stop}));
    const Patient& header = recording->header().patient;
    ASSIGN_OR_RETURN(const bool wasTaken, store.taken().holds(recording->identity(), header));
    const bool isNew = !wasTaken && !recording->channels().empty();
    if (isNew) {
        ASSIGN_OR_RETURN(const Case added, admitWatched(store, *recording, intake, progress));
        RETURN_IF_ERROR(prepareCase(store, added.key, stager, progress));
    } else if (wasTaken) {
        // A case that is still here learns where its file has gone.
        ASSIGN_OR_RETURN(const auto cases, store.resembling({.identity = recording->identity()}));
        for (const Case& known : cases)
            if (known.headerPatient == header && !QFileInfo::exists(known.path))
                RETURN_IF_ERROR(admitRecording(store, *recording, {.expected = known.key}));
    }
    RETURN_IF_ERROR(store.taken().add(recording->identity(), header, state));
    return isNew;
}

/// The joined night becomes the case, and its pieces count as taken.
Result<bool> takeJoined(const CaseStore& store, const FolderWatch& watch, const SplitNight& night,
                        const Intake& intake, const Result<Stager>& stager, const Progress& progress) {
    bool isNew = false;
    if (night.joinedAs.isEmpty()) {
        ASSIGN_OR_RETURN(const QString joined,
                         joinForCase(store.database().path(), night.files, night.name, progress));
        ASSIGN_OR_RETURN(isNew, takeOne(store, joined, copyingStateOf(joined), intake, stager, progress));
        progress.note(Tr::tr("%1 and the other pieces of its night were joined into one case.")
                          .arg(night.files.front()));
    }
    for (const QString& file : night.files) {
        ASSIGN_OR_RETURN(const auto piece, Recording::open(file, {progress.stop}));
        RETURN_IF_ERROR(store.taken().add(piece->identity(), piece->header().patient, watch.stateOf(file)));
    }
    return isNew;
}

} // namespace

FolderWatch::FolderWatch(const QString& folder, const QString& databasePath, std::chrono::seconds quiet)
    : folder_(QFileInfo(folder).absoluteFilePath()), databasePath_(databasePath), quiet_(quiet) {
    const QString key =
        "watched/" + digestOf(QFileInfo(databasePath).absoluteFilePath() + '\n' + QDir::cleanPath(folder_));
    const QStringList noted = SettingsFile().value(key).toStringList();
    takenEarlier_.insert(noted.begin(), noted.end());
}

Result<QStringList> FolderWatch::look(Clock::time_point now) {
    ASSIGN_OR_RETURN(const FolderContent content, listFolder(folder_));
    ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(databasePath_));
    ASSIGN_OR_RETURN(const std::set<QString> taken, store.taken().fileStates());
    QStringList ready;
    waiting_.clear();
    for (const QString& path : content.recordings) {
        const QString state = copyingStateOf(path);
        if (taken.contains(state) || takenEarlier_.contains(state))
            continue;
        Sighting& sighting = sightings_[path];
        if (sighting.state != state)
            sighting = {state, now};
        if (now < sighting.notBefore)
            continue;
        const auto unchangedFor = now - sighting.since;
        const bool isCopied = unchangedFor >= quiet_ &&
                              (hasAllRecords(path) || unchangedFor > patience * std::max(quiet_, usualQuiet));
        (isCopied ? ready : waiting_) += path;
    }
    splitNights_ = ready.isEmpty() ? std::vector<SplitNight>() : splitNightsAmong(content.recordings);
    // A night waits for its last piece.
    for (const SplitNight& night : splitNights_)
        if (night.isCertain &&
            std::ranges::any_of(night.files, [&](const QString& file) { return waiting_.contains(file); }))
            for (const QString& file : night.files)
                if (ready.removeOne(file))
                    waiting_ += file;
    return ready;
}

const SplitNight* FolderWatch::splitNightOf(const QString& path) const {
    const auto found = std::ranges::find_if(
        splitNights_, [&](const SplitNight& night) { return night.files.contains(path); });
    return found != splitNights_.end() ? &*found : nullptr;
}

void FolderWatch::putOff(const QString& path, Clock::time_point now) {
    // One that is out of reach is tried again as soon as it is back.
    if (QFile(path).open(QIODevice::ReadOnly))
        sightings_.at(path).notBefore = now + pauseAfterFault;
}

Result<Tally> takeIn(const CaseStore& store, FolderWatch& watch, const QStringList& files,
                     const Intake& intake, const Result<Stager>& stager, const Progress& progress) {
    std::int64_t passedOver = 0;
    const auto take = [&](const QString& file) -> Result<> {
        const Progress ofFile{.stop = progress.stop, .onNote = progress.onNote};
        const SplitNight* night = watch.splitNightOf(file);
        // A piece that came earlier is a case already, which a person may have scored.
        const bool joins =
            night != nullptr && night->isCertain &&
            std::ranges::all_of(night->files, [&](const QString& piece) { return files.contains(piece); });
        if (joins && file != night->files.front()) {
            ++passedOver;
            return {};
        }
        if (night != nullptr && !joins)
            progress.note(night->advice());
        const Result<bool> isNew = joins ? takeJoined(store, watch, *night, intake, stager, ofFile)
                                         : takeOne(store, file, watch.stateOf(file), intake, stager, ofFile);
        for (const QString& piece : joins ? night->files : QStringList{file})
            if (!isNew && (joins || isNew.error().file == file))
                watch.putOff(piece);
        return isNew.map([&](bool wasAdded) { passedOver += wasAdded ? 0 : 1; });
    };
    ASSIGN_OR_RETURN(Tally tally, tallyEach(files, progress, take));
    tally.done -= passedOver;
    return tally;
}

} // namespace nightscore
