#pragma once

#include "core/base/common/tally.h"
#include "core/lab/cohort/members.h"
#include "core/lab/cohort/settings.h"

#include <QDir>

namespace nightscore {

/// A run's provenance: all that it was made from and, once it is finished, what came of it.
struct CohortRecord {
    static constexpr const char* fileName = "provenance.json";

    QString program = NIGHTSCORE_VERSION;
    CohortSettings settings;
    /// The head and checksum of each that could be asked.
    QStringList models;
    CohortMembers members;
    /// Of each member's recording and scorings, by its name.
    std::map<std::string, Json> identities;
    /// The SHA-256 of each table, by its file's name.
    std::map<std::string, QString> tables;

    static Result<CohortRecord> read(const QString& path);
    /// Of the finished run in a folder of results.
    static Result<CohortRecord> readIn(const QDir& folder) { return read(folder.filePath(fileName)); }
    QByteArray toText() const;
    /// What every night's result rests on.
    Json runKey() const;
    /// What tells this run from one that it repeats.
    QStringList differencesFrom(const CohortRecord& earlier) const;
};

inline constexpr const char* cohortPdfName = "cohort.pdf";
inline constexpr const char* nightResultsFolder = ".nights";

/// Where a night's result waits to be joined with the others.
QString nightResultPath(const QString& folder, const CohortMember& member);

/// Joins the nights' results into the tables, one night at a time, and completes and writes the record.
Result<Tally> joinResults(const QString& folder, CohortRecord& record, const Progress& progress = {});

} // namespace nightscore
