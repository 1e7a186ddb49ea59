#include "core/recording/roles.h"

#include <QHash>
#include <QRegularExpression>

#include <vector>

namespace nightscore {
namespace {

struct RolePattern {
    Role role;
    QRegularExpression pattern;
};

/// The first match wins, so channels that only describe another come first.
const std::vector<RolePattern>& rolePatterns() {
    const auto rule = [](Role role, const char* pattern) {
        return RolePattern{role, QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)};
    };
    static const std::vector<RolePattern> patterns{
        rule(Role::other,
             R"(imp(\b|[eé]d)|status|\bstat\b|quality|batter|limitation|leak|phase|induct|resp.* rate|)"
             R"(\bsum\b|\brip flow|pleth|waveform|volume|\bb-b\b|\btemp\b|marker|\bcal\b)"),
        rule(Role::spo2, R"(s[ap]o2|\bo2 ?sat|^sat(uration)?$|^osat|oxygen)"),
        rule(Role::pulse, R"(^puls|heart ?rate|^h\.?r\.?$|^pr$)"),
        rule(Role::position, R"(^pos|body|position|\blage\b)"),
        rule(Role::ecg, R"(e[ck]g)"),
        rule(Role::leg, R"(leg|tib|\b[lr]at\d?\b|\bplm|jambe|bein|^[ds]x1)"),
        rule(Role::chin, R"(chin|ment|kinn|^emg|^[12]-[2f]$)"),
        rule(Role::eog, R"(eog|eye|\b[lr]oc)"),
        rule(Role::eeg, R"(^eeg)"),
        rule(Role::snore, R"(snor|schnarch|ronfl|^mic|^sound)"),
        rule(Role::papFlow, R"(pap.?flow|^c.?flow|flow\.40ms|flow.?patient)"),
        rule(Role::nasalPressure, R"(nas.*pres|pres.*flow|flow.*pres|cannula|ptaf|^n\.?pres|^p.?flow)"),
        rule(Role::effort, R"(thor|chest|abd|effort|belt|ribcage)"),
        rule(Role::thermalFlow, R"(flow|therm|nasal|oro|\bair\b|flux)")};
    return patterns;
}

Role roleByPattern(const QString& text) {
    for (const RolePattern& rule : rolePatterns())
        if (rule.pattern.match(text).hasMatch())
            return rule.role;
    return Role::other;
}

QString currentName(const QString& electrode) {
    static const QHash<QString, QString> renamed{
        {"A1", "M1"}, {"A2", "M2"}, {"LOC", "E1"}, {"ROC", "E2"}, {"REF", ""}};
    return renamed.value(electrode, electrode);
}

} // namespace

Electrodes electrodesOf(const QString& label) {
    static const QString site = R"((?:FP|AF|FC|FT|CP|TP|PO|[FCPOT])(?:10|[1-9Z])|[AME][12]|[LR]OC)";
    static const QRegularExpression pattern(R"(^(?:E[EO]G[ _:-]*)?()" + site + R"()(?:[ _:/-]*()" + site +
                                            R"(|REF|LE|AVG?|GND))?\.*$)");
    const auto match = pattern.match(label.trimmed().toUpper());
    return {currentName(match.captured(1)), currentName(match.captured(2))};
}

Role roleOf(const QString& label, const QString& transducer, const QString& unit) {
    if (unit.contains("ohm", Qt::CaseInsensitive))
        return Role::other;
    if (const QString active = electrodesOf(label).active; !active.isEmpty()) {
        // A mastoid is only a reference.
        if (active.startsWith('M'))
            return Role::other;
        return active.startsWith('E') ? Role::eog : Role::eeg;
    }
    const Role role = roleByPattern(QString(label).replace('_', ' '));
    const bool sensesPressure =
        roleByPattern(transducer) == Role::nasalPressure || unit == "cmH2O" || unit == "mbar";
    return role == Role::thermalFlow && sensesPressure ? Role::nasalPressure : role;
}

} // namespace nightscore
