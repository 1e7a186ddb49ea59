#include "core/night/patient/patient_record.h"

#include "core/base/common/numbers.h"
#include "core/night/patient/identity.h"
#include "core/night/scoring/study_type.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

using Measure = RecordField::Measure;
constexpr qsizetype longestEntry = 20'000;

constexpr double centimetresInInch = 2.54;
constexpr double kilogramsInPound = 0.45359237;

/// From such as 180 cm, 5'11", 5 ft 11 in or 71 in.
std::optional<double> centimetresIn(const QString& text) {
    static const QRegularExpression imperial(
        R"(^(?:(\d)\s*(?:['′’]|ft\.?|feet|foot))?\s*(?:(\d+(?:[.,]\d+)?)\s*(["″”]|''|in\.?|inch(?:es)?)?)?$)");
    constexpr int inchesInFoot = 12;
    if (text.endsWith("cm"))
        return parseNumber(text.chopped(2));
    const auto match = imperial.match(text);
    const double inches = parseNumber(match.captured(2)).value_or(0);
    if (match.captured(1).isEmpty() ? match.captured(3).isEmpty() : inches >= inchesInFoot)
        return {};
    return std::round(10 * centimetresInInch * (inchesInFoot * match.captured(1).toInt() + inches)) / 10;
}

/// From such as 82 kg or 180 lb.
std::optional<double> kilogramsIn(const QString& text) {
    static const QRegularExpression pounds(R"((lbs?\.?|pounds?)$)");
    if (text.endsWith("kg"))
        return parseNumber(text.chopped(2));
    const auto number = text.contains(pounds) ? parseNumber(QString(text).remove(pounds)) : std::nullopt;
    return number ? std::optional(std::round(10 * kilogramsInPound * *number) / 10) : std::nullopt;
}

constexpr std::array fieldTable{
    RecordField{"name", QT_TRANSLATE_NOOP("Tr", "Name"), &Patient::name},
    RecordField{"id", QT_TRANSLATE_NOOP("Tr", "ID"), &Patient::id},
    RecordField{"birth_date", QT_TRANSLATE_NOOP("Tr", "Birth date"), &Patient::birthDate},
    RecordField{"sex", QT_TRANSLATE_NOOP("Tr", "Sex"), RecordField::Sex()},
    RecordField{"height_cm", QT_TRANSLATE_NOOP("Tr", "Height (cm)"),
                Measure{&StudyDetails::heightCm, 30, 260, centimetresIn}},
    RecordField{"weight_kg", QT_TRANSLATE_NOOP("Tr", "Weight (kg)"),
                Measure{&StudyDetails::weightKg, 1, 500, kilogramsIn}},
    RecordField{"bmi", QT_TRANSLATE_NOOP("Tr", "BMI (kg/m²)"), Measure{&StudyDetails::statedBmi, 8, 120}},
    RecordField{"epworth", QT_TRANSLATE_NOOP("Tr", "Epworth score"), Measure{&StudyDetails::epworth, 0, 24}},
    RecordField{"date", QT_TRANSLATE_NOOP("Tr", "Date, if the file has none"), &StudyDetails::statedDate},
    RecordField{"referrer", QT_TRANSLATE_NOOP("Tr", "Referrer"), &StudyDetails::referrer},
    RecordField{"indication", QT_TRANSLATE_NOOP("Tr", "Indication"), &StudyDetails::indication, true},
    RecordField{"medicines", QT_TRANSLATE_NOOP("Tr", "Medicines"), &StudyDetails::medicines, true},
    RecordField{"history", QT_TRANSLATE_NOOP("Tr", "Medical history"), &StudyDetails::history, true},
    RecordField{"assigned_to", QT_TRANSLATE_NOOP("Tr", "Assigned to"), &StudyDetails::assignedTo},
    RecordField{.key = "due",
                .title = QT_TRANSLATE_NOOP("Tr", "Due"),
                .place = &StudyDetails::dueDate,
                .mayLieAhead = true}};

Result<QDate> typedDateOf(const QString& text, bool mayLieAhead) {
    if (text.isEmpty())
        return QDate();
    // With slashes and the year last, day and month cannot be told apart.
    for (const char* form : {"yyyy-M-d", "yyyy/M/d", "d.M.yyyy", "d-MMM-yyyy"})
        if (const QDate date = QLocale::c().toDate(text, form); date.isValid()) {
            if ((date > QDate::currentDate() && !mayLieAhead) || date.year() < 1880)
                return fail(Tr::tr("%1 is in the future, or too long ago.").arg(text));
            return date;
        }
    return fail(Tr::tr("Write the date as year-month-day, such as 1961-04-28."));
}

Result<QString> sexOf(const QString& text) {
    const std::map<QString, QString> words{{"f", "F"},    {"female", "F"}, {"w", "F"},       {"m", "M"},
                                           {"male", "M"}, {"d", "D"},      {"diverse", "D"}, {"other", "D"}};
    if (const auto found = words.find(text.toLower()); found != words.end())
        return found->second;
    return fail(Tr::tr("Write the sex as F, M or D, or leave it empty."));
}

Result<std::optional<double>> measureOf(const QString& text, const Measure& measure, const char* title) {
    std::optional<double> number = parseNumber(text);
    if (!number && measure.converted != nullptr)
        number = measure.converted(text.toLower());
    if (!text.isEmpty() && (!number || *number < measure.lowest || *number > measure.highest))
        return fail(Tr::tr("%1 must be a number from %2 to %3.")
                        .arg(Tr::tr(title))
                        .arg(measure.lowest)
                        .arg(measure.highest));
    return number;
}

} // namespace

std::optional<double> StudyDetails::bmi() const {
    if (!heightCm || !weightKg)
        return statedBmi;
    const double metres = *heightCm / 100;
    return *weightKg / (metres * metres);
}

QString StudyDetails::heightInFeet() const {
    const long inches = std::lround(heightCm.value_or(0) / centimetresInInch);
    return heightCm ? QString("%1′%2″").arg(inches / 12).arg(inches % 12) : QString();
}

QString StudyDetails::weightInPounds() const {
    return weightKg ? QString("%1 lb").arg(std::lround(*weightKg / kilogramsInPound)) : QString();
}

bool RecordField::isOfPatient() const {
    return std::holds_alternative<QString Patient::*>(place) ||
           std::holds_alternative<QDate Patient::*>(place) || std::holds_alternative<Sex>(place);
}

QString RecordField::textIn(const PatientRecord& record) const {
    if (const auto* text = std::get_if<QString Patient::*>(&place))
        return record.patient.**text;
    if (const auto* date = std::get_if<QDate Patient::*>(&place))
        return (record.patient.**date).toString(Qt::ISODate);
    if (const auto* date = std::get_if<QDate StudyDetails::*>(&place))
        return (record.details.**date).toString(Qt::ISODate);
    if (const auto* measure = std::get_if<Measure>(&place))
        return formatNumber((record.details.*measure->value).value_or(NAN));
    if (const auto* text = std::get_if<QString StudyDetails::*>(&place))
        return record.details.**text;
    return record.patient.sex;
}

Result<> RecordField::set(PatientRecord& record, const QString& typed) const {
    const QString text = hasManyLines ? typed.trimmed() : typed.simplified();
    if (text.size() > longestEntry)
        return fail(
            Tr::tr("%1 is longer than the limit of %2 characters.").arg(Tr::tr(title)).arg(longestEntry));
    if (const auto* ofPatient = std::get_if<QString Patient::*>(&place)) {
        record.patient.** ofPatient = text;
    } else if (const auto* date = std::get_if<QDate Patient::*>(&place)) {
        ASSIGN_OR_RETURN(record.patient.**date, typedDateOf(text, mayLieAhead));
    } else if (const auto* studyDate = std::get_if<QDate StudyDetails::*>(&place)) {
        ASSIGN_OR_RETURN(record.details.**studyDate, typedDateOf(text, mayLieAhead));
    } else if (const auto* measure = std::get_if<Measure>(&place)) {
        ASSIGN_OR_RETURN(record.details.*measure->value, measureOf(text, *measure, title));
    } else if (const auto* ofStudy = std::get_if<QString StudyDetails::*>(&place)) {
        record.details.** ofStudy = text;
    } else {
        ASSIGN_OR_RETURN(record.patient.sex, text.isEmpty() ? QString() : sexOf(text));
    }
    return {};
}

std::span<const RecordField> recordFields() {
    return fieldTable;
}

Result<const RecordField*> recordFieldNamed(const QString& key) {
    QStringList keys;
    for (const RecordField& field : fieldTable) {
        if (key.trimmed().compare(field.key, Qt::CaseInsensitive) == 0)
            return &field;
        keys += field.key;
    }
    return fail(Tr::tr("A record has no field '%1'. Its fields are %2.").arg(key, keys.join(", ")),
                Error::Kind::usage);
}

Result<PatientRecord> withEntries(PatientRecord record, const RecordEntries& entries) {
    for (const auto& [key, text] : entries) {
        ASSIGN_OR_RETURN(const RecordField* field, recordFieldNamed(key));
        RETURN_IF_ERROR(field->set(record, text));
    }
    return record;
}

std::optional<int> ageOn(QDate day, QDate birthDate) {
    if (!day.isValid() || isPlaceholder(birthDate) || day <= birthDate || day == edfUnknownDate())
        return {};
    const int years = day.year() - birthDate.year();
    return birthDate.addYears(years) > day ? years - 1 : years;
}

bool isAgeUndated(QDate day, QDate birthDate) {
    return !isPlaceholder(birthDate) && (!day.isValid() || day == edfUnknownDate());
}

std::optional<int> ageForRules(QDate day, QDate birthDate) {
    if (!isAgeUndated(day, birthDate))
        return ageOn(day, birthDate);
    const std::optional<int> today = ageOn(QDate::currentDate(), birthDate);
    return today.value_or(adultAge) < adultAge ? today : std::nullopt;
}

QStringList missingDetailsOf(const Patient& patient) {
    QStringList missing;
    if (patient.name.isEmpty())
        missing += Tr::tr("Name");
    if (patient.id.isEmpty())
        missing += Tr::tr("ID");
    if (!patient.birthDate.isValid())
        missing += Tr::tr("Birth date");
    return missing;
}

QString patientLine(const Patient& patient, const StartClock& start) {
    QStringList parts{patient.name.isEmpty() ? Tr::tr("No patient name") : patient.name};
    if (!patient.id.isEmpty())
        parts += Tr::tr("ID %1").arg(patient.id);
    parts += start.date.isValid() ? start.date.toString(Qt::ISODate) : Tr::tr("no date");
    return parts.join("  ·  ");
}

} // namespace nightscore
