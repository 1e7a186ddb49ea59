#pragma once

#include <QString>

#include <cmath>
#include <map>
#include <optional>
#include <vector>

namespace nightscore {

/// A figure with its 95% interval by Student's t, and the two-sided p of its being 0.
struct Estimate {
    double value = NAN;
    double lower = NAN;
    double upper = NAN;
    double p = NAN;

    static Estimate of(double value, double standardError, double degreesOfFreedom);
    bool hasInterval() const { return std::isfinite(lower); }
};

/// Each subject's values. A subject counts once, by their mean, however many nights there are.
using BySubject = std::map<QString, std::vector<double>>;

Estimate meanOverSubjects(const BySubject& values);

struct GroupDifference {
    Estimate estimate;
    /// The subjects that are in both. With any, only those count; with none, it is Welch's test.
    std::size_t pairs = 0;

    /// `second` less `first`.
    static GroupDifference of(const BySubject& first, const BySubject& second);
};

/// The least-squares line through the subjects' means.
struct SubjectLine {
    Estimate slope;
    std::size_t subjects = 0;
    double correlation = NAN;
    double meanX = 0;
    double meanY = 0;
    /// Half the interval of the line's height at `meanX`.
    double reachAtMean = NAN;

    /// Both have the same subjects. Empty with under three, or one x.
    static std::optional<SubjectLine> of(const BySubject& x, const BySubject& y);
    Estimate at(double x) const;
};

} // namespace nightscore
