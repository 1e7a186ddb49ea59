#include "tests/core/busy_desk.h"
#include "tests/support/support.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "work-until-killed")
        return nightscore::test::workUntilKilled(arguments.value(2), arguments.value(3));
    return nightscore::test::runSuite(arguments);
}
