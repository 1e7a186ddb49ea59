#include "core/night/detection/worn_time.h"

#include "core/night/detection/airflow.h"
#include "core/night/detection/oxygen.h"

namespace nightscore {

Result<std::optional<TimeRange>> wornTimeOf(const Recording& recording, const Progress& progress) {
    constexpr Time shortestWorn = std::chrono::minutes(5);
    const DetectionRequest request;
    const Search search(recording, request, progress);
    std::vector<Trend> trends;
    ASSIGN_OR_RETURN(const Airflow airflow, readAirflow(search));
    if (const auto sensors = airflow.apneaSensors(); !sensors.empty())
        trends.push_back(bestAmplitudeOf(sensors));
    ASSIGN_OR_RETURN(const std::optional<Trend> spo2, readOxygen(recording, progress));
    if (spo2)
        trends.push_back(*spo2);

    std::optional<TimeRange> worn;
    for (const Trend& trend : trends) {
        std::vector<TimeRange> runs = trend.runsWhere([](float value) { return !std::isnan(value); });
        std::erase_if(runs, [&](TimeRange run) { return run.length() < shortestWorn; });
        if (runs.empty())
            continue;
        const TimeRange own{runs.front().start, runs.back().end};
        if (!worn)
            worn = own;
        else if (worn->overlaps(own))
            worn = {std::max(worn->start, own.start), std::min(worn->end, own.end)};
    }
    return worn;
}

} // namespace nightscore
