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
    const QString text =
        QStringList{patient.name,   patient.id,       start.date.toString(Qt::ISODate), path,
                    current.author, current.signedBy, titleOf(current.status()),        notes}
            .join('\n');
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

ScoringDocument StoredScoring::document(const Case& owner) const {
    const Hypnogram proposed = proposal ? proposal->stages : Hypnogram();
    return {scoring.hypnogram(proposed), scoring.eventsByOnset(), owner.start, owner.patient,
            Provenance::of(scoring, proposed, info.model)};
}

ReportInput StoredScoring::reportInput(const Case& owner) const {
    QStringList scorers{info.source.isEmpty() ? info.author : info.source};
    for (const LogEntry& entry : log)
        if (!scorers.contains(entry.author))
            scorers += entry.author;
    // Whoever merely opened the case first has scored nothing.
    if (info.source.isEmpty() && std::ranges::find(log, info.author, &LogEntry::author) == log.end())
        scorers.removeFirst();
    return {.scoring = document(owner),
            .options = scoring.options,
            .scorer = scorers.join(", "),
            .model = proposal ? info.model : QString(),
            .signedBy = info.signedBy,
            .signedAt = info.signedAt,
            .amendmentReason = info.reason,
            .synthetic = owner.synthetic};
}

QString systemUserName() {
    return QString::fromStdString(os::accountName());
}

} // namespace nightscore
