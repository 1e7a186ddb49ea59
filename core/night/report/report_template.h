#pragma once

#include "core/base/common/json.h"
#include "core/base/common/result.h"
#include "core/night/scoring/study_type.h"

namespace nightscore {

struct Report;

/// What follows a report's main results. The numbers are stored.
enum class Section : std::uint8_t {
    summary,
    night,
    signatures,
    results,
    tables,
    history,
    findings,
    comments,
    notes,
    method,
    signalPages
};

QString titleOf(Section section);
/// A reader must always learn who signed, over what, and how the study was scored.
bool mayBeHidden(Section section);
std::vector<Section> allSections();

/// How a lab writes the reports of one type of study. In its texts, {ahi} is a field, and a passage in square
/// brackets is left out where one of its fields has no value.
struct ReportTemplate {
    QString summary;
    QString method;
    /// Those that are shown, in order.
    std::vector<Section> sections = allSections();

    /// In the program's present language.
    static ReportTemplate usualFor(StudyType type);
    /// Refuses a field that this type's report lacks, a bracket that is not closed, and a missing section
    /// that must stand.
    Result<> check(StudyType type) const;
    bool operator==(const ReportTemplate&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(ReportTemplate, summary, method, sections)
};

struct MergeField {
    QString title;
    /// Empty where the report has none.
    QString value;
};

/// By their names.
std::map<QString, MergeField> mergeFieldsOf(const Report& report);
/// The text with the report's values. A value's own brackets stay text.
QString merged(const QString& text, const std::map<QString, MergeField>& fields);

} // namespace nightscore
