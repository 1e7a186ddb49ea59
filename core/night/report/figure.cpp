#include "core/night/report/figure.h"

#include <QLocale>

#include <array>

namespace nightscore {

namespace {

constexpr std::array gradeKeys{QT_TRANSLATE_NOOP("Tr", "unacceptable"), QT_TRANSLATE_NOOP("Tr", "adequate"),
                               QT_TRANSLATE_NOOP("Tr", "good"), QT_TRANSLATE_NOOP("Tr", "optimal")};

/// A report that came in a pack may hold any number.
const char* gradeKeyOf(double value) {
    return value >= 0 && value < double(gradeKeys.size()) ? gradeKeys[std::size_t(value)] : "?";
}

} // namespace

QString titleOf(Grade grade) {
    return Tr::tr(gradeKeyOf(double(grade)));
}

QString Figure::text() const {
    if (!value)
        return absence.isEmpty() ? QStringLiteral("–") : absence;
    if (form == Form::yesOrNo)
        return *value > 0 ? Tr::tr("yes") : Tr::tr("no");
    if (form == Form::grade)
        return Tr::tr(gradeKeyOf(*value));
    const QString number = QLocale().toString(*value, 'f', decimals);
    return isProposed ? number + " (" + Tr::tr("proposed") + ')' : number;
}

Json Figure::toJson() const {
    if (value && form == Form::grade)
        return gradeKeyOf(*value);
    return value && form == Form::yesOrNo ? Json(*value > 0) : Json(value);
}

bool FigureGroup::hasValues() const {
    return std::ranges::any_of(figures, [](const Figure& figure) { return figure.value.has_value(); });
}

std::optional<double> minutesOf(std::optional<Time> time) {
    return time ? std::optional(toSeconds(*time) / 60) : std::nullopt;
}

} // namespace nightscore
