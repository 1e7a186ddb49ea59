#pragma once

#include "core/base/common/json.h"
#include "core/lab/cases/case.h"

namespace nightscore {

/// A case on its way to another database.
struct PackedCase {
    /// Its path is the recording's name alone. Its numbers mean nothing elsewhere.
    Case owner;
    std::vector<RecordChange> history;
    /// The first is the current one.
    std::vector<ScoringCopy> scorings;
    /// Each link names its scoring by its place among them.
    std::vector<ReportLink> chain;

    Json toJson() const;
    /// Refuses whatever a database of ours could not have held. It may throw what reading JSON does.
    static Result<PackedCase> fromJson(const Json& json);
};

/// With only what is known to be safe: each scoring's stages, events and rules, without its history, its
/// model's run or its signatures.
PackedCase anonymousCaseOf(const PackedCase& packed);

/// What stands for a scoring's date in an anonymous pack, so that this state of it is known when it comes
/// back. It lies in 1970.
QDateTime anonymousDateOf(const ScoringInfo& scoring, Revision revision);

/// Whether it names a file in a folder and nothing else, on any system.
bool isPlainFileName(const QString& name);

} // namespace nightscore
