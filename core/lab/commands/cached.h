#pragma once

#include "core/lab/cases/cache.h"
#include "core/lab/cases/case.h"
#include "core/night/spectra/spectra.h"
#include "core/staging/stager/lead_rows.h"

namespace nightscore {

/// How a case is analysed, where the user has chosen.
struct AnalysisChoices {
    /// For staging. Empty for the automatic choice.
    QStringList leads;
    /// Empty for the first staging lead.
    QString spectrumLead;
    std::optional<FitSettings> fit;

    static AnalysisChoices of(const Case& theCase);
    QByteArray toText() const;
    Result<Lead> leadOfSpectra(const Recording& recording) const;
};

/// These two compute only what the cache does not hold. Any thread may call.
Result<NightSpectra> cachedSpectra(const Cache& cache, const Recording& recording,
                                   const AnalysisChoices& choices, const Progress& progress = {});
/// As `measureLeads`. Waveforms are not kept, since reading them is all the work.
Result<std::vector<LeadRows>> cachedLeads(const Cache& cache, const Recording& recording,
                                          const QStringList& names, EncoderInput input,
                                          const Progress& progress = {});

} // namespace nightscore
