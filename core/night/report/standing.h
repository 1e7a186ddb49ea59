#pragma once

#include "core/night/report/report.h"

namespace nightscore {

/// What a report's figures stand on.
enum class Standing : std::uint8_t { proposed, draft, preliminary, final };

Standing standingOf(const Report& report);
/// In JSON and tables.
const char* keyOf(Standing standing);
QString titleOf(Standing standing);

/// Whether an index counts events that no person is known to have reviewed, or many that break their rule.
bool countsUnverifiedEvents(const Report& report);
/// Whether the rules go by an age that only the study's missing date could tell.
bool mayBeOfChild(const Report& report);
/// The open points about whose study it is, and of which recordings.
std::vector<Remark> lifeRemarksOf(const Report& report);

} // namespace nightscore
