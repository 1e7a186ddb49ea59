#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace nightscore::cli {

/// One command of nightscore-cli. Its name and its summary stand in the table in main.cpp.
class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    virtual Result<> run() = 0;
    /// Whether, with the options that it was given, it needs fonts and painting. No display is used.
    virtual bool draws() const { return false; }

    /// `--database`, or the default.
    QString databasePath;
};

using CommandPointer = std::unique_ptr<Command>;

struct CommandEntry {
    const char* name;
    const char* summary;
    /// Null for a group of commands.
    CommandPointer (*make)();
};

/// Those whose names begin with `cases`.
std::span<const CommandEntry> caseCommands();

/// Those whose names begin with `models`.
std::span<const CommandEntry> modelCommands();

CommandPointer adaptCommand();
CommandPointer anonymiseCommand();
CommandPointer batchCommand();
CommandPointer cohortCommand();
CommandPointer compareCommand();
CommandPointer convertCommand();
CommandPointer demoCommand();
CommandPointer evaluateCommand();
CommandPointer eventsCommand();
CommandPointer evidenceCommand();
CommandPointer experimentsCommand();
CommandPointer featuresCommand();
CommandPointer fitBetaCommand();
CommandPointer fitAdviceCommand();
CommandPointer followCommand();
CommandPointer explainCommand();
CommandPointer infoCommand();
CommandPointer joinCommand();
CommandPointer mergeCommand();
CommandPointer replayCommand();
CommandPointer reportCommand();
CommandPointer rolesCommand();
CommandPointer spectraCommand();
CommandPointer stageCommand();
CommandPointer trainCommand();

} // namespace nightscore::cli
