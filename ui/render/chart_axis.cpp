#include "ui/render/chart_axis.h"

#include "core/base/common/result.h"
#include "ui/render/figure_panel.h"

#include <QLocale>

namespace nightscore {
namespace {

QString powerOfTenText(std::int64_t exponent) {
    static const QString digits = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString text = exponent < 0 ? QStringLiteral("10⁻") : QStringLiteral("10");
    for (const QChar digit : QString::number(std::abs(exponent)))
        text += digits[digit.digitValue()];
    return text;
}

} // namespace

ChartAxis ChartAxis::ofNames(const QStringList& names, const QString& title) {
    ChartAxis axis{.title = title, .lowest = -0.6, .highest = double(names.size()) - 0.4};
    for (const QString& name : names)
        axis.named.push_back({.value = double(axis.named.size()), .text = name});
    return axis;
}

ChartAxis ChartAxis::ofHertz(double lowest, double highest) {
    ChartAxis axis{
        .title = Tr::tr("Frequency (Hz)"), .lowest = lowest, .highest = highest, .isLogarithmic = true};
    for (const double hz : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 13.0, 20.0, 30.0, 45.0, 70.0, 100.0, 200.0})
        if (hz >= lowest && hz <= highest)
            axis.named.push_back({.value = hz, .text = QLocale().toString(hz)});
    return axis;
}

void ChartAxis::hold(double value) {
    if (std::isfinite(value) && (!isLogarithmic || value > 0)) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
}

ChartAxis ChartAxis::withMargins() const {
    ChartAxis wider = *this;
    if (lowest > highest)
        wider.hold(1);
    if (isLogarithmic) {
        wider.lowest /= 1.5;
        wider.highest *= 1.5;
        return wider;
    }
    const double margin = highest > lowest ? (highest - lowest) / 16 : 1;
    wider.lowest -= lowest == 0 && highest > 0 ? 0 : margin;
    wider.highest += margin;
    return wider;
}

double ChartAxis::shareOf(double value) const {
    return isLogarithmic ? std::log(value / lowest) / std::log(highest / lowest)
                         : (value - lowest) / (highest - lowest);
}

std::vector<ChartTick> ChartAxis::ticks(double count) const {
    if (!named.empty() || !(highest > lowest))
        return named;
    const double from = isLogarithmic ? std::log10(lowest) : lowest;
    const double to = isLogarithmic ? std::log10(highest) : highest;
    const double rough = std::max(isLogarithmic ? 1.0 : 0.0, (to - from) / std::max(2.5, count));
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * decade;
    for (const int multiple : {5, 2, 1})
        step = rough <= multiple * decade ? multiple * decade : step;
    std::vector<ChartTick> found;
    for (auto place = std::int64_t(std::ceil(from / step)); double(place) * step <= to; ++place) {
        const double at = double(place) * step;
        const double value = isLogarithmic ? std::pow(10, at) : at;
        found.push_back(
            {.value = value,
             .text = isLogarithmic ? powerOfTenText(std::llround(at)) : QLocale().toString(value)});
    }
    // One tick alone gives no scale.
    constexpr double enough = 5;
    return found.size() < 2 && !isLogarithmic && count < enough ? ticks(enough) : found;
}

QString ChartAxis::textOf(double value) const {
    return figureText(value, std::clamp(2 - int(std::floor(std::log10(highest - lowest))), 0, 8));
}

} // namespace nightscore
