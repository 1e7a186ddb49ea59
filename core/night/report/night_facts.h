#pragma once

#include "core/night/report/counting_time.h"
#include "core/night/report/indices.h"
#include "core/night/report/report.h"
#include "core/night/scoring/pap_setting.h"

namespace nightscore {

/// A trend over some stretches of the night, without its invalid values.
struct TrendSummary {
    double mean = 0;
    double lowest = 0;
    double highest = 0;
    Time valid{};

    /// Empty with no valid value.
    static std::optional<TrendSummary> of(const std::optional<Trend>& trend, const TimeSet& time);
};

/// What the figures and the remarks of a report both rest on: the counts, and whether each may be given.
class NightFacts {
public:
    /// `report` has its input, time in bed and positions, and outlives this.
    explicit NightFacts(const Report& report);

    const Report& report() const { return report_; }
    const ReportInput& input() const { return report_.input; }
    const TimeSet& night() const { return time_.studied; }
    /// As much of it as the figures of events and oxygen are of: on PAP and off it, they are never blended.
    const TimeSet& leadingPart() const { return leadingPart_; }
    /// The sleep in that part, or a home test's monitoring time.
    TimeSet countedTime() const { return overlapOf(counts_.sleep(), leadingPart_); }
    const PapCourse& pap() const { return pap_; }
    const DetectionSettings& limits() const { return limits_; }
    const StudyTypeInfo& type() const { return report_.type(); }
    /// The title of figures, with the part that they are of.
    QString ofLeadingPart(const QString& title) const { return titleOfPart(title, report_.leadingPart); }
    bool hasBasis() const { return time_.hasBasis; }
    const SleepEvents& counts() const { return counts_; }
    bool isStaged() const { return type().isStaged() && hasBasis(); }

    /// Proposals that would count if they were accepted.
    Events undecidedProposals(Family family) const;
    /// Events whose label nobody has mapped, and that could be one that counts.
    const Events& undecidedLabels() const { return undecidedLabels_; }
    Completeness completenessOf(Family family) const { return completeness_.at(family); }
    bool lacksChannelFor(Family family) const;
    bool hasAny(EventType type) const;
    /// Those in sleep that the measured SpO2 and the arousals do not confirm by the scoring's own rule.
    Events hypopneasAgainstTheRule() const;

    /// Why nothing can be said of SpO2 in sleep; empty where something can.
    QString oxygenAbsence() const;
    /// Whether enough of it is valid to count falls per hour.
    bool canMeasureDesaturations() const;
    /// Why the count cannot be given; empty where it can.
    QString absenceOf(Count count) const;

    Figure index(const QString& key, const QString& title, Count count, const TimeSet& part) const;
    Figure number(const QString& key, const QString& title, Count count, const TimeSet& part) const;

private:
    Completeness findCompleteness(Family family) const;
    QString absenceOf(Family family) const;

    const Report& report_;
    DetectionSettings limits_;
    PapCourse pap_;
    CountingTime time_;
    TimeSet leadingPart_;
    SleepEvents counts_;
    Events undecidedLabels_;
    std::map<Family, Completeness> completeness_;
};

/// In night_figures.cpp, part_tables.cpp and remarks.cpp.
std::vector<FigureGroup> figureGroupsOf(const NightFacts& facts, const SleepParameters& sleep);
std::vector<FigureTable> figureTablesOf(const NightFacts& facts, const SleepParameters& sleep);
std::vector<Remark> remarksOf(const NightFacts& facts);

/// In nap_figures.cpp and study_checks.cpp: what only some types of study have.
FigureGroup napGroupOf(const Report& report);
FigureTable napTableOf(const Report& report);
std::vector<Remark> studyRemarksOf(const NightFacts& facts);
/// In pap_grade.cpp: of the time at one setting, whether it is optimal, and its grade.
std::vector<Figure> gradeFiguresOf(const NightFacts& facts, const TimeSet& time, const TimeSet& supineRem,
                                   const TimeSet& possiblySupineRem);

} // namespace nightscore
