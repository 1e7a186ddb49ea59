#pragma once

#include "core/lab/commands/packing.h"
#include "core/lab/packs/packed_case.h"

namespace nightscore {

/// The case here that the packed one is: by its key, or by its recording and header. Refuses a case of that
/// key with another recording.
Result<std::optional<Case>> caseMatching(const CaseStore& store, const Case& packed);

/// In one transaction. `packed` has the path at which its recording is to be found.
Result<Unpacked> mergePackedCase(const CaseStore& store, const PackedCase& packed);

} // namespace nightscore
