#pragma once

#include "app/cli/command.h"

namespace nightscore::cli {

CommandPointer casesAddCommand();
CommandPointer casesBackupCommand();
CommandPointer casesCheckCommand();
CommandPointer casesDeleteCommand();
CommandPointer casesExportCommand();
CommandPointer casesImportCommand();
CommandPointer casesListCommand();
CommandPointer casesRestoreCommand();
CommandPointer casesTableCommand();

} // namespace nightscore::cli
