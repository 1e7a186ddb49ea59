#include "core/cases/case.h"

#include "core/base/files.h"
#include "core/system/system.h"

namespace nightscore {

const char* keyOf(CaseStatus status) {
    constexpr std::array keys{QT_TRANSLATE_NOOP("Tr", "new"), QT_TRANSLATE_NOOP("Tr", "proposed"),
                              QT_TRANSLATE_NOOP("Tr", "in review"), QT_TRANSLATE_NOOP("Tr", "signed")};
    return keys[std::size_t(status)];
}

QString titleOf(CaseStatus status) {
    return Tr::tr(keyOf(status));
}

CaseStatus ScoringInfo::status() const {
    if (isSigned())
        return CaseStatus::signedOff;
    if (revision > 0 || !source.isEmpty())
        return CaseStatus::inReview;
    return model.isEmpty() ? CaseStatus::fresh : CaseStatus::proposed;
}

QString ScoringInfo::title() const {
    QString who = author;
    if (!source.isEmpty())
        who = source;
    else if (status() == CaseStatus::proposed)
        who = model;
    return QString("#%1 %2").arg(QString::number(id), who);
}

bool Case::matches(const QStringList& words) const {
    const QString text = QStringList{patient.name,  patient.id,      start.date.toString(Qt::ISODate), path,
                                     result.author, result.signedBy, titleOf(result.status()),         notes}
                             .join('\n');
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

PatientRecord Case::record() const {
    const auto read = [](const Json& json) { return Result<StudyDetails>(json.get<StudyDetails>()); };
    return {.patient = patient, .study = readJson(details, read).value_or(StudyDetails())};
}

void ScoringContent::append(const LogEntry& entry) {
    entry.edit.applyTo(scoring);
    log.push_back(entry);
    ++info.revision;
    info.changedAt = entry.madeAt;
}

QString systemUserName() {
    return QString::fromStdString(os::accountName());
}

} // namespace nightscore
