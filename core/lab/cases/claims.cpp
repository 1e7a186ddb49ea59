#include "core/lab/cases/claims.h"

#include "core/lab/cases/store.h"

#include <QUuid>

namespace nightscore {

namespace {

QString presencePathOf(const QString& databasePath, const QString& token) {
    return databasePath + ".windows/" + token.toUtf8().toPercentEncoding();
}

} // namespace

WindowPresence::WindowPresence(const QString& databasePath)
    : token_(QUuid::createUuid().toString(QUuid::Id128)), lock_(presencePathOf(databasePath, token_)) {
    // Where it cannot be made, the database cannot be written either.
    if (makePrivateFolderFor(presencePathOf(databasePath, token_)))
        lock_.tryLock(0);
}

bool WindowPresence::isAlive(const QString& databasePath, const QString& token) {
    QLockFile lock(presencePathOf(databasePath, token));
    lock.setStaleLockTime(0);
    return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
}

Result<Claimant> ClaimTable::holderOf(const CaseKey& key) const {
    Claimant holder;
    RETURN_IF_ERROR(store_.database().run(
        "SELECT window_token, name FROM claims WHERE recording = (SELECT id FROM recordings WHERE uid = ?)",
        {key.uid}, [&](SqlRow& row) {
            holder.token = row.text();
            holder.name = row.text();
        }));
    return holder;
}

Result<std::optional<QString>> ClaimTable::rivalOf(const CaseKey& key, const QString& token) const {
    ASSIGN_OR_RETURN(const Claimant holder, holderOf(key));
    const bool isAnothers = !holder.token.isEmpty() && holder.token != token;
    return isAnothers && WindowPresence::isAlive(store_.database().path(), holder.token)
               ? std::optional(holder.name)
               : std::nullopt;
}

Result<std::optional<QString>> ClaimTable::claimIfFree(const CaseKey& key, const Claimant& claimant) const {
    ASSIGN_OR_RETURN(const Claimant holder, holderOf(key));
    if (holder.token == claimant.token || store_.isReadOnly())
        return std::nullopt;
    return store_.database().changeAndGive<std::optional<QString>>([&]() -> Result<std::optional<QString>> {
        ASSIGN_OR_RETURN(std::optional<QString> rival, rivalOf(key, claimant.token));
        if (!rival)
            RETURN_IF_ERROR(takeOver(key, claimant));
        return rival;
    });
}

Result<> ClaimTable::takeOver(const CaseKey& key, const Claimant& claimant) const {
    ASSIGN_OR_RETURN(const CaseId id, store_.idOf(key));
    return store_.database().run("REPLACE INTO claims VALUES (?, ?, ?)", {id, claimant.token, claimant.name});
}

Result<> ClaimTable::release(const QString& token) const {
    return store_.database().run("DELETE FROM claims WHERE window_token = ?", {token});
}

} // namespace nightscore
