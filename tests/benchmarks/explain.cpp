// Times explanations, and checks that they are faithful: explain-benchmark RECORDING_OR_TABLE [HEAD...]
// The targets are 100 ms, and a fall three times that of reasons taken at random.
#include "core/base/common/statistics.h"
#include "core/staging/feedback/table_night.h"
#include "tests/support/faithfulness.h"

#include <QCoreApplication>

#include <iostream>

namespace nightscore::test {
namespace {

Result<std::vector<LeadRows>> readLeads(const QString& path) {
    if (isTableName(path))
        return readTableNight(path).map([](const TableNight& table) { return std::vector{table.lead}; });
    return Recording::open(path).and_then(
        [](const auto& recording) { return measureLeads(*recording, {}, EncoderInput::features); });
}

Result<> measure(const QString& path, const QStringList& heads) {
    constexpr int epochs = 60;
    ASSIGN_OR_RETURN(const auto leads, readLeads(path));
    NnProcess nn;
    for (const QString& head : heads) {
        ASSIGN_OR_RETURN(const Model model, openModel(head));
        ASSIGN_OR_RETURN(const Faithfulness found,
                         Faithfulness::of(Stager(nn, model, {.device = "cpu"}), leads, epochs));
        std::cout << head.toStdString() << ": the probability falls by " << found.ofStrongest
                  << " without the three strongest reasons, and by " << found.ofRandom
                  << " without three at random. Median " << quantileOf(found.milliseconds, 0.5)
                  << " ms, slowest " << quantileOf(found.milliseconds, 1) << " ms\n";
    }
    return {};
}

} // namespace

} // namespace nightscore::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto done =
        nightscore::test::measure(arguments.value(1), argc > 2 ? arguments.mid(2) : nightscore::headNames());
    if (!done)
        std::cerr << done.error().message.toStdString() << '\n';
    return done ? 0 : 1;
}
