#include "core/lab/cases/case.h"

#include "core/base/common/files.h"
#include "core/base/system/system.h"

namespace nightscore {

const char* keyOf(CaseStatus status) {
    constexpr std::array keys{QT_TRANSLATE_NOOP("Tr", "new"), QT_TRANSLATE_NOOP("Tr", "proposed"),
                              QT_TRANSLATE_NOOP("Tr", "in review"), QT_TRANSLATE_NOOP("Tr", "signed")};
    return keys[std::size_t(status)];
}

QString titleOf(CaseStatus status) {
    return Tr::tr(keyOf(status));
}

QString titleOf(WorkStatus status) {
    const std::array titles{Tr::tr("to score"), Tr::tr("scoring"), Tr::tr("awaiting the physician"),
                            Tr::tr("signed"), Tr::tr("needs amending")};
    return titles[std::size_t(status)];
}

CaseStatus ScoringInfo::status() const {
    if (isSigned())
        return CaseStatus::signedOff;
    const Revision preparations = changedBy == programAsAuthor ? 1 : 0;
    if (revision > preparations || !source.isEmpty())
        return CaseStatus::inReview;
    return model.isEmpty() ? CaseStatus::fresh : CaseStatus::proposed;
}

QString ScoringInfo::title() const {
    QString who = author;
    if (isSample)
        who = Tr::tr("sample of %1").arg(author);
    else if (!source.isEmpty())
        who = source;
    else if (status() == CaseStatus::proposed)
        who = model;
    return QString("#%1 %2").arg(QString::number(id), who);
}

bool Case::matches(const QStringList& words) const {
    const QString text = QStringList{patient.name,
                                     patient.id,
                                     start.date.toString(Qt::ISODate),
                                     path,
                                     result.author,
                                     result.signedBy,
                                     titleOf(result.status()),
                                     titleOf(workStatus()),
                                     Tr::tr(infoOf(studyType()).shortTitle),
                                     notes}
                             .join('\n');
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

PatientRecord Case::record() const {
    const auto read = [](const Json& json) { return Result<StudyDetails>(json.get<StudyDetails>()); };
    return {.patient = patient, .details = readJson(details, read).value_or(StudyDetails())};
}

StartClock Case::knownStart() const {
    if (start.date.isValid() && start.date != edfUnknownDate())
        return start;
    const QDate stated = record().details.statedDate;
    return {.date = stated.isValid() ? stated : start.date, .time = start.time};
}

bool Case::isUnderReview() const {
    return lastLink && !lastLink->isFinal && !current.isSigned() && current.reviews == lastLink->signedAt;
}

bool Case::hasOpenVersion() const {
    const bool isSuccessor = !current.reason.isEmpty() || !current.returnedBy.isEmpty();
    return lastLink && !current.isSigned() && isSuccessor && !isUnderReview();
}

WorkStatus Case::workStatus() const {
    if (hasOpenVersion())
        return WorkStatus::scoring;
    if (!lastLink)
        return result.status() >= CaseStatus::inReview ? WorkStatus::scoring : WorkStatus::toScore;
    if (needsAmending())
        return WorkStatus::needsAmending;
    return lastLink->isFinal ? WorkStatus::signedOff : WorkStatus::awaitingPhysician;
}

void ScoringContent::append(const LogEntry& entry) {
    entry.edit.applyTo(scoring);
    log.push_back(entry);
    info.changedBy = entry.author;
    info.studyType = scoring.options.studyType;
    info.testRecordings = scoring.options.testRecordings;
    ++info.revision;
    info.changedAt = entry.madeAt;
}

void ScoringContent::dropRun() {
    info.model.clear();
    run.clear();
    learned.clear();
}

QString systemUserName() {
    return QString::fromStdString(os::accountName());
}

} // namespace nightscore
