#pragma once

#include "core/base/common/result.h"

#include <array>
#include <cstdint>
#include <optional>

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

/// Letter case, spaces, hyphens and underscores do not matter.
std::optional<Role> roleOfKey(const QString& key);
/// For the screen.
QString titleOf(Role role);
bool isAirflow(Role role);

struct RoleGuess {
    Role role = Role::other;
    /// False for a label that the table does not have.
    bool isKnown = false;
    /// Recorders use the label for different things.
    bool isUncertain = false;
};

/// By the table in `channel-labels.tsv`.
RoleGuess guessRole(const QString& label, const QString& transducer, const QString& unit);
/// An error where that table is missing or damaged, since every role would then be `other`.
Result<> checkLabelTable();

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
