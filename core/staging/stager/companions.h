#pragma once

#include "core/base/common/json.h"
#include "core/base/common/time.h"
#include "core/staging/model/inputs.h"

#include <set>

namespace nightscore {

/// A signal that a model may read beside the EEG lead that it stages.
enum class Companion : std::uint8_t { eog, occipital, chin };

inline constexpr std::array companionRoles{"eog", "occipital", "chin"};
using CompanionSet = std::set<Companion>;

CompanionSet allCompanions();
CompanionSet companionsAmong(const model::Inputs& inputs);
/// From roles with commas between. `eeg` alone gives none, and `all` every one.
Result<CompanionSet> companionsNamed(const QString& roles);
QStringList rolesOf(const CompanionSet& companions);

struct CompanionColumn {
    const char* name;
    Companion companion;

    model::Input input() const { return {.name = name, .role = companionRoles[std::size_t(companion)]}; }
};

/// Natural logs, of a band's power or of the rectified EMG. The last is a count, which no network reads.
inline constexpr std::array<CompanionColumn, 12> companionColumns{{{"eog_delta", Companion::eog},
                                                                   {"eog_theta", Companion::eog},
                                                                   {"eog_alpha", Companion::eog},
                                                                   {"eog_sigma", Companion::eog},
                                                                   {"occipital_delta", Companion::occipital},
                                                                   {"occipital_theta", Companion::occipital},
                                                                   {"occipital_alpha", Companion::occipital},
                                                                   {"occipital_sigma", Companion::occipital},
                                                                   {"occipital_beta", Companion::occipital},
                                                                   {"chin_tone", Companion::chin},
                                                                   {"chin_bursts", Companion::chin},
                                                                   {"eye_movements", Companion::eog}}};

/// Its place in `companionColumns`, or their count for another name.
constexpr std::size_t companionColumn(std::string_view name) {
    return std::ranges::find(companionColumns, name, &CompanionColumn::name) - companionColumns.begin();
}

inline constexpr std::size_t chinToneColumn = companionColumn("chin_tone");
inline constexpr std::size_t eyeMovementsColumn = companionColumn("eye_movements");

/// The columns that a network reads of these signals.
model::Inputs networkInputsOf(const CompanionSet& companions);

/// What was measured of a night's companions.
struct Companions {
    struct Source {
        /// Empty where none is usable.
        QString lead;
        /// What was left out, and why.
        QStringList warnings;

        NLOHMANN_DEFINE_TYPE_INTRUSIVE(Source, lead, warnings)
    };

    /// A column is empty where its signal is missing, and NaN in the epochs where that failed.
    std::array<PerEpoch<float>, companionColumns.size()> columns;
    std::array<Source, companionRoles.size()> sources;

    Source& sourceOf(Companion companion) { return sources[std::size_t(companion)]; }
    const Source& sourceOf(Companion companion) const { return sources[std::size_t(companion)]; }
    float valueAt(std::size_t column, Epoch epoch) const;
    /// Those that have a value anywhere.
    CompanionSet present() const;
    void keepOnly(const CompanionSet& kept);
    void leaveOut(Companion companion);
    /// Leaves out what varies no more than steady noise does, and says whether it did.
    bool leaveOutIfSteady(Companion companion);

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(Companions, columns, sources)
};

} // namespace nightscore
