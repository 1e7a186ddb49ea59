#include "core/night/report/figure.h"

#include <QLocale>

namespace nightscore {

QString Figure::text() const {
    if (!value)
        return absence.isEmpty() ? QStringLiteral("–") : absence;
    if (form == Form::yesOrNo)
        return *value > 0 ? Tr::tr("yes") : Tr::tr("no");
    return QLocale().toString(*value, 'f', decimals);
}

Json Figure::toJson() const {
    return value && form == Form::yesOrNo ? Json(*value > 0) : Json(value);
}

bool FigureGroup::hasValues() const {
    return std::ranges::any_of(figures, [](const Figure& figure) { return figure.value.has_value(); });
}

std::optional<double> minutesOf(std::optional<Time> time) {
    return time ? std::optional(toSeconds(*time) / 60) : std::nullopt;
}

} // namespace nightscore
