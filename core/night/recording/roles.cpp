#include "core/night/recording/roles.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"

#include <QHash>
#include <QRegularExpression>

#include <vector>

namespace nightscore {
namespace {

struct LabelRule {
    QRegularExpression pattern;
    RoleGuess guess;
};

Result<std::vector<LabelRule>> readLabelRules() {
    const QString path = sharedDataPath("channel-labels.tsv");
    ASSIGN_OR_RETURN(const QString text, readText(path));
    ASSIGN_OR_RETURN(const auto rows, splitRows(text, '\t').map_error(naming(path)));
    std::vector<LabelRule> rules;
    for (const TableRow& row : rows) {
        if (row.cell(0) == "role")
            continue;
        const auto role = roleOfKey(row.cell(0));
        const QRegularExpression pattern(row.cell(1));
        if (!role || !pattern.isValid() || pattern.pattern().isEmpty())
            return failIn(path,
                          row.refuse(Tr::tr("it needs a role and a regular expression")).value().message);
        rules.push_back(
            {pattern, {.role = *role, .isKnown = true, .isUncertain = row.cell(3) == "uncertain"}});
    }
    return rules;
}

const Result<std::vector<LabelRule>>& labelRules() {
    static const auto rules = readLabelRules();
    return rules;
}

/// In lower case, without accents, and with one space for anything between letters and digits.
QString plainWordsOf(const QString& text) {
    const QString decomposed = text.normalized(QString::NormalizationForm_D).toLower().replace("œ", "oe");
    QString words;
    for (const QChar c : decomposed)
        if (!c.isMark())
            words += c.isLetterOrNumber() ? c : QChar(' ');
    return words.simplified();
}

/// The first match wins, so the table begins with channels that only describe another.
RoleGuess guessByTable(const QString& text) {
    if (!labelRules())
        return {};
    const QString words = plainWordsOf(text);
    for (const LabelRule& rule : *labelRules())
        if (rule.pattern.match(words).hasMatch())
            return rule.guess;
    return {};
}

RoleGuess certainly(Role role) {
    return {.role = role, .isKnown = true};
}

Role roleAtElectrode(const QString& active, const QString& unit) {
    // O2 is oxygen as well as an electrode.
    if (active == "O2" && unit == "%")
        return Role::spo2;
    // A mastoid is only a reference.
    if (active.startsWith('M') || unit.contains("/min", Qt::CaseInsensitive))
        return Role::other;
    return active.startsWith('E') ? Role::eog : Role::eeg;
}

QString currentName(const QString& electrode) {
    static const QHash<QString, QString> renamed{
        {"A1", "M1"}, {"A2", "M2"}, {"LOC", "E1"}, {"ROC", "E2"}, {"REF", ""}};
    return renamed.value(electrode, electrode);
}

/// Without what a data set puts before every label, such as PSG_.
QString withoutPrefix(const QString& label) {
    static const QRegularExpression prefix(R"(^(PSG|RAW|POL|EXG|HB|CH\d+)[ _:.-]+(?=[A-Z]))",
                                           QRegularExpression::CaseInsensitiveOption);
    return label.trimmed().remove(prefix);
}

} // namespace

std::optional<Role> roleOfKey(const QString& key) {
    for (std::size_t index = 0; index < roleKeys.size(); ++index)
        if (columnKey(key) == columnKey(roleKeys[index]))
            return Role(index);
    return {};
}

QString titleOf(Role role) {
    switch (role) {
    case Role::eeg: return Tr::tr("EEG");
    case Role::eog: return Tr::tr("EOG");
    case Role::chin: return Tr::tr("chin EMG");
    case Role::ecg: return Tr::tr("ECG");
    case Role::leg: return Tr::tr("leg EMG");
    case Role::snore: return Tr::tr("snoring sound");
    case Role::nasalPressure: return Tr::tr("nasal pressure");
    case Role::thermalFlow: return Tr::tr("thermal flow");
    case Role::papFlow: return Tr::tr("PAP flow");
    case Role::effort: return Tr::tr("effort");
    case Role::spo2: return "SpO2";
    case Role::pulse: return Tr::tr("pulse rate");
    case Role::position: return Tr::tr("body position");
    case Role::other: break;
    }
    return Tr::tr("no role");
}

bool isAirflow(Role role) {
    return role == Role::nasalPressure || role == Role::thermalFlow || role == Role::papFlow;
}

Electrodes electrodesOf(const QString& label) {
    static const QString site = R"((?:FP|AF|FC|FT|CP|TP|PO|[FCPOT])(?:10|[1-9Z])|IZ|[AME][12]|[LR]OC)";
    // Linked ears or mastoids, the mean of all electrodes, or the amplifier's own.
    static const QString common = R"([AM]1[ +/_]?[AM]2|[AM]12|CLE|LER|LE|LM|AVG?|AVE|CAR|REF|GND)";
    // EOG-A2 is an eye against a mastoid, but EOG M2 is the mastoid, filed with the eyes.
    static const QString heading =
        R"(EEG|EOG(?![ _:.(-]*[AM][12])|E[EO]G\d (?![AM][12])|POL|(?:E[OMCK]G|REF) (?=[AM][12]))";
    static const QRegularExpression pattern("^(?:(?:" + heading + R"()[ _:.(-]*)?()" + site +
                                            R"()(?:[ _:./-]*\(?()" + common + '|' + site +
                                            R"())?\)?\.*(?: E[EO]G)?$)");
    const auto match = pattern.match(withoutPrefix(label).toUpper());
    return {currentName(match.captured(1)), currentName(match.captured(2))};
}

RoleGuess guessRole(const QString& label, const QString& transducer, const QString& unit) {
    if (unit.contains("ohm", Qt::CaseInsensitive))
        return certainly(Role::other);
    if (const QString active = electrodesOf(label).active; !active.isEmpty())
        return certainly(roleAtElectrode(active, unit));
    const RoleGuess guess = guessByTable(withoutPrefix(label));
    const bool sensorMayDecide = guess.role == Role::thermalFlow || guess.isUncertain;
    if (!sensorMayDecide)
        return guess;
    const RoleGuess sensor = guessByTable(transducer);
    const bool isSomeAirflow = isAirflow(guess.role) && guess.isUncertain;
    const bool namesItsSensor =
        isAirflow(sensor.role) && !sensor.isUncertain && !transducer.contains("flow", Qt::CaseInsensitive);
    if (isSomeAirflow && namesItsSensor)
        return sensor;
    const bool sensesPressure = sensor.role == Role::nasalPressure || unit == "cmH2O" || unit == "mbar";
    return guess.role == Role::thermalFlow && sensesPressure ? certainly(Role::nasalPressure) : guess;
}

Result<> checkLabelTable() {
    RETURN_IF_ERROR(labelRules());
    return {};
}

} // namespace nightscore
