#pragma once

#include "core/base/common/json.h"
#include "core/base/common/progress.h"
#include "core/lab/cases/store.h"

namespace nightscore {

/// One night of a cohort. Its paths are absolute. The names are stored in provenance files.
struct CohortMember {
    /// As the tables call it.
    QString recording;
    QString path;
    QString subject;
    QString group;
    /// These two as a table names them. Else they are looked for.
    QString scoring;
    QString events;
    /// Of a case.
    QString database;
    QString caseKey;
    /// Why it is known beforehand that it cannot be read.
    QString problem;
    /// Of a night in several files, the first of which is `path`: all of them, and what they are called
    /// together.
    QStringList pieces;
    QString nightName;
    /// What is known beforehand that casts doubt on it.
    QString warning;

    bool operator==(const CohortMember&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(CohortMember, recording, path, subject, group, scoring,
                                                events, database, caseKey, problem, pieces, nightName,
                                                warning)
};

using CohortMembers = std::vector<CohortMember>;

inline constexpr std::size_t mostCohortMembers = 20'000;

/// From a folder, which may be a BIDS data set, from one recording, or from a table with the column
/// `recording`.
Result<CohortMembers> membersAt(const QString& source, const QString& encoding,
                                const Progress& progress = {});

/// Cases and patients are named by their numbers alone.
CohortMembers membersOf(const QString& databasePath, const std::vector<Case>& cases);

} // namespace nightscore
