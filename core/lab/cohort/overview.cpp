#include "core/lab/cohort/overview.h"

#include "core/base/common/files.h"
#include "core/lab/cohort/robust.h"

namespace nightscore {

Epoch NightOverview::placeOf(const NightMeasure& measure) const {
    return measure.stage == Stage::unscored ? first
                                            : std::max(first, byStage[std::size_t(measure.stage)].typical);
}

Result<CohortOverview> CohortOverview::read(const QString& folder) {
    const QString path = QDir(folder).filePath(fileName);
    if (!QFileInfo::exists(path))
        return failIn(folder, Tr::tr("it holds no results of a cohort"));
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    auto nights = fromCbor<std::vector<NightOverview>>(bytes);
    const auto isSound = [](const NightOverview& night) {
        return std::ranges::all_of(night.stages, [](Stage stage) { return stage <= Stage::unscored; }) &&
               night.first.index >= 0 && night.first < epochAt(maxSpan);
    };
    if (!nights || !std::ranges::all_of(*nights, isSound))
        return failIn(path, Tr::tr("it is damaged. Analyse the cohort again"));
    return CohortOverview{std::move(*nights)};
}

QStringList CohortOverview::groups() const {
    QStringList names;
    for (const NightOverview& night : nights)
        if (!night.stages.empty())
            names += night.member.group;
    names.removeDuplicates();
    return names;
}

double CohortOverview::usualFitHighHz() const {
    std::vector<double> ends;
    for (const NightOverview& night : nights)
        if (!night.lead.isEmpty())
            ends.push_back(night.fitHighHz);
    return commonestOf(ends);
}

std::optional<double> CohortOverview::measureOf(std::size_t night, const NightMeasure& measure,
                                                double usualHighHz) const {
    const NightOverview& own = nights[night];
    const bool hasOtherFit =
        std::string_view(measure.key).ends_with("exponent") && own.fitHighHz != usualHighHz;
    return own.measures.contains(measure.key) && !hasOtherFit ? std::optional(own.measures.at(measure.key))
                                                              : std::nullopt;
}

std::vector<Outlier> CohortOverview::outliers() const {
    // The limit is Iglewicz and Hoaglin's.
    constexpr double limit = 3.5;
    constexpr std::size_t fewestNights = 5;
    std::vector<Outlier> found;
    const double usualHighHz = usualFitHighHz();
    for (const NightMeasure& measure : nightMeasures) {
        std::vector<std::size_t> places;
        std::vector<double> values;
        for (std::size_t night = 0; night < nights.size(); ++night)
            if (const auto value = measureOf(night, measure, usualHighHz)) {
                places.push_back(night);
                values.push_back(*value);
            }
        const std::vector<double> scores = robustScoresOf(values);
        for (std::size_t i = 0; values.size() >= fewestNights && i < values.size(); ++i)
            if (std::abs(scores[i]) > limit)
                found.push_back(
                    {.night = places[i], .measure = measure, .value = values[i], .score = scores[i]});
    }
    std::ranges::stable_sort(found, {}, &Outlier::night);
    return found;
}

std::vector<HeadAudit> CohortOverview::audit() const {
    std::vector<NightAudit> all;
    for (const NightOverview& night : nights)
        all.insert(all.end(), night.audits.begin(), night.audits.end());
    return auditByHead(all);
}

} // namespace nightscore
