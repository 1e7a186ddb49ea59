#include "core/night/scoring/pap_setting.h"

#include "core/base/common/numbers.h"

#include <QRegularExpression>

namespace nightscore {

std::optional<PapSetting> PapSetting::parse(const QString& text) {
    constexpr double highest = 50;
    const QStringList levels = text.split('/');
    const auto inspiratory = parseNumber(levels.front());
    const auto expiratory = parseNumber(levels.back());
    if (levels.size() > 2 || !inspiratory || !expiratory || *expiratory < 0 || *inspiratory < *expiratory ||
        *inspiratory > highest)
        return {};
    return PapSetting{.inspiratory = *inspiratory, .expiratory = *expiratory};
}

std::optional<PapSetting> PapSetting::inLabel(const QString& label) {
    static const QRegularExpression number(R"(\d+(?:[.,]\d+)?)");
    QStringList levels;
    for (const auto& match : number.globalMatch(QString(label).remove("h2o", Qt::CaseInsensitive)))
        levels += match.captured();
    if (levels.size() == 2 && parseNumber(levels[0]) < parseNumber(levels[1]))
        levels.swapItemsAt(0, 1);
    return parse(levels.join('/'));
}

QString PapSetting::text() const {
    return formatNumber(inspiratory) +
           (expiratory == inspiratory ? QString() : '/' + formatNumber(expiratory));
}

PapCourse PapCourse::of(const Events& events) {
    const Events steps = eventsWhere(
        events, [](const Event& event) { return event.type == EventType::pressure && event.isConfirmed(); });
    PapCourse course;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const TimeRange held{step->onset, step + 1 != steps.end() ? (step + 1)->onset : maxSpan};
        const std::optional<PapSetting> setting = PapSetting::parse(step->text);
        if (held.length() == Time() || (setting && setting->isOff()))
            continue;
        course.treatmentStart = course.treatmentStart.value_or(held.start);
        if (setting) {
            course.bySetting[*setting].push_back(held);
        } else {
            course.unreadable.push_back(*step);
            course.atUnreadable.push_back(held);
        }
    }
    return course;
}

TimeSet PapCourse::diagnostic() const {
    return TimeSet({TimeRange{{}, treatmentStart.value_or(maxSpan)}});
}

TimeSet PapCourse::treated() const {
    std::vector<TimeRange> ranges = atUnreadable;
    for (const auto& [setting, held] : bySetting)
        ranges.insert(ranges.end(), held.begin(), held.end());
    return TimeSet(std::move(ranges));
}

} // namespace nightscore
