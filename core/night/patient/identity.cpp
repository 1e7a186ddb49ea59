#include "core/night/patient/identity.h"

#include <QRegularExpression>

#include <algorithm>

namespace nightscore {

namespace {

/// Without letter case and accents, which EDF cannot hold.
QStringList wordsOf(const QString& text) {
    static const QRegularExpression marks(R"(\p{M})");
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    return text.normalized(QString::NormalizationForm_KD)
        .remove(marks)
        .toCaseFolded()
        .split(between, Qt::SkipEmptyParts);
}

/// In any order, and with initials.
bool isShortFor(const QString& shorter, const QString& full) {
    const QStringList words = wordsOf(full);
    return std::ranges::all_of(wordsOf(shorter), [&](const QString& word) {
        return std::ranges::any_of(
            words, [&](const QString& other) { return other == word || other.left(1) == word; });
    });
}

} // namespace

bool isPlaceholder(const QString& idOrName) {
    static const QRegularExpression filler(
        R"(^(x+|0+|9{3,}|1234\d*|n|a|na|no|not|none|null|nil|id|name|noname|first|last|firstname|lastname|given|available|)"
        R"(anon\w*|unknown|unnamed|unbekannt|inconnu|deidentified|removed|redacted|patient|subject|test|demo|default|dummy|sample)$)");
    const QStringList words = wordsOf(idOrName);
    return std::ranges::all_of(words, [](const QString& word) { return word.contains(filler); });
}

bool isPlaceholder(QDate birthDate) {
    // The day that spreadsheets and their like count from.
    const QDate lastOrigin(1900, 1, 1);
    return !birthDate.isValid() || birthDate <= lastOrigin;
}

bool namesOnePerson(const Patient& patient) {
    return !isPlaceholder(patient.id) && !isPlaceholder(patient.name) && !isPlaceholder(patient.birthDate);
}

QStringList contradictionsBetween(const Patient& a, const Patient& b) {
    QStringList titles;
    if (!isPlaceholder(a.id) && !isPlaceholder(b.id) && a.id != b.id)
        titles += Tr::tr("ID");
    const bool bothAreNamed = !isPlaceholder(a.name) && !isPlaceholder(b.name);
    if (bothAreNamed && !isShortFor(a.name, b.name) && !isShortFor(b.name, a.name))
        titles += Tr::tr("Name");
    if (!a.sex.isEmpty() && !b.sex.isEmpty() && a.sex != b.sex)
        titles += Tr::tr("Sex");
    if (!isPlaceholder(a.birthDate) && !isPlaceholder(b.birthDate) && a.birthDate != b.birthDate)
        titles += Tr::tr("Birth date");
    return titles;
}

} // namespace nightscore
