#include "core/lab/cases/claims.h"

#include "core/lab/cases/store.h"

#include <QUuid>

namespace nightscore {

namespace {

QString presencePathOf(const QString& databasePath, const QString& token) {
    return localStemOf(databasePath) + ".windows/" + token.toUtf8().toPercentEncoding();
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
    if (holder.token.isEmpty() || holder.token == token)
        return std::nullopt;
    return isAlive(holder.token).map([&](bool isThere) {
        return isThere ? std::optional(holder.name) : std::nullopt;
    });
}

Result<bool> ClaimTable::isAlive(const QString& token) const {
    const Database& database = store_.database();
    if (!database.isServer())
        return WindowPresence::isAlive(database.path(), token);
    return database
        .number("SELECT count(*) FROM pg_stat_activity WHERE application_name = 'Nightscore ' || ?", {token})
        .map([](std::int64_t count) { return count > 0; });
}

Result<> ClaimTable::announce(const QString& token) const {
    const Database& database = store_.database();
    return database.isServer()
               ? database.run("SELECT set_config('application_name', 'Nightscore ' || ?, FALSE)", {token})
               : Result<>();
}

Result<std::map<CaseId, QString>> ClaimTable::holders() const {
    std::map<CaseId, Claimant> claims;
    RETURN_IF_ERROR(
        store_.database().run("SELECT recording, window_token, name FROM claims", {}, [&](SqlRow& row) {
            const CaseId id = row.integer();
            claims[id] = {.token = row.text(), .name = row.text()};
        }));
    std::map<CaseId, QString> names;
    for (const auto& [id, claimant] : claims) {
        ASSIGN_OR_RETURN(const bool isThere, isAlive(claimant.token));
        if (isThere)
            names[id] = claimant.name;
    }
    return names;
}

Result<std::optional<QString>> ClaimTable::claimIfFree(const CaseKey& key, const Claimant& claimant) const {
    RETURN_IF_ERROR(announce(claimant.token));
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
    RETURN_IF_ERROR(announce(claimant.token));
    return store_.database().run("INSERT INTO claims VALUES (?, ?, ?) ON CONFLICT (recording) DO UPDATE SET "
                                 "window_token = ?2, name = ?3",
                                 {id, claimant.token, claimant.name});
}

Result<> ClaimTable::release(const QString& token) const {
    return store_.database().run("DELETE FROM claims WHERE window_token = ?", {token});
}

} // namespace nightscore
