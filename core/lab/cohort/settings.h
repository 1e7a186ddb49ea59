#pragma once

#include "core/night/exchange/import_choices.h"
#include "core/night/scoring/scoring.h"
#include "core/night/spectra/aperiodic.h"

namespace nightscore {

struct CohortBand {
    QString name;
    double lowHz = 0;
    double highHz = 0;

    /// From NAME=LOW-HIGH.
    static Result<CohortBand> parse(const QString& text);
    bool operator==(const CohortBand&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(CohortBand, name, lowHz, highHz)
};

/// Those of `spectra`, after `total`, which the relative powers are shares of.
std::vector<CohortBand> usualCohortBands();

/// All that decides a cohort's tables, but for its nights. The names are stored in provenance files.
struct CohortSettings {
    /// Every EEG lead if empty.
    QStringList leads;
    /// `total` is the first.
    std::vector<CohortBand> bands = usualCohortBands();
    FitSettings fit;
    RuleLimits limits;
    /// In robust standard deviations. 0 keeps all epochs.
    double outlierLimit = 4;
    bool byCycle = false;
    bool byHour = false;
    bool withEpochs = false;
    bool withEvents = false;
    bool withAudit = false;
    /// How the wanted scoring's name ends, or `embedded`, or `none`. Empty for the only one there is.
    QString scoring;
    ImportChoices import;
    QString head;
    QString modelPath;
    QString device = "auto";
    /// Leads that are upside down, or `all`.
    QStringList flipped;
    /// The further columns of the table of nights.
    QStringList covariates;

    /// In place of the band of that name, or else after the others.
    void setBand(const CohortBand& band);
    /// The usual range ends earlier on a slow lead. One that was chosen does not.
    FitSettings fitAt(double rateHz) const;
    /// What relative powers are shares of: the range of the bands that a spectrum up to `highestHz` holds,
    /// unless `total` was chosen.
    CohortBand totalUpTo(double highestHz) const;
    Result<> check() const;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(CohortSettings, leads, bands, fit, limits, outlierLimit,
                                                byCycle, byHour, withEpochs, withEvents, withAudit, scoring,
                                                import, head, modelPath, device, flipped, covariates)
};

} // namespace nightscore
