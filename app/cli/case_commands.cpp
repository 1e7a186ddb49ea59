#include "app/cli/case_commands.h"

namespace nightscore::cli {

std::span<const CommandEntry> caseCommands() {
    static constexpr std::array table{
        CommandEntry{"cases list", "List the cases", casesListCommand},
        CommandEntry{"cases export", "Write a case's scoring", casesExportCommand},
        CommandEntry{"cases add", "Add recordings as cases", casesAddCommand},
        CommandEntry{"cases import", "Add a scoring to a case", casesImportCommand},
        CommandEntry{"cases record", "Show or correct a case's patient and study record", casesRecordCommand},
        CommandEntry{"cases sign", "Sign a case's current scoring, and freeze its report", casesSignCommand},
        CommandEntry{"cases amend", "Go on from a signed scoring in a new one", casesAmendCommand},
        CommandEntry{"cases table", "Sleep parameters of several cases, as CSV", casesTableCommand},
        CommandEntry{"cases delete", "Erase a case", casesDeleteCommand},
        CommandEntry{"cases backup", "Back up the database", casesBackupCommand},
        CommandEntry{"cases restore", "Replace the database by a backup", casesRestoreCommand},
        CommandEntry{"cases check", "Check the database's integrity", casesCheckCommand}};
    return table;
}

} // namespace nightscore::cli
