#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace nightscore {

/// What a channel measures.
enum class Role : std::uint8_t {
    eeg,
    eog,
    chin,
    ecg,
    leg,
    snore,
    nasalPressure,
    thermalFlow,
    papFlow,
    effort,
    spo2,
    pulse,
    position,
    other
};

inline constexpr std::array<const char*, 14> roleKeys{
    "eeg",          "eog",      "chin",   "ecg",  "leg",   "snore",    "nasal pressure",
    "thermal flow", "pap flow", "effort", "spo2", "pulse", "position", "other"};

inline QString keyOf(Role role) {
    return roleKeys[std::size_t(role)];
}

Role roleOf(const QString& label, const QString& transducer, const QString& unit);

/// The two ends of a voltage, in capitals and by today's names (M1 for A1, E1 for LOC).
struct Electrodes {
    /// Empty where the label names no electrode of the head.
    QString active;
    /// Empty for the recorder's common reference.
    QString reference;

    bool operator==(const Electrodes&) const = default;
};

Electrodes electrodesOf(const QString& label);

} // namespace nightscore
