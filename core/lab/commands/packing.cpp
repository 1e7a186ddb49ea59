#include "core/lab/commands/packing.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/admission.h"
#include "core/lab/packs/pack_file.h"
#include "core/night/privacy/anonymous_copy.h"
#include "core/night/recording/edf_writer.h"

#include <QTemporaryDir>

namespace nightscore {
namespace {

Result<PackedCase> readWholeCase(const CaseStore& store, const CaseKey& key) {
    PackedCase packed;
    ASSIGN_OR_RETURN(packed.owner, store.find(key));
    ASSIGN_OR_RETURN(packed.history, store.patients().recordHistory(key));
    ASSIGN_OR_RETURN(std::vector<ScoringInfo> scorings, store.scorings().scoringsOf(key));
    std::ranges::stable_partition(
        scorings, [&](const ScoringInfo& info) { return info.id == packed.owner.current.id; });
    for (const ScoringInfo& info : scorings) {

        ASSIGN_OR_RETURN(packed.scorings.emplace_back(), store.signatures().copyOf(info));
    }
    ASSIGN_OR_RETURN(packed.chain, store.signatures().chainOf(key));
    for (ReportLink& link : packed.chain)
        link.scoring = std::ranges::find(scorings, link.scoring, &ScoringInfo::id) - scorings.begin();
    return packed;
}

} // namespace

Result<QStringList> packCase(const CaseStore& store, const CaseKey& key, const QString& path,
                             const PackChoices& choices, const Progress& progress) {
    RETURN_IF_ERROR(checkIsNoRecording(path));
    ASSIGN_OR_RETURN(PackedCase packed, store.database().readConsistently<PackedCase>(
                                            [&] { return readWholeCase(store, key); }));
    RETURN_IF_ERROR(store.logExport(packed.owner.id));
    QStringList files;
    if (choices.withRecording) {
        ASSIGN_OR_RETURN(const auto recording, recordingOf(packed.owner, {progress.stop}));
        files = recording->files();
        // A case of 0.1 learns these when its recording is next seen.
        packed.owner.identity = recording->identity();
        packed.owner.opening = recording->fingerprints().opening;
    }
    const QFileInfo own(packed.owner.path);
    packed.owner.path = isPlainFileName(own.fileName())
                            ? own.fileName()
                            : "recording." + own.suffix().left(4).toUtf8().toPercentEncoding();
    if (!choices.isAnonymous)
        return writePack(path, packed, files, progress).map([] { return QStringList(); });

    packed = anonymousCaseOf(packed);
    QStringList warnings;
    // Beside the pack, since a temporary folder may be in memory.
    const QTemporaryDir folder(QFileInfo(path).absolutePath() + "/.nightscore-XXXXXX");
    if (!folder.isValid())
        return failIn(path, Tr::tr("it cannot be written: %1").arg(folder.errorString()));
    if (choices.withRecording) {
        const QString copy = folder.filePath(packed.owner.path);
        ASSIGN_OR_RETURN(warnings, writeAnonymousCopy(files.front(), copy, progress.part(0, 0.5)));
        files = {copy};
        // Where a signal's header named somebody and had to change, so did the identity.
        ASSIGN_OR_RETURN(const auto anonymous, Recording::open(copy));
        packed.owner.identity = anonymous->identity();
        packed.owner.opening = anonymous->fingerprints().opening;
    }
    RETURN_IF_ERROR(writePack(path, packed, files, progress.part(0.5, 1)));
    return warnings;
}

} // namespace nightscore
