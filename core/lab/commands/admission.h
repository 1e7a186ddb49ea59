#pragma once

#include "core/lab/commands/scorings.h"
#include "core/night/recording/recording.h"

namespace nightscore {

/// Finding a recording's case, or making one.

/// A recording that is like a case's own, but not in every way. A person decides whether it belongs to it.
struct CaseQuestion {
    Case candidate;
    /// What differs, with both sides' details.
    QString text;
};

enum class CaseDecision : std::uint8_t { undecided, sameCase, newCase };

using Admission = std::variant<Case, CaseQuestion>;

struct AdmissionRequest {
    Scorer scorer;
    /// It counts only where there is a question.
    CaseDecision decision = CaseDecision::undecided;
    /// Refuses a recording that cannot be this case's.
    std::optional<CaseKey> expected;
    /// The recording is to be followed, so that it has grown is no question.
    bool isGrowing = false;
};

/// Finds the recording's case and notes where the file now lies, or makes a case with an empty scoring. With
/// a question, nothing has changed.
Result<Admission> admitRecording(const CaseStore& store, const Recording& recording,
                                 const AdmissionRequest& request);

/// Refuses another recording at the case's path.
Result<std::shared_ptr<const Recording>> recordingOf(const Case& owner, const Progress& progress = {});

enum class Erasure : std::uint8_t { unlessSigned, signedToo };
/// Erases the case from the database and the cache, and the copy of its recording that came in a pack.
/// Returns the backups that still hold it.
Result<QStringList> eraseCase(const CaseStore& store, const CaseKey& key, Erasure erasure);

} // namespace nightscore
