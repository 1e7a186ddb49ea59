#include "core/base/common/language.h"
#include "core/base/system/system.h"
#include "ui/cases/opening.h"
#include "ui/window/first_launch.h"
#include "ui/window/termination.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char** argv) {
    using namespace nightscore;
    QStringList arguments;
    for (const std::string& word : os::argumentsOf(argc, argv))
        arguments += QString::fromStdString(word);
    QCommandLineParser parser;
    const QCommandLineOption database("database",
                                      "The case database; by default the one in your data folder.", "FILE");
    parser.addOptions({database, {{"h", "help"}, "Show this help."}, {"version", "Show the version."}});
    const bool understood = parser.parse(arguments);
    // These need no display.
    if (!understood || parser.isSet("help") || parser.isSet("version")) {
        (understood ? std::cout : std::cerr)
            << (parser.isSet("version")
                    ? "Nightscore " NIGHTSCORE_VERSION "\n"
                    : "Usage: nightscore [--database FILE] [RECORDING...]\nOpens the window "
                      "for scoring sleep recordings.\n");
        return understood ? 0 : 2;
    }

    catchTerminationRequests();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Nightscore");
    QApplication::setDesktopFileName("org.nightscore.Nightscore");
    installLanguage(Preferences::load().language);
    Workspace workspace(parser.value(database));

    MainWindow window(workspace);
    window.show();
    window.activateWindow();
    // Within the event loop, so that a request to end is heard meanwhile.
    QTimer::singleShot(0, &window, [&] {
        askForNameOnce(&window, workspace);
        openFiles(&window, workspace, parser.positionalArguments());
    });
    return runUntilEnded(window);
}
