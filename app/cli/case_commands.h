#pragma once

#include "app/cli/command.h"

namespace nightscore::cli {

inline constexpr const char* caseHelp = "A case, as cases list gives it";

CommandPointer casesAddCommand();
CommandPointer casesAmendCommand();
CommandPointer casesReviewCommand();
CommandPointer casesReturnCommand();
CommandPointer casesAdoptCommand();
CommandPointer casesNapsCommand();
CommandPointer casesBackupCommand();
CommandPointer casesCheckCommand();
CommandPointer casesDeleteCommand();
CommandPointer casesExportCommand();
CommandPointer casesImportCommand();
CommandPointer casesListCommand();
CommandPointer casesRecordCommand();
CommandPointer casesRestoreCommand();
CommandPointer casesSignCommand();
CommandPointer casesTableCommand();
CommandPointer casesTypeCommand();
CommandPointer casesWatchCommand();
CommandPointer casesPackCommand();
CommandPointer casesUnpackCommand();
CommandPointer casesSampleCommand();
CommandPointer casesReliabilityCommand();
CommandPointer casesSetupCommand();
CommandPointer casesCopyCommand();
CommandPointer casesLogCommand();

} // namespace nightscore::cli
