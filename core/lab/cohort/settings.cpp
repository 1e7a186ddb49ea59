#include "core/lab/cohort/settings.h"

#include "core/base/common/numbers.h"
#include "core/lab/cohort/dictionary.h"
#include "core/night/detection/settings.h"
#include "core/night/spectra/spectra.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

constexpr const char* totalBand = "total";

Result<> checkBand(const CohortBand& band) {
    static const QRegularExpression plainName(QRegularExpression::anchoredPattern("[a-z][a-z0-9_]{0,30}"));
    constexpr double narrowestHz = 0.5;
    constexpr double highestHz = 100;
    if (plainName.match(band.name).hasMatch() && band.lowHz >= 0 && band.highHz - band.lowHz >= narrowestHz &&
        band.highHz <= highestHz)
        return {};
    return fail(
        Tr::tr("A band is NAME=LOW-HIGH, such as sigma=12-15: at least 0.5 Hz wide, and up to 100 Hz. "
               "This is none: %1")
            .arg(band.name),
        Error::Kind::usage);
}

} // namespace

Result<CohortBand> CohortBand::parse(const QString& text) {
    const QString edges = text.section('=', 1).replace(u'–', '-');
    const CohortBand band{.name = text.section('=', 0, 0).trimmed().toLower(),
                          .lowHz = parseNumber(edges.section('-', 0, 0)).value_or(NAN),
                          .highHz = parseNumber(edges.section('-', 1)).value_or(NAN)};
    RETURN_IF_ERROR(checkBand(band));
    return band;
}

std::vector<CohortBand> usualCohortBands() {
    std::vector<CohortBand> bands{
        {.name = totalBand, .lowHz = powerBands.front().lowHz, .highHz = powerBands.back().highHz}};
    for (const Band& band : powerBands)
        bands.push_back({.name = band.name, .lowHz = band.lowHz, .highHz = band.highHz});
    return bands;
}

void CohortSettings::setBand(const CohortBand& band) {
    const auto known = std::ranges::find(bands, band.name, &CohortBand::name);
    (known != bands.end() ? *known : bands.emplace_back()) = band;
}

FitSettings CohortSettings::fitAt(double rateHz) const {
    FitSettings chosen = fit;
    if (fit.highHz == FitSettings().highHz)
        chosen.highHz = FitSettings::defaultsAt(rateHz).highHz;
    return chosen;
}

CohortBand CohortSettings::totalUpTo(double highestHz) const {
    if (bands.front() != usualCohortBands().front())
        return bands.front();
    CohortBand total{.name = totalBand, .lowHz = highestHz};
    for (const CohortBand& band : std::span(bands).subspan(1))
        if (band.highHz <= highestHz + 1e-9) {
            total.lowHz = std::min(total.lowHz, band.lowHz);
            total.highHz = std::max(total.highHz, band.highHz);
        }
    return total;
}

Result<> CohortSettings::check() const {
    constexpr std::size_t mostBands = 100;
    const auto asUsage = [](const Error& error) { return error.as(Error::Kind::usage); };
    if (bands.empty() || bands.front().name != totalBand || bands.size() > mostBands)
        return fail(Tr::tr("There may be up to 100 bands, of which total is the first."), Error::Kind::usage);
    for (const CohortBand& band : bands)
        RETURN_IF_ERROR(checkBand(band));
    for (const TableSpec& table : cohortTables(*this)) {
        std::set<QString> names;
        for (const Column& column : table.columns)
            if (!names.insert(column.name).second)
                return fail(Tr::tr("A band cannot be named like the column %1.").arg(column.name),
                            Error::Kind::usage);
    }
    if (!(outlierLimit == 0 || outlierLimit >= 1))
        return fail(Tr::tr("The limit for outliers is 1 or more, or 0 to keep all epochs."),
                    Error::Kind::usage);
    RETURN_IF_ERROR(DetectionSettings::fromJson(limits));
    RETURN_IF_ERROR(import.settings());
    return fit.check(INFINITY).map_error(asUsage);
}

} // namespace nightscore
