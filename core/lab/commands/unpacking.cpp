#include "core/base/common/propagate.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/pack_merge.h"
#include "core/lab/packs/pack_file.h"

#include <QTemporaryDir>

namespace nightscore {
namespace {

/// Whether the case's recording lies at its path, and needs no file outside that folder.
bool hasOwnRecording(const Case& theCase) {
    const auto recording = recordingOf(theCase);
    return recording && std::ranges::all_of((*recording)->files(), [&](const QString& file) {
               return QFileInfo(file).absolutePath() == QFileInfo(theCase.path).absolutePath();
           });
}

} // namespace

QString Unpacked::summary() const {
    if (isNewCase)
        return Tr::tr("The pack is now case %1. Scorings: %2.").arg(owner.id).arg(scoringsAdded);
    if (scoringsAdded + signaturesAdded == 0)
        return Tr::tr("Case %1 already has every scoring and signature of the pack.").arg(owner.id);
    return Tr::tr("Merged into case %1. New scorings: %2. New signatures on its own: %3.")
        .arg(owner.id)
        .arg(scoringsAdded)
        .arg(signaturesAdded);
}

Result<Unpacked> unpackCase(const CaseStore& store, const QString& path, const QString& recordingsFolder,
                            const Progress& progress) {
    PackReader pack(path);
    ASSIGN_OR_RETURN(PackedCase packed, pack.readCase());
    ASSIGN_OR_RETURN(std::optional<Case> known, caseMatching(store, packed.owner).map_error(naming(path)));
    const bool hasRecording = known && recordingOf(*known, {progress.stop});
    Case& theCase = packed.owner;
    theCase.path = QFileInfo(path).absoluteDir().filePath(theCase.path);

    // The folder is new and its name is ours, so nothing can be overwritten. It goes again on any failure.
    std::optional<QTemporaryDir> folder;
    if (!hasRecording && !pack.fileNames().isEmpty()) {
        const QDir top(QFileInfo(recordingsFolder.isEmpty() ? recordingsFolderOf(store.database().path())
                                                            : recordingsFolder)
                           .absoluteFilePath());
        RETURN_IF_ERROR(makePrivateFolderFor(top.filePath("case")));
        if (!folder.emplace(top.filePath("case-XXXXXX")).isValid())
            return failIn(top.path(), Tr::tr("the folder cannot be written"));
        theCase.path = folder->filePath(pack.fileNames().front());
        theCase.unpackedInto = folder->path();
    }
    RETURN_IF_ERROR(pack.readFiles(folder ? folder->path() : QString(), progress));
    const bool bringsRecording = !hasRecording && hasOwnRecording(theCase);
    if (folder && !bringsRecording)
        return failIn(path, Tr::tr("the recording in it is not that of its case"));

    ASSIGN_OR_RETURN(Unpacked outcome, store.database().changeAndGive<Unpacked>([&]() -> Result<Unpacked> {
        if (known && bringsRecording && known->identity == theCase.identity) {
            known->path = theCase.path;
            known->unpackedInto = theCase.unpackedInto;
            RETURN_IF_ERROR(store.setRecording(*known));
        }
        return mergePackedCase(store, packed).map_error([&](const Error& error) {
            return error.file.isEmpty() ? error.in(path) : error;
        });
    }));
    if (folder && outcome.owner.path == theCase.path) {
        folder->setAutoRemove(false);
        outcome.notes += Tr::tr("Its recording is now %1.").arg(theCase.path);
    } else if (!hasRecording && !bringsRecording) {
        outcome.notes += Tr::tr("The pack holds no recording. Opening the case asks where it is.");
    }
    return outcome;
}

} // namespace nightscore
