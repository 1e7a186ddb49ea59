#include "app/cli/command.h"
#include "core/base/system/system.h"
#include "core/lab/cases/server_connection.h"
#include "core/lab/cases/store.h"
#include "ui/render/picture.h"

#include <QCoreApplication>
#include <QGuiApplication>

#include <CLI/CLI.hpp>

namespace {

using namespace nightscore;
using namespace nightscore::cli;

constexpr std::array commandTable{
    CommandEntry{"info", "Describe a recording, and what had to be repaired to read it", infoCommand},
    CommandEntry{"roles", "Show the channels' roles, or set them for the recorder", rolesCommand},
    CommandEntry{"join", "Make one recording from the pieces of a night", joinCommand},
    CommandEntry{"anonymise", "Copy a recording, or a folder of them, without names, dates or free text",
                 anonymiseCommand},
    CommandEntry{"spectra", "Each epoch's aperiodic fit and band powers", spectraCommand},
    CommandEntry{"features", "The 19 features of each epoch", featuresCommand},
    CommandEntry{"stage", "Propose a hypnogram", stageCommand},
    CommandEntry{"follow", "Stage a recording while it grows, with a line of JSON for each epoch",
                 followCommand},
    CommandEntry{"replay", "Write a recording again as its recorder did, for follow to read", replayCommand},
    CommandEntry{"convert", "Read a scoring and write it in another format", convertCommand},
    CommandEntry{"compare", "Agreement between two or more scorings", compareCommand},
    CommandEntry{"events", "Propose breathing events, arousals, spindles and more", eventsCommand},
    CommandEntry{"evidence", "What each epoch shows of alpha, slow waves, spindles, eyes, chin and heart",
                 evidenceCommand},
    CommandEntry{"report", "Sleep parameters and indices, as JSON or PDF", reportCommand},
    CommandEntry{"batch", "Stage a folder of recordings", batchCommand},
    CommandEntry{"cohort", "Tables of sleep, spectra, spindles and slow waves for many nights",
                 cohortCommand},
    CommandEntry{"merge", "Join the shards of a batch or a cohort", mergeCommand},
    CommandEntry{"cases", "Work with the case database", nullptr},
    CommandEntry{"models", "List, add, download or remove the models that stage beside the built-in one",
                 nullptr},
    CommandEntry{"adapt",
                 "Fine-tune a model on a folder of scored nights or, with no folder, on the reviewed cases",
                 adaptCommand},
    CommandEntry{"experiments", "Rerun the papers' experiments", experimentsCommand},
    CommandEntry{"evaluate", "Score a model against scored nights", evaluateCommand},
    CommandEntry{"train", "Train a model, or cross-validate it", trainCommand},
    CommandEntry{"explain", "Say why an epoch was given its stage", explainCommand},
    CommandEntry{"fit-beta", "Fit the estimate of beta that rgflow learns from tables", fitBetaCommand},
    CommandEntry{"fit-advice", "Fit how chin and eye movements correct the odds of R", fitAdviceCommand},
    CommandEntry{"demo", "Write a synthetic study of any type", demoCommand}};

int exitCodeOf(const Result<>& outcome) {
    if (outcome)
        return 0;
    const bool isDamaged = outcome.error().kind == Error::Kind::damaged;
    say("nightscore-cli: " + outcome.error().message +
        (isDamaged ? ". `cases restore` brings back the newest backup." : ""));
    return outcome.error().kind == Error::Kind::usage ? 2 : 1;
}

int parseAndRun(int argc, char** argv) {
    CLI::App program("Stages, scores and reports sleep recordings.", "nightscore-cli");
    program.set_version_flag("--version", "Nightscore " NIGHTSCORE_VERSION);
    program.require_subcommand(1);
    // Else on Windows a path that begins with a slash would be an option.
    program.allow_windows_style_options(false);
    if (const Result<> svg = checkWritesSvg(); !svg)
        program.footer(svg.error().message.toStdString());
    QString database;
    std::optional<int> threads;
    const auto declareCommon = [&](Arguments arguments) {
        arguments.option("--database", database,
                         "The case database, a file or postgresql://ACCOUNT@HOST/NAME; by default that of "
                         "your preferences");
        arguments.option("--threads", threads, 1, 1024, "Use no more than this many cores");
    };
    declareCommon(Arguments(program));

    std::vector<std::pair<CLI::App*, CommandPointer>> commands;
    std::vector<CommandEntry> entries(commandTable.begin(), commandTable.end());
    std::ranges::copy(caseCommands(), std::back_inserter(entries));
    std::ranges::copy(modelCommands(), std::back_inserter(entries));
    for (const CommandEntry& entry : entries) {
        const QStringList words = QString(entry.name).split(' ');
        CLI::App* parent = words.size() == 1 ? &program : program.get_subcommand(words.front().toStdString());
        CLI::App* app = parent->add_subcommand(words.back().toStdString(), entry.summary);
        Arguments arguments(*app);
        if (entry.make != nullptr)
            commands.emplace_back(app, entry.make()).second->declare(arguments);
        app->require_subcommand(entry.make != nullptr ? 0 : 1);
        declareCommon(arguments);
    }
    try {
        // CLI11 takes them last first, and without the program's name.
        const std::vector<std::string> words = os::argumentsOf(argc, argv);
        program.parse(std::vector(words.rbegin(), words.rend() - 1));
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : 2;
    }
    limitThreads(threads.value_or(0));
    Command& command =
        *std::ranges::find_if(commands, [](const auto& entry) { return entry.first->parsed(); })->second;

    qputenv("QT_QPA_PLATFORM", os::windowlessPlatform());
    int programOnly = 1;
    const std::unique_ptr<QCoreApplication> application =
        command.draws() ? std::make_unique<QGuiApplication>(programOnly, argv)
                        : std::make_unique<QCoreApplication>(programOnly, argv);
    command.databasePath = database.isEmpty() ? defaultDatabasePath() : database;
    // Before any message could repeat a password in it.
    if (const Result<> checked = isServerAddress(database) ? checkServerAddress(database) : Result<>();
        !checked)
        return exitCodeOf(checked);
    return exitCodeOf(command.run());
}

} // namespace

int main(int argc, char** argv) {
    os::useBinaryStreams();
    try {
        return parseAndRun(argc, argv);
    } catch (const std::exception& error) {
        return exitCodeOf(fail(error.what()));
    }
}
