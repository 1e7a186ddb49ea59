#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/database.h"

#include <QLockFile>

namespace nightscore {

class CaseStore;

/// Shows other programs that a window is alive, for as long as this lives. The system ends it with a program
/// that is killed.
class WindowPresence {
public:
    explicit WindowPresence(const QString& databasePath);

    const QString& token() const { return token_; }
    static bool isAlive(const QString& databasePath, const QString& token);

private:
    QString token_;
    QLockFile lock_;
};

struct Claimant {
    /// A `WindowPresence`'s.
    QString token;
    QString name;
};

/// Which window works on which case. Any other only looks.
class ClaimTable {
public:
    explicit ClaimTable(const CaseStore& store) : store_(store) {}

    /// Who has the case in another window that is alive.
    Result<std::optional<QString>> rivalOf(const CaseKey& key, const QString& token) const;
    /// The same, but where there is none the claimant gets it.
    Result<std::optional<QString>> claimIfFree(const CaseKey& key, const Claimant& claimant) const;
    Result<> takeOver(const CaseKey& key, const Claimant& claimant) const;
    Result<> release(const QString& token) const;
    /// The names of those who have a case open.
    Result<std::map<CaseId, QString>> holders() const;

private:
    Result<Claimant> holderOf(const CaseKey& key) const;
    Result<bool> isAlive(const QString& token) const;
    /// On a server, a window is alive for as long as a connection bears its token.
    Result<> announce(const QString& token) const;

    const CaseStore& store_;
};

} // namespace nightscore
