#pragma once

#include "core/lab/cohort/members.h"
#include "core/night/detection/coupling.h"
#include "core/staging/inspect/audit.h"

/// What the cohort view and its PDF draw.
namespace nightscore {

/// Of a night's first lead.
struct StageOverview {
    static constexpr std::size_t mostPoints = 70;
    static double hzOf(std::size_t point) { return double(point + 1) / 2; }

    std::optional<double> exponent;
    /// The epoch whose exponent is nearest to it.
    Epoch typical;
    /// The mean spectrum in log10 µV²/Hz. Empty for a lead that is not calibrated, and for a handful of
    /// epochs.
    std::vector<float> logPower;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(StageOverview, exponent, typical, logPower)
};

struct NightMeasure {
    const char* key;
    const char* title;
    /// Where to look for its cause, if in one stage.
    Stage stage = Stage::unscored;
};

/// Those by which a night may lie far from the others.
inline constexpr std::array nightMeasures{
    NightMeasure{"tst_min", QT_TRANSLATE_NOOP("Tr", "Total sleep time (min)")},
    NightMeasure{"sleep_efficiency", QT_TRANSLATE_NOOP("Tr", "Sleep efficiency (%)")},
    NightMeasure{"n3_percent", QT_TRANSLATE_NOOP("Tr", "N3 (% of sleep)"), Stage::n3},
    NightMeasure{"r_percent", QT_TRANSLATE_NOOP("Tr", "REM (% of sleep)"), Stage::rem},
    NightMeasure{"transitions_per_hour", QT_TRANSLATE_NOOP("Tr", "Stage changes per hour of sleep")},
    NightMeasure{"n2_exponent", QT_TRANSLATE_NOOP("Tr", "β in N2"), Stage::n2},
    NightMeasure{"n2_spindle_density", QT_TRANSLATE_NOOP("Tr", "Spindles in N2 (/min)"), Stage::n2},
    NightMeasure{"rejected_percent", QT_TRANSLATE_NOOP("Tr", "Rejected epochs (%)")}};

struct NightOverview {
    CohortMember member;
    /// `scoring` or `model`. Empty for a night that failed.
    QString stagesFrom;
    QString lead;
    QString warnings;
    QString error;
    /// Of the time in bed, which begins at `first`.
    Hypnogram stages;
    Epoch first;
    /// By the keys of `nightMeasures`.
    std::map<std::string, double> measures;
    std::array<StageOverview, stageCount> byStage;
    std::vector<NightAudit> audits;
    bool isSeenInTraining = false;
    /// These three are of the first lead. 0 in the results of version 0.2.
    double fitHighHz = 0;
    std::optional<MeanPhase> coupling;
    bool isCoupled = false;

    Epoch placeOf(const NightMeasure& measure) const;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(NightOverview, member, stagesFrom, lead, warnings, error,
                                                stages, first, measures, byStage, audits, isSeenInTraining,
                                                fitHighHz, coupling, isCoupled)
};

struct Outlier {
    std::size_t night = 0;
    NightMeasure measure{};
    double value = 0;
    double score = 0;
};

struct CohortOverview {
    static constexpr const char* fileName = "overview.cbor";

    std::vector<NightOverview> nights;

    /// From the folder of a cohort's results.
    static Result<CohortOverview> read(const QString& folder);
    /// In the order in which they first come. A night with no group is in the one with no name.
    QStringList groups() const;
    /// Where most nights' fits end. The β of the others cannot be compared with theirs.
    double usualFitHighHz() const;
    std::optional<double> measureOf(std::size_t night, const NightMeasure& measure, double usualHighHz) const;
    std::vector<Outlier> outliers() const;
    std::vector<HeadAudit> audit() const;
};

} // namespace nightscore
