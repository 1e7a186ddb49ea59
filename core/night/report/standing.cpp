#include "core/night/report/standing.h"

namespace nightscore {

Standing standingOf(const Report& report) {
    // Version 0.1 had one signature, which ended the work.
    const bool isFinal = report.input.source == ReportSource::signedInFirstRelease ||
                         std::ranges::count(report.signOffs, SignerRole::physician, &SignOff::role) > 0;
    if (!report.isDraft())
        return isFinal ? Standing::final : Standing::preliminary;
    const ScoringDocument& scoring = report.input.scoring;
    const std::size_t unreviewed = scoring.provenance.unreviewed.size();
    const bool areAllStagesProposed = unreviewed > 0 && unreviewed >= stagedEpochsOf(scoring.stages).size();
    return areAllStagesProposed || !report.input.options.importedUnreviewed.empty() ? Standing::proposed
                                                                                    : Standing::draft;
}

const char* keyOf(Standing standing) {
    constexpr std::array keys{QT_TRANSLATE_NOOP("Tr", "proposed"), QT_TRANSLATE_NOOP("Tr", "draft"),
                              QT_TRANSLATE_NOOP("Tr", "preliminary"), QT_TRANSLATE_NOOP("Tr", "final")};
    return keys.at(std::size_t(standing));
}

QString titleOf(Standing standing) {
    return Tr::tr(keyOf(standing));
}

bool countsUnverifiedEvents(const Report& report) {
    // Real scorings have an odd event that is a little short.
    constexpr std::int64_t eventsForOneSlip = 20;
    const ScoringOptions& options = report.input.options;
    const auto isUnverified = [&](Family family) {
        const Events counted = eventsWhere(report.input.scoring.events, [family](const Event& event) {
            return event.isConfirmed() && infoOf(event.type).family == family && event.duration > Time();
        });
        const auto slips = std::ranges::count_if(counted, [&](const Event& event) {
            return event.breaksRule(options.limits, report.isByChildRules);
        });
        return options.importedUnreviewed.contains(family) || slips * eventsForOneSlip > std::ssize(counted);
    };
    return std::ranges::any_of(report.type().families, isUnverified);
}

bool mayBeOfChild(const Report& report) {
    const ScoringDocument& scoring = report.input.scoring;
    return !report.isOfChild && report.input.options.ageRules == AgeRules::byAge &&
           isAgeUndated(scoring.start.date, scoring.patient.birthDate);
}

std::vector<Remark> lifeRemarksOf(const Report& report) {
    const ReportInput& input = report.input;
    std::vector<Remark> remarks = input.related.remarks;
    if (isAgeUndated(input.scoring.start.date, input.scoring.patient.birthDate))
        remarks.push_back({.text = Tr::tr("The study has no date, so the patient's age is unknown."),
                           .remedy = Remark::Remedy::inTheRecord});
    if (input.mayBeAnotherPatient)
        remarks.push_back({.text = Tr::tr("Only a header that names nobody joins this study to its patient's "
                                          "others. Part it from them, or confirm the patient."),
                           .remedy = Remark::Remedy::inTheRecord});
    return remarks;
}

} // namespace nightscore
