#pragma once

#include "core/cases/database.h"
#include "core/spectra/spectra.h"
#include "core/staging/lead_rows.h"

namespace nightscore {

/// Spectra and features, keyed by recording, lead and settings, in a file beside the case database that is
/// safe to delete. Whatever goes wrong with it only costs the time to compute again. Any thread may call.
class Cache {
public:
    explicit Cache(const QString& databasePath) : path_(databasePath + ".cache") {}

    Result<NightSpectra> spectra(const Recording& recording, const Lead& lead, const FitSettings& settings,
                                 const Progress& progress = {}) const;
    /// As `measureLeads`. Waveforms are not kept, since reading them is all the work.
    Result<std::vector<LeadRows>> leads(const Recording& recording, const QStringList& names,
                                        EncoderInput input, const Progress& progress = {}) const;
    Result<> erase(const QString& identity) const;

private:
    template <class Value>
    Result<Value> keptOr(const Recording& recording, const QString& key,
                         const std::function<Result<Value>()>& compute) const;
    Result<Database> connect() const;

    QString path_;
};

} // namespace nightscore
