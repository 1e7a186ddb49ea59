#pragma once

#include "core/lab/cases/database.h"
#include "core/lab/cases/places.h"

namespace nightscore {

/// Results by recording and key, in a file beside the case database that is safe to delete. Whatever goes
/// wrong with it only costs the time to compute again. Any thread may call.
class Cache {
public:
    explicit Cache(const QString& databasePath) : path_(localStemOf(databasePath) + ".cache") {}

    /// Empty where there is none.
    QByteArray find(const QString& identity, const QString& key) const;
    void keep(const QString& identity, const QString& key, const QByteArray& value) const;
    Result<> erase(const QString& identity) const;

private:
    Result<Database> connect() const;

    QString path_;
};

} // namespace nightscore
