// `live-benchmark RECORDING MODEL...` times a live epoch, and gives the memory, early and late in the
// recording.

#include "core/base/common/statistics.h"
#include "core/staging/stager/live_stager.h"

#include <QCoreApplication>

#include <malloc.h>

#include <ctime>
#include <iostream>

namespace nightscore {
namespace {

/// In processor time, which other programs' load does not change. It includes reading, resampling and the
/// features.
Result<> timeEpochs(const QString& path, const QString& name) {
    const bool isHead = headNames().contains(name);
    ASSIGN_OR_RETURN(const Model model, isHead ? openModel(name) : openModel({}, name));
    ASSIGN_OR_RETURN(const auto recording, Recording::open(path));
    NnProcess nn;
    ASSIGN_OR_RETURN(const auto live, LiveStager::of(Stager(nn, model), *recording, {}));
    constexpr std::int64_t anHour = 120;
    std::vector<double> spent(anHour);
    for (std::int64_t hour = 1; hour * anHour <= recording->epochCount(); ++hour) {
        for (double& milliseconds : spent) {
            const std::clock_t start = std::clock();
            RETURN_IF_ERROR(live->next(*recording));
            milliseconds = 1000 * double(std::clock() - start) / CLOCKS_PER_SEC;
        }
        if (hour == 1 || hour == 8 || (hour + 1) * anHour > recording->epochCount())
            std::cout << name.toStdString() << ", hour " << hour << ": median " << quantileOf(spent, 0.5)
                      << " ms, slowest " << quantileOf(spent, 1) << " ms, heap "
                      << (mallinfo2().uordblks + mallinfo2().hblkhd) / 1024 << " KiB\n";
    }
    return {};
}

} // namespace

} // namespace nightscore

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    for (const QString& name : arguments.mid(2))
        if (const auto timed = nightscore::timeEpochs(arguments.at(1), name); !timed) {
            std::cerr << timed.error().message.toStdString() << '\n';
            return 1;
        }
}
