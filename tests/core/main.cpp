#include "tests/support/support.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return nightscore::test::runSuite(QCoreApplication::arguments());
}
