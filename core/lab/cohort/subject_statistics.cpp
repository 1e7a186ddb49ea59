#include "core/lab/cohort/subject_statistics.h"

#include "core/base/common/statistics.h"

#include <numbers>

namespace nightscore {
namespace {

/// With t = √ν tan θ, Student's density is a power of cos θ, which Simpson's rule integrates well.
double twoSidedP(double t, double freedom) {
    constexpr int steps = 2000;
    const auto areaFrom = [freedom](double angle) {
        const double step = (std::numbers::pi / 2 - angle) / steps;
        double sum = 0;
        for (int i = 0; i <= steps; ++i) {
            const int weight = i % steps == 0 ? 1 : 2 + 2 * (i % 2);
            sum += weight * std::pow(std::abs(std::cos(angle + i * step)), freedom - 1);
        }
        return sum * step;
    };
    return areaFrom(std::atan(std::abs(t) / std::sqrt(freedom))) / areaFrom(0);
}

double criticalT(double freedom) {
    constexpr double level = 0.05;
    constexpr double precision = 1e-6;
    double lower = 1;
    double upper = 13;
    while (upper - lower > precision) {
        const double middle = std::midpoint(lower, upper);
        (twoSidedP(middle, freedom) > level ? lower : upper) = middle;
    }
    return upper;
}

std::vector<double> meansOf(const BySubject& values) {
    std::vector<double> means;
    for (const auto& [subject, own] : values)
        means.push_back(meanOf(own));
    return means;
}

double squaredErrorOf(const std::vector<double>& values) {
    return varianceOf(values) / (double(values.size()) - 1);
}

} // namespace

Estimate Estimate::of(double value, double standardError, double degreesOfFreedom) {
    if (!(degreesOfFreedom >= 1 && standardError > 0))
        return {.value = value};
    const double reach = criticalT(degreesOfFreedom) * standardError;
    return {.value = value,
            .lower = value - reach,
            .upper = value + reach,
            .p = twoSidedP(value / standardError, degreesOfFreedom)};
}

Estimate meanOverSubjects(const BySubject& values) {
    const std::vector<double> means = meansOf(values);
    return Estimate::of(meanOf(means), std::sqrt(squaredErrorOf(means)), double(means.size()) - 1);
}

GroupDifference GroupDifference::of(const BySubject& first, const BySubject& second) {
    BySubject paired;
    for (const auto& [subject, own] : second)
        if (first.contains(subject))
            paired[subject] = {meanOf(own) - meanOf(first.at(subject))};
    if (!paired.empty())
        return {.estimate = meanOverSubjects(paired), .pairs = paired.size()};
    const std::vector<double> a = meansOf(first);
    const std::vector<double> b = meansOf(second);
    const double ofA = squaredErrorOf(a);
    const double ofB = squaredErrorOf(b);
    const double freedom =
        std::pow(ofA + ofB, 2) / (ofA * ofA / (double(a.size()) - 1) + ofB * ofB / (double(b.size()) - 1));
    return {.estimate = Estimate::of(meanOf(b) - meanOf(a), std::sqrt(ofA + ofB), freedom)};
}

std::optional<SubjectLine> SubjectLine::of(const BySubject& x, const BySubject& y) {
    const std::vector<double> xs = meansOf(x);
    const std::vector<double> ys = meansOf(y);
    if (xs.size() < 3 || !(varianceOf(xs) > 0))
        return {};
    const double freedom = double(xs.size()) - 2;
    const double r = correlationOf(xs, ys);
    const double ratio = std::sqrt(varianceOf(ys) / varianceOf(xs));
    const Estimate slope =
        Estimate::of(r * ratio, ratio * std::sqrt(std::max(0.0, 1 - r * r) / freedom), freedom);
    return SubjectLine{.slope = slope,
                       .subjects = xs.size(),
                       .correlation = r,
                       .meanX = meanOf(xs),
                       .meanY = meanOf(ys),
                       .reachAtMean = (slope.upper - slope.value) * std::sqrt(varianceOf(xs))};
}

Estimate SubjectLine::at(double x) const {
    const double y = meanY + slope.value * (x - meanX);
    const double reach = std::hypot(reachAtMean, (slope.upper - slope.value) * (x - meanX));
    return {.value = y, .lower = y - reach, .upper = y + reach};
}

} // namespace nightscore
