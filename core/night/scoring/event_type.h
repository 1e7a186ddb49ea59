#pragma once

#include "core/night/recording/roles.h"

#include <algorithm>
#include <span>

namespace nightscore {

/// The numbers of this and of `Family` are stored in case databases: add at the end only. What a type does
/// stands in its `EventTypeInfo`, never in its place here.
enum class EventType : std::uint8_t {
    arousal,
    obstructiveApnea,
    centralApnea,
    mixedApnea,
    apnea,
    hypopnea,
    rera,
    desaturation,
    legMovement,
    /// On a channel, it also marks that channel as invalid.
    artefact,
    note,
    bookmark,
    lightsOff,
    lightsOn,
    /// The text names the body position, which holds until the next.
    position,
    /// The text is a `PapSetting`, which holds until the next.
    pressure,
    /// The text is a label from another system that nobody has yet mapped to a type or ignored.
    other,
    /// The text is a label from another system that counts for nothing, by its nature or the user's choice.
    ignored,
    /// From the pulse wave alone. It is no EEG arousal.
    autonomicArousal,
    cheyneStokes,
    hypoventilation,
    snoring,
    bradycardia,
    tachycardia,
    heartPause,
    atrialFibrillation,
    arrhythmia,
    bruxism,
    remWithoutAtonia,
    calibration,
    analysisStart,
    analysisStop,
    spindle,
    kComplex,
    slowWave,
    eyeMovement,
    beat
};

/// Events that are scored, and reported, together.
enum class Family : std::uint8_t { arousals, breathing, oxygen, limbs };

inline constexpr std::array families{Family::arousals, Family::breathing, Family::oxygen, Family::limbs};

enum class EventKind : std::uint8_t {
    /// Counted for an index, with its family.
    counted,
    /// The report says whether there was any.
    finding,
    /// A note, a setting or a stretch that is left out. Only this kind's text is a person's or a value.
    mark,
    /// Shown over the signal, and never decided or counted.
    overlay
};

/// Each has its row in core/night/detection/detectors.cpp.
enum class DetectorKind : std::uint8_t {
    breathing,
    oxygen,
    limbs,
    arousals,
    snoring,
    cheyneStokes,
    heart,
    artefacts,
    spindles,
    kComplexes,
    slowWaves,
    eyeMovements,
    beats
};

/// Where a person finds a type to add it.
enum class EventMenu : std::uint8_t { none, breathing, movement, heart, marks };

/// A bound on an event's length.
struct LengthLimit {
    /// By the AASM rules; zero where there is none.
    double seconds = 0;
    /// Of the lab's limit that can replace it.
    const char* key = "";
};

/// All that an event's type decides.
struct EventTypeInfo {
    EventType type;
    /// In our own files.
    const char* key;
    /// In EDF+ and XML files, and translated on screen.
    const char* title;
    EventKind kind;
    /// Of counted events only.
    std::optional<Family> family;
    LengthLimit shortest;
    LengthLimit longest;
    /// The one that proposes it.
    std::optional<DetectorKind> detector;
    /// Whether it cannot be scored in a study that does not measure sleep.
    bool needsSleep = false;
    std::uint32_t colour = 0x8A8F98;
    /// The signal that it is drawn on where it names no channel. Any flow stands for another.
    std::optional<Role> row;
    EventMenu menu = EventMenu::none;
    /// How long it is when added from that menu.
    double usualSeconds = 0;

    /// An autonomic arousal only stands in for an arousal, so no report answers for it.
    bool isReportedFinding() const {
        return kind == EventKind::finding && type != EventType::autonomicArousal;
    }
};

/// In the order of menus and of a report's findings.
inline constexpr std::array eventTypeTable{
    EventTypeInfo{.type = EventType::arousal,
                  .key = "arousal",
                  .title = QT_TRANSLATE_NOOP("Tr", "Arousal"),
                  .kind = EventKind::counted,
                  .family = Family::arousals,
                  .shortest = {3, "arousal_shortest"},
                  .detector = DetectorKind::arousals,
                  .needsSleep = true,
                  .colour = 0xE69F00,
                  .row = Role::eeg,
                  .menu = EventMenu::movement,
                  .usualSeconds = 5},
    EventTypeInfo{.type = EventType::obstructiveApnea,
                  .key = "obstructive apnea",
                  .title = QT_TRANSLATE_NOOP("Tr", "Obstructive apnea"),
                  .kind = EventKind::counted,
                  .family = Family::breathing,
                  .shortest = {10, "breathing_shortest"},
                  .detector = DetectorKind::breathing,
                  .colour = 0xD55E00,
                  .row = Role::thermalFlow,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 15},
    EventTypeInfo{.type = EventType::centralApnea,
                  .key = "central apnea",
                  .title = QT_TRANSLATE_NOOP("Tr", "Central apnea"),
                  .kind = EventKind::counted,
                  .family = Family::breathing,
                  .shortest = {10, "breathing_shortest"},
                  .detector = DetectorKind::breathing,
                  .colour = 0x0072B2,
                  .row = Role::thermalFlow,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 15},
    EventTypeInfo{.type = EventType::mixedApnea,
                  .key = "mixed apnea",
                  .title = QT_TRANSLATE_NOOP("Tr", "Mixed apnea"),
                  .kind = EventKind::counted,
                  .family = Family::breathing,
                  .shortest = {10, "breathing_shortest"},
                  .detector = DetectorKind::breathing,
                  .colour = 0xCC79A7,
                  .row = Role::thermalFlow,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 15},
    EventTypeInfo{.type = EventType::apnea,
                  .key = "apnea",
                  .title = QT_TRANSLATE_NOOP("Tr", "Apnea"),
                  .kind = EventKind::counted,
                  .family = Family::breathing,
                  .shortest = {10, "breathing_shortest"},
                  .detector = DetectorKind::breathing,
                  .colour = 0xD55E00,
                  .row = Role::thermalFlow},
    EventTypeInfo{.type = EventType::hypopnea,
                  .key = "hypopnea",
                  .title = QT_TRANSLATE_NOOP("Tr", "Hypopnea"),
                  .kind = EventKind::counted,
                  .family = Family::breathing,
                  .shortest = {10, "breathing_shortest"},
                  .detector = DetectorKind::breathing,
                  .colour = 0x56B4E9,
                  .row = Role::thermalFlow,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 15},
    EventTypeInfo{.type = EventType::rera,
                  .key = "rera",
                  .title = QT_TRANSLATE_NOOP("Tr", "RERA"),
                  .kind = EventKind::counted,
                  .family = Family::breathing,
                  .shortest = {10, "breathing_shortest"},
                  .detector = DetectorKind::breathing,
                  .needsSleep = true,
                  .colour = 0x56B4E9,
                  .row = Role::thermalFlow,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 15},
    EventTypeInfo{.type = EventType::desaturation,
                  .key = "desaturation",
                  .title = QT_TRANSLATE_NOOP("Tr", "Desaturation"),
                  .kind = EventKind::counted,
                  .family = Family::oxygen,
                  .detector = DetectorKind::oxygen,
                  .colour = 0xB8A800,
                  .row = Role::spo2,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 15},
    EventTypeInfo{.type = EventType::legMovement,
                  .key = "leg movement",
                  .title = QT_TRANSLATE_NOOP("Tr", "Limb movement"),
                  .kind = EventKind::counted,
                  .family = Family::limbs,
                  .shortest = {0.5, "movement_shortest"},
                  .longest = {10, "movement_longest"},
                  .detector = DetectorKind::limbs,
                  .needsSleep = true,
                  .colour = 0x009E73,
                  .row = Role::leg,
                  .menu = EventMenu::movement,
                  .usualSeconds = 2},
    EventTypeInfo{.type = EventType::autonomicArousal,
                  .key = "autonomic arousal",
                  .title = QT_TRANSLATE_NOOP("Tr", "Autonomic arousal"),
                  .kind = EventKind::finding,
                  .colour = 0xB07A3C,
                  .row = Role::pulse,
                  .menu = EventMenu::movement,
                  .usualSeconds = 5},
    EventTypeInfo{.type = EventType::cheyneStokes,
                  .key = "cheyne-stokes",
                  .title = QT_TRANSLATE_NOOP("Tr", "Cheyne-Stokes breathing"),
                  .kind = EventKind::finding,
                  .detector = DetectorKind::cheyneStokes,
                  .colour = 0x6F63C9,
                  .row = Role::effort,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::hypoventilation,
                  .key = "hypoventilation",
                  .title = QT_TRANSLATE_NOOP("Tr", "Hypoventilation"),
                  .kind = EventKind::finding,
                  .colour = 0x6F63C9,
                  .row = Role::effort,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::snoring,
                  .key = "snoring",
                  .title = QT_TRANSLATE_NOOP("Tr", "Snoring"),
                  .kind = EventKind::finding,
                  .detector = DetectorKind::snoring,
                  .colour = 0x2AA5A5,
                  .row = Role::snore,
                  .menu = EventMenu::breathing,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::bradycardia,
                  .key = "bradycardia",
                  .title = QT_TRANSLATE_NOOP("Tr", "Bradycardia"),
                  .kind = EventKind::finding,
                  .detector = DetectorKind::heart,
                  .colour = 0xDC3A5C,
                  .row = Role::ecg,
                  .menu = EventMenu::heart,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::tachycardia,
                  .key = "tachycardia",
                  .title = QT_TRANSLATE_NOOP("Tr", "Tachycardia"),
                  .kind = EventKind::finding,
                  .detector = DetectorKind::heart,
                  .colour = 0xDC3A5C,
                  .row = Role::ecg,
                  .menu = EventMenu::heart,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::heartPause,
                  .key = "pause",
                  .title = QT_TRANSLATE_NOOP("Tr", "Cardiac pause"),
                  .kind = EventKind::finding,
                  .detector = DetectorKind::heart,
                  .colour = 0xDC3A5C,
                  .row = Role::ecg,
                  .menu = EventMenu::heart,
                  .usualSeconds = 5},
    EventTypeInfo{.type = EventType::atrialFibrillation,
                  .key = "atrial fibrillation",
                  .title = QT_TRANSLATE_NOOP("Tr", "Atrial fibrillation"),
                  .kind = EventKind::finding,
                  .colour = 0xDC3A5C,
                  .row = Role::ecg,
                  .menu = EventMenu::heart,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::arrhythmia,
                  .key = "arrhythmia",
                  .title = QT_TRANSLATE_NOOP("Tr", "Other arrhythmia"),
                  .kind = EventKind::finding,
                  .colour = 0xDC3A5C,
                  .row = Role::ecg,
                  .menu = EventMenu::heart,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::bruxism,
                  .key = "bruxism",
                  .title = QT_TRANSLATE_NOOP("Tr", "Bruxism"),
                  .kind = EventKind::finding,
                  .needsSleep = true,
                  .colour = 0x7FA32B,
                  .row = Role::chin,
                  .menu = EventMenu::movement,
                  .usualSeconds = 5},
    EventTypeInfo{.type = EventType::remWithoutAtonia,
                  .key = "rem without atonia",
                  .title = QT_TRANSLATE_NOOP("Tr", "REM without atonia"),
                  .kind = EventKind::finding,
                  .needsSleep = true,
                  .colour = 0x7FA32B,
                  .row = Role::chin,
                  .menu = EventMenu::movement,
                  .usualSeconds = 30},
    EventTypeInfo{.type = EventType::artefact,
                  .key = "artefact",
                  .title = QT_TRANSLATE_NOOP("Tr", "Signal artefact"),
                  .kind = EventKind::mark,
                  .detector = DetectorKind::artefacts,
                  .menu = EventMenu::marks,
                  .usualSeconds = 10},
    EventTypeInfo{.type = EventType::note,
                  .key = "note",
                  .title = QT_TRANSLATE_NOOP("Tr", "Note"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::bookmark,
                  .key = "bookmark",
                  .title = QT_TRANSLATE_NOOP("Tr", "Bookmark"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::lightsOff,
                  .key = "lights off",
                  .title = QT_TRANSLATE_NOOP("Tr", "Lights off"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::lightsOn,
                  .key = "lights on",
                  .title = QT_TRANSLATE_NOOP("Tr", "Lights on"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::analysisStart,
                  .key = "analysis start",
                  .title = QT_TRANSLATE_NOOP("Tr", "Analysis start"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::analysisStop,
                  .key = "analysis stop",
                  .title = QT_TRANSLATE_NOOP("Tr", "Analysis stop"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::calibration,
                  .key = "calibration",
                  .title = QT_TRANSLATE_NOOP("Tr", "Calibration"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks,
                  .usualSeconds = 10},
    EventTypeInfo{.type = EventType::position,
                  .key = "position",
                  .title = QT_TRANSLATE_NOOP("Tr", "Position"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::pressure,
                  .key = "pap pressure",
                  .title = QT_TRANSLATE_NOOP("Tr", "PAP pressure"),
                  .kind = EventKind::mark,
                  .menu = EventMenu::marks},
    EventTypeInfo{.type = EventType::other,
                  .key = "other",
                  .title = QT_TRANSLATE_NOOP("Tr", "Other"),
                  .kind = EventKind::mark},
    EventTypeInfo{.type = EventType::ignored,
                  .key = "ignored",
                  .title = QT_TRANSLATE_NOOP("Tr", "Ignored"),
                  .kind = EventKind::mark},
    EventTypeInfo{.type = EventType::spindle,
                  .key = "spindle",
                  .title = QT_TRANSLATE_NOOP("Tr", "Spindle"),
                  .kind = EventKind::overlay,
                  .detector = DetectorKind::spindles,
                  .colour = 0x009E73,
                  .row = Role::eeg},
    EventTypeInfo{.type = EventType::kComplex,
                  .key = "k-complex",
                  .title = QT_TRANSLATE_NOOP("Tr", "K-complex"),
                  .kind = EventKind::overlay,
                  .detector = DetectorKind::kComplexes,
                  .colour = 0xD55E00,
                  .row = Role::eeg},
    EventTypeInfo{.type = EventType::slowWave,
                  .key = "slow wave",
                  .title = QT_TRANSLATE_NOOP("Tr", "Slow wave"),
                  .kind = EventKind::overlay,
                  .detector = DetectorKind::slowWaves,
                  .colour = 0x3D8FD1,
                  .row = Role::eeg},
    EventTypeInfo{.type = EventType::eyeMovement,
                  .key = "eye movement",
                  .title = QT_TRANSLATE_NOOP("Tr", "Rapid eye movement"),
                  .kind = EventKind::overlay,
                  .detector = DetectorKind::eyeMovements,
                  .colour = 0xCC79A7,
                  .row = Role::eog},
    EventTypeInfo{.type = EventType::beat,
                  .key = "beat",
                  .title = QT_TRANSLATE_NOOP("Tr", "Heartbeat"),
                  .kind = EventKind::overlay,
                  .detector = DetectorKind::beats,
                  .colour = 0xDC3A5C}};

constexpr std::span<const EventTypeInfo> eventTypes() {
    return eventTypeTable;
}

/// A type that only a later release knows reads as `other`.
constexpr const EventTypeInfo& infoOf(EventType type) {
    for (const EventTypeInfo& info : eventTypeTable)
        if (info.type == type)
            return info;
    return infoOf(EventType::other);
}

} // namespace nightscore
