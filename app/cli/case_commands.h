#pragma once

#include "app/cli/command.h"

namespace nightscore::cli {

CommandPointer casesAddCommand();
CommandPointer casesAmendCommand();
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

} // namespace nightscore::cli
