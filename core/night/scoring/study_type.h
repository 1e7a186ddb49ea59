#pragma once

#include "core/night/scoring/event.h"
#include "core/night/scoring/figure_key.h"

#include <set>

namespace nightscore {

/// The numbers of both enumerations are stored in case databases.
enum class StudyType : std::uint8_t { polysomnogram, homeTest, titration, mslt, mwt, oximetry };

/// Whose rules the breathing events follow.
enum class AgeRules : std::uint8_t { byAge, adults, children };

/// What a study's figures are counted over.
enum class Basis : std::uint8_t { sleep, monitoring, naps };

struct NapRules {
    /// A nap with no sleep ends after this long, which is then its latency.
    Time limit{};
    std::size_t fewest = 0;
    std::size_t most = 0;
    /// Whether sleep must be followed long enough to show an early R.
    bool seeksRem = false;
};

/// A breathing index: per hour of sleep, or of monitoring time.
struct BreathingIndex {
    const char* name = "AHI";
    FigureKey asScored = "ahi";
    FigureKey obstructive = "obstructive_ahi";
};

/// All that a study's type decides.
struct StudyTypeInfo {
    StudyType type{};
    /// On the command line and in files.
    const char* key = "";
    /// All three are translated on screen.
    const char* title = "";
    const char* shortTitle = "";
    const char* reportTitle = title;
    Basis basis = Basis::sleep;
    /// The events that are scored in it.
    std::set<Family> families;
    /// Whether it is made for its breathing index, and cannot be signed for its stages alone.
    bool needsIndex = false;
    /// Whether the night is parted by PAP settings.
    bool isTreated = false;
    /// The marks that bound the time which counts.
    EventType startMark = EventType::lightsOff;
    EventType stopMark = EventType::lightsOn;
    /// The time base of breathing. Empty for the user's usual one.
    std::optional<Time> breathingPage;
    BreathingIndex index;
    /// The figure that decides, and its name in a list.
    FigureKey mainFigure = "ahi";
    const char* mainFigureName = QT_TRANSLATE_NOOP("Tr", "AHI %1");
    NapRules naps;

    bool isStaged() const { return basis != Basis::monitoring; }
    bool countsOverSleep() const { return basis == Basis::sleep; }
    bool countsOverMonitoring() const { return basis == Basis::monitoring; }
    bool hasNaps() const { return basis == Basis::naps; }
    bool hasIndices() const { return !families.empty(); }
    /// Whether a recording may show marks that the type needs: lights of naps, PAP settings, or the worn
    /// time.
    bool takesMarksFromRecording() const { return isTreated || !countsOverSleep(); }
    bool scores(Family family) const { return families.contains(family); }
    /// Findings go with breathing, and marks on the EEG with stages.
    bool scores(const EventTypeInfo& event) const;
};

/// What a scoring is of where nothing says otherwise.
inline constexpr StudyType usualStudyType = StudyType::polysomnogram;

std::span<const StudyTypeInfo> studyTypes();
const StudyTypeInfo& infoOf(StudyType type);
QString titleOf(StudyType type);
QString titleOf(AgeRules rules);
QStringList studyTypeKeys();
std::optional<StudyType> studyTypeNamed(const QString& key);

inline constexpr int adultAge = 18;
/// From this age, a lab may score a child by the rules for adults.
inline constexpr int youngestForAdultRules = 13;

/// An unknown age counts as an adult's.
bool usesChildRules(AgeRules chosen, std::optional<int> age);

} // namespace nightscore
