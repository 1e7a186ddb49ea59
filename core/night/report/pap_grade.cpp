// The grade of a PAP setting, after Kushida 2008.
#include "core/night/report/night_facts.h"

#include <cmath>

namespace nightscore {
namespace {

/// As it is printed, so that no row says 5.0 and optimal.
std::optional<double> printedRdiIn(const NightFacts& facts, const TimeSet& time) {
    const auto index = facts.counts().indexIn(Count::disturbances, time);
    return index ? std::optional(std::round(10 * *index) / 10) : std::nullopt;
}

Grade gradeAt(const NightFacts& facts, const TimeSet& time, const TimeSet& supineRem) {
    constexpr double normal = 5;
    constexpr double good = 10;
    constexpr double moderate = 15;
    constexpr double severe = 30;
    constexpr double lowestOxygen = 90;
    // Our reading of R that is not continually interrupted.
    constexpr Time shortestRem = std::chrono::minutes(5);
    const double rdi = printedRdiIn(facts, time).value_or(0);
    const bool isSplit = facts.report().leadingPart == LeadingPart::diagnostic;
    const auto before = isSplit ? printedRdiIn(facts, facts.pap().diagnostic()) : std::nullopt;
    const auto oxygen = TrendSummary::of(facts.input().trends.spo2, overlapOf(time, facts.counts().sleep()));

    const bool isControlled = rdi <= good || (before && *before < moderate && rdi <= *before / 2);
    if (isControlled && lengthOf(supineRem) >= shortestRem)
        return rdi < normal && (!oxygen || oxygen->lowest > lowestOxygen) ? Grade::optimal : Grade::good;
    const bool isSevereQuartered = before && *before >= severe && rdi <= *before / 4;
    return isControlled || isSevereQuartered ? Grade::adequate : Grade::unacceptable;
}

} // namespace

std::vector<Figure> gradeFiguresOf(const NightFacts& facts, const TimeSet& time, const TimeSet& supineRem,
                                   const TimeSet& possiblySupineRem) {
    constexpr Time shortestSleep = std::chrono::minutes(15);
    Figure optimal{
        .key = "optimal", .title = Tr::tr("Optimal"), .decimals = 0, .form = Figure::Form::yesOrNo};
    Figure grade{.key = "grade", .title = Tr::tr("Grade"), .decimals = 0, .form = Figure::Form::grade};
    const QString ofIndex = facts.absenceOf(Count::apneasAndHypopneas);
    const Grade known = gradeAt(facts, time, supineRem);
    // Unknown positions can only raise a grade, and unscored events only lower it.
    const Grade best = gradeAt(facts, time, possiblySupineRem);
    const bool isBrief = facts.counts().sleepTimeIn(time) < shortestSleep;

    if (!facts.isStaged())
        grade.absence = Tr::tr("not scored");
    else if (isBrief)
        grade.absence = Tr::tr("too little sleep");
    else if (!ofIndex.isEmpty())
        grade.absence = ofIndex;
    else if (best != known)
        grade.absence = Tr::tr("no position");
    else if (known != Grade::unacceptable && !facts.absenceOf(Count::disturbances).isEmpty())
        grade.absence = Tr::tr("%1, by the AHI").arg(titleOf(known));
    else
        grade.value = double(known);

    if (facts.isStaged() && (isBrief || best != Grade::optimal))
        optimal.value = 0;
    else if (grade.value)
        optimal.value = 1;
    else
        optimal.absence = grade.absence;
    return {optimal, grade};
}

} // namespace nightscore
