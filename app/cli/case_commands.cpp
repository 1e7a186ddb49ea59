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
        CommandEntry{"cases review", "Go on from a preliminary report as its physician", casesReviewCommand},
        CommandEntry{"cases return", "Send a preliminary report back to its scorer", casesReturnCommand},
        CommandEntry{"cases adopt", "Make a second opinion the current scoring and, if signed, the result",
                     casesAdoptCommand},
        CommandEntry{"cases naps", "Confirm which recordings make a test of naps", casesNapsCommand},
        CommandEntry{"cases table", "Sleep parameters of several cases, as CSV", casesTableCommand},
        CommandEntry{"cases type", "Change a case's type of study, or its event rules", casesTypeCommand},
        CommandEntry{"cases watch",
                     "Add a folder's new recordings once they are copied, and prepare their proposals",
                     casesWatchCommand},
        CommandEntry{"cases pack", "Write a case as one file, for a colleague", casesPackCommand},
        CommandEntry{"cases unpack", "Add the case in a pack, or merge it into its own", casesUnpackCommand},
        CommandEntry{"cases sample", "Assign epochs of a case to be scored blind", casesSampleCommand},
        CommandEntry{"cases reliability", "Each scorer's agreement with the reference, by quarter",
                     casesReliabilityCommand},
        CommandEntry{"cases delete", "Erase a case", casesDeleteCommand},
        CommandEntry{"cases backup", "Back up the database", casesBackupCommand},
        CommandEntry{"cases restore", "Replace the database by a backup", casesRestoreCommand},
        CommandEntry{"cases check", "Check the database's integrity", casesCheckCommand},
        CommandEntry{"cases setup", "Set up a PostgreSQL server, and give accounts their roles",
                     casesSetupCommand},
        CommandEntry{"cases copy", "Copy all cases into an empty database", casesCopyCommand},
        CommandEntry{"cases log", "Who has opened, exported and erased a server's cases", casesLogCommand}};
    return table;
}

} // namespace nightscore::cli
