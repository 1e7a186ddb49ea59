#pragma once

#include "core/base/common/json.h"
#include "core/night/recording/header.h"

#include <span>
#include <variant>

namespace nightscore {

/// What is known of the patient at the time of one study.
struct StudyDetails {
    std::optional<double> heightCm;
    std::optional<double> weightKg;
    /// Used only while height or weight is unknown.
    std::optional<double> statedBmi;
    std::optional<double> epworth;
    QString medicines;
    QString indication;
    QString referrer;
    QString history;
    /// Used only where the recording has no date.
    QDate statedDate;
    /// For the lab's worklist: who has the study, and until when.
    QString assignedTo;
    QDate dueDate;

    std::optional<double> bmi() const;
    /// Such as 5′11″ and 181 lb. Empty where they are unknown.
    QString heightInFeet() const;
    QString weightInPounds() const;
    bool operator==(const StudyDetails&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(StudyDetails, heightCm, weightKg, statedBmi, epworth,
                                                medicines, indication, referrer, history, statedDate,
                                                assignedTo, dueDate)
};

struct PatientRecord {
    /// Shared by all of the patient's studies.
    Patient patient;
    StudyDetails details;

    bool operator==(const PatientRecord&) const = default;
};

/// One field of the record as text, which is how it is typed, listed and logged.
struct RecordField {
    struct Sex {};
    struct Measure {
        std::optional<double> StudyDetails::* value;
        double lowest;
        double highest;
        /// Reads it in other units. Empty where the text is in none.
        std::optional<double> (*converted)(const QString&) = nullptr;
    };

    /// On the command line and in the history.
    const char* key;
    const char* title;
    std::variant<QString Patient::*, QDate Patient::*, Sex, Measure, QString StudyDetails::*,
                 QDate StudyDetails::*>
        place;
    bool hasManyLines = false;
    bool mayLieAhead = false;

    bool isOfPatient() const;
    bool isDate() const {
        return std::holds_alternative<QDate Patient::*>(place) ||
               std::holds_alternative<QDate StudyDetails::*>(place);
    }
    QString textIn(const PatientRecord& record) const;
    /// An empty text clears the field. Refuses what it cannot be, and says how to write it.
    Result<> set(PatientRecord& record, const QString& typed) const;
};

std::span<const RecordField> recordFields();
Result<const RecordField*> recordFieldNamed(const QString& key);

/// New texts by their fields' keys. Fields that are not named stay as they are.
using RecordEntries = std::map<QString, QString>;
Result<PatientRecord> withEntries(PatientRecord record, const RecordEntries& entries);

/// In whole years. Empty where either date is unknown, or is what anonymisers put in its place.
std::optional<int> ageOn(QDate day, QDate birthDate);
/// Whether only the study's date is missing to know it.
bool isAgeUndated(QDate day, QDate birthDate);
/// The same, but who is a child today was one at an undated study too.
std::optional<int> ageForRules(QDate day, QDate birthDate);

/// The titles of those that a report needs.
QStringList missingDetailsOf(const Patient& patient);

/// Name, ID and date, as far as they are known.
QString patientLine(const Patient& patient, const StartClock& start);

} // namespace nightscore
