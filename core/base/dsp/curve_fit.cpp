#include "core/base/dsp/curve_fit.h"

#include "core/base/common/wide_vectors.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstring>

namespace nightscore {
namespace {

using FourDoubles = double __attribute__((vector_size(pointsAtOnce * sizeof(double))));

std::size_t paddedSizeOf(std::size_t count) {
    return (count + pointsAtOnce - 1) / pointsAtOnce * pointsAtOnce;
}

struct Evaluation {
    std::vector<double> parameters;
    std::vector<double> residuals;
    std::vector<double> jacobian;
    std::vector<PointRange> reaches;
    double cost = 0;

    Evaluation(std::size_t count, std::size_t points)
        : parameters(count), residuals(paddedSizeOf(points)), jacobian(count * residuals.size()),
          reaches(count / termSize) {}
};

/// The upper half of JᵀJ, with Jᵀr as one more column.
struct NormalEquations {
    std::size_t count;
    std::size_t stride = paddedSizeOf(count + 1);
    std::vector<double> cells = std::vector<double>(count * stride);

    double& at(std::size_t row, std::size_t column) { return cells[row * stride + column]; }
    double& descent(std::size_t row) { return at(row, count); }
};

NIGHTSCORE_FOR_EACH_PROCESSOR double takeResiduals(const double* target, std::size_t count,
                                                   double* __restrict values) {
    double cost = 0;
#pragma omp simd reduction(+ : cost)
    for (std::size_t i = 0; i < count; ++i) {
        values[i] = target[i] - values[i];
        cost += values[i] * values[i];
    }
    return cost;
}

void evaluate(const Curve& curve, std::span<const double> target, Evaluation& at) {
    const std::size_t padded = at.residuals.size();
    std::ranges::fill(at.reaches, PointRange{.end = padded});
    curve(at.parameters, {.values = at.residuals, .derivatives = at.jacobian, .reaches = at.reaches});
    at.cost = takeResiduals(target.data(), target.size(), at.residuals.data());
    for (std::size_t point = target.size(); point < padded; ++point) {
        at.residuals[point] = 0;
        for (std::size_t parameter = 0; parameter < at.parameters.size(); ++parameter)
            at.jacobian[parameter * padded + point] = 0;
    }
}

/// The products of a term's derivatives with so many other columns, whose sums all stay in registers.
template <std::size_t columns>
[[gnu::always_inline]] inline void multiplyTerm(const double* term, const double* others, std::size_t length,
                                                PointRange range, double* products, std::size_t stride) {
    FourDoubles sums[termSize *
                     columns]{}; // NOLINT(*-avoid-c-arrays): a template's argument would lose the attribute.
    for (std::size_t point = range.first; point < range.end; point += pointsAtOnce) {
#pragma GCC unroll 9
        for (std::size_t cell = 0; cell < termSize * columns; ++cell) {
            FourDoubles own;
            FourDoubles other;
            std::memcpy(&own, term + cell / columns * length + point, sizeof own);
            std::memcpy(&other, others + cell % columns * length + point, sizeof other);
            sums[cell] += own * other;
        }
    }
#pragma GCC unroll 9
    for (std::size_t cell = 0; cell < termSize * columns; ++cell)
        products[cell / columns * stride + cell % columns] =
            (sums[cell][0] + sums[cell][2]) + (sums[cell][1] + sums[cell][3]);
}

NIGHTSCORE_FOR_EACH_PROCESSOR void linearise(const Evaluation& at, NormalEquations& normal) {
    const std::size_t length = at.residuals.size();
    for (std::size_t row = 0; row < normal.count; row += termSize) {
        const double* term = &at.jacobian[row * length];
        const PointRange own = at.reaches[row / termSize];
        multiplyTerm<1>(term, at.residuals.data(), length, own, &normal.descent(row), normal.stride);
        for (std::size_t column = row; column < normal.count; column += termSize) {
            const PointRange other = at.reaches[column / termSize];
            multiplyTerm<termSize>(
                term, &at.jacobian[column * length], length,
                {.first = std::max(own.first, other.first), .end = std::min(own.end, other.end)},
                &normal.at(row, column), normal.stride);
        }
    }
}

/// By elimination, which uses them up. At this size a library's set-up takes longer than its work. False
/// where they are not positive definite.
NIGHTSCORE_FOR_EACH_PROCESSOR bool solve(NormalEquations& normal, double* solution) {
    const std::size_t count = normal.count;
    const std::size_t stride = normal.stride;
    double* const cells = normal.cells.data();
    for (std::size_t pivot = 0; pivot < count; ++pivot) {
        const double* above = cells + pivot * stride;
        if (!(above[pivot] > 0))
            return false;
        const double inverse = solution[pivot] = 1 / above[pivot];
        for (std::size_t row = pivot + 1; row < count; ++row) {
            const double factor = above[row] * inverse;
            for (std::size_t column = row - row % pointsAtOnce; factor != 0 && column < stride;
                 column += pointsAtOnce) {
                FourDoubles upper;
                FourDoubles own;
                std::memcpy(&upper, above + column, sizeof upper);
                std::memcpy(&own, cells + row * stride + column, sizeof own);
                own -= factor * upper;
                std::memcpy(cells + row * stride + column, &own, sizeof own);
            }
        }
    }
    for (std::size_t row = count; row-- > 0;) {
        double rest = cells[row * stride + count];
        for (std::size_t column = count - 1; column > row; --column)
            rest -= cells[row * stride + column] * solution[column];
        solution[row] *= rest;
    }
    return std::isfinite(solution[0]);
}

/// A parameter that is pushed against its bound stays out of the step.
void holdAtBounds(NormalEquations& normal, std::span<const double> parameters,
                  std::span<const BoundedParameter> bounds) {
    for (std::size_t held = 0; held < normal.count; ++held) {
        if (parameters[held] != (normal.descent(held) < 0 ? bounds[held].lowest : bounds[held].highest))
            continue;
        std::fill_n(&normal.at(held, 0), normal.stride, 0);
        for (std::size_t row = 0; row < held; ++row)
            normal.at(row, held) = 0;
    }
}

} // namespace

std::vector<double> fitCurve(const Curve& curve, std::span<const double> target,
                             const std::vector<BoundedParameter>& start) {
    const std::size_t count = start.size();
    assert(count > 0 && count % termSize == 0);
    Evaluation best(count, target.size());
    Evaluation trial(count, target.size());
    std::ranges::transform(start, best.parameters.begin(), &BoundedParameter::value);
    evaluate(curve, target, best);

    constexpr int maxSteps = 200;
    constexpr double leastGain = 1e-6;
    double damping = 0.1;
    NormalEquations normal{.count = count};
    NormalEquations damped = normal;
    linearise(best, normal);
    holdAtBounds(normal, best.parameters, start);
    for (int step = 0; step < maxSteps && damping < 1e10; ++step) {
        damped.cells = normal.cells;
        for (std::size_t i = 0; i < count; ++i)
            damped.at(i, i) += damping * (damped.at(i, i) + 1e-9);
        if (!solve(damped, trial.parameters.data())) {
            damping *= 5;
            continue;
        }
        for (std::size_t i = 0; i < count; ++i)
            trial.parameters[i] =
                std::clamp(best.parameters[i] + trial.parameters[i], start[i].lowest, start[i].highest);
        evaluate(curve, target, trial);
        if (trial.cost <= best.cost) {
            std::swap(best, trial);
            if (trial.cost - best.cost <= leastGain * best.cost)
                break;
            linearise(best, normal);
            holdAtBounds(normal, best.parameters, start);
            damping /= 3;
        } else {
            damping *= 5;
        }
    }
    return best.parameters;
}

} // namespace nightscore
