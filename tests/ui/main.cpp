#include "tests/ui/desk.h"
#include "ui/window/termination.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("NIGHTSCORE_TEST_ON_SCREEN"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    if (argc > 1 && qstrcmp(argv[1], "comment-until-ended") == 0)
        nightscore::catchTerminationRequests();
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "label-until-killed")
        return nightscore::test::labelUntilKilled(arguments.value(2), arguments.value(3));
    if (arguments.value(1) == "follow-until-killed")
        return nightscore::test::followUntilKilled(arguments.value(2), arguments.value(3));
    if (arguments.value(1) == "comment-until-ended")
        return nightscore::test::commentUntilEnded(arguments.value(2), arguments.value(3));
    return nightscore::test::runSuite(arguments);
}
