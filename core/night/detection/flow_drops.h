#pragma once

#include "core/night/detection/airflow.h"

namespace nightscore {

struct FlowDrops {
    std::vector<FlowDrop> ofApneas;
    std::vector<FlowDrop> ofHypopneas;
};

/// In order, each measured on the channel that it names, with its traits and its chance. `airflow` has a
/// sensor.
FlowDrops findFlowDrops(const Airflow& airflow, const std::optional<Trend>& spo2, const Trend& restlessness,
                        const DetectionSettings& settings);

} // namespace nightscore
