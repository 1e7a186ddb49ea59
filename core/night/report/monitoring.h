#pragma once

#include "core/night/scoring/event.h"

namespace nightscore {

struct ReportInput;

/// The time that a home test's indices are counted over.
struct Monitoring {
    /// Without a recording, a whole scoring or a mark of the end, there is none.
    bool isKnown = false;
    bool isStartMarked = false;
    bool isStopMarked = false;
    /// From analysis start to stop. Lights stand in for missing marks, and then the recording's ends do.
    TimeRange span;
    /// The span without its breaks.
    Time analysed{};
    Time wake{};
    /// Marked artefacts and gaps, outside marked wake.
    Time badSignal{};
    /// What is left.
    std::vector<TimeRange> monitored;

    static Monitoring of(const ReportInput& input);
};

/// Epochs that are marked as W, and accepted stretches of likely wake.
TimeSet markedWakeIn(const Hypnogram& marks, const Events& events);

/// Whether it is an artefact that takes its time from a home test: on all channels, on flow, effort or SpO2,
/// or on a channel whose name tells nothing.
bool spoilsMonitoring(const Event& event);

} // namespace nightscore
