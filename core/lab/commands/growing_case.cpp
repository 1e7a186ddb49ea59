#include "core/lab/commands/growing_case.h"

#include "core/lab/cases/cache.h"

#include <QFileInfo>

namespace nightscore {

bool continuesCase(const Case& theCase, const Recording& recording) {
    // The opening's fingerprint changes until its records are there, and a record may be an epoch long.
    const bool opensAlike =
        theCase.opening == recording.fingerprints().opening || theCase.epochs < openingRecords;
    return theCase.path == QFileInfo(recording.path()).absoluteFilePath() && opensAlike &&
           theCase.start == recording.start() && theCase.headerPatient == recording.header().patient &&
           theCase.epochs <= recording.epochCount() && !theCase.lastLink;
}

Result<> growCase(const CaseStore& store, SavePoint& point, const Recording& recording) {
    point.content.scoring.labels.resize(recording.epochCount());
    point.content.dropRun();
    const QString shorter = std::exchange(point.owner.identity, recording.identity());
    point.owner.opening = recording.fingerprints().opening;
    point.owner.epochs = recording.epochCount();
    const Result<> stored = store.database().transaction([&]() -> Result<> {
        RETURN_IF_ERROR(store.scorings().dropRuns(point.owner.key));
        return store.setRecording(point.owner);
    });
    // A case that was erased meanwhile comes back with the next edit, at this length.
    if (!stored && stored.error().kind != Error::Kind::conflict)
        return stored;
    if (shorter != recording.identity())
        std::ignore = Cache(store.database().path()).erase(shorter);
    return {};
}

std::shared_ptr<const Recording> asFollowed(std::shared_ptr<const Recording> opened,
                                            const std::function<bool(const QString& identity)>& isKnown) {
    const Header& header = opened->header();
    const std::int64_t counted = header.headerBytes + opened->recordCount() * header.recordBytes;
    if (QFileInfo(opened->files().at(header.isBrainVision() ? 1 : 0)).size() < counted + header.recordBytes)
        return opened;
    const auto whole = Recording::openGrowing(opened->path());
    return whole && isKnown((*whole)->identity()) ? *whole : opened;
}

std::shared_ptr<const Recording> asFollowedIn(const QString& databasePath,
                                              std::shared_ptr<const Recording> opened) {
    return asFollowed(std::move(opened), [&](const QString& identity) {
        const auto cases = CaseStore::open(databasePath).and_then([&](const CaseStore& store) {
            return store.resembling({.identity = identity});
        });
        return cases && !cases->empty();
    });
}

} // namespace nightscore
