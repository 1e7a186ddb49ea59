#pragma once

#include "core/night/scoring/event.h"

namespace nightscore {

/// In cmH2O. For CPAP the two are the same, and with the device off both are 0.
struct PapSetting {
    double inspiratory = 0;
    double expiratory = 0;

    /// From such as 8, 8.5 or 12/8.
    static std::optional<PapSetting> parse(const QString& text);
    /// From the one or two numbers in another system's label, such as "EPAP 8 IPAP 12 cmH2O".
    static std::optional<PapSetting> inLabel(const QString& label);
    QString text() const;
    bool isOff() const { return inspiratory == 0; }
    auto operator<=>(const PapSetting&) const = default;
};

/// How a night is parted by its confirmed PAP settings. Each holds until the next.
struct PapCourse {
    std::map<PapSetting, std::vector<TimeRange>> bySetting;
    /// Marks whose text is no setting, and the time that they hold.
    Events unreadable;
    std::vector<TimeRange> atUnreadable;
    /// Empty where PAP was never on.
    std::optional<Time> treatmentStart;

    /// `events` are by onset.
    static PapCourse of(const Events& events);
    TimeSet diagnostic() const;
    /// Without the time in which the device was switched off again.
    TimeSet treated() const;
};

} // namespace nightscore
