#include "core/lab/commands/worklist.h"

#include "core/lab/commands/related.h"
#include "core/lab/commands/samples.h"

namespace nightscore {
namespace {

/// The signed case whose report took in this recording's naps as they still are.
std::optional<Case> reportHolding(const Case& nap, const std::vector<Case>& patientsNaps) {
    if (nap.result.isSigned())
        return {};
    for (const Case& other : recordingsOfTest(nap, nap.studyType(), patientsNaps))
        if (other.result.isSigned() && other.result.signedAt >= nap.current.createdAt &&
            !(nap.current.changedAt > other.result.signedAt))
            return other;
    return {};
}

WorkItem workItemOf(Case study, const std::optional<Case>& reporting, QDate today) {
    const Case& leading = reporting ? *reporting : study;
    const StudyDetails details = study.details == "{}" ? StudyDetails() : study.record().study;
    WorkItem item{.status = leading.workStatus(), .holder = details.assignedTo, .due = details.dueDate};
    const bool isDone = item.status == WorkStatus::signedOff;
    item.isOverdue = !isDone && item.due.isValid() && item.due < today;
    if (isDone)
        item.holder = leading.result.physician.isEmpty() ? leading.result.signedBy : leading.result.physician;
    else if (item.holder.isEmpty() && item.status == WorkStatus::scoring)
        item.holder =
            leading.current.changedBy.isEmpty() ? leading.current.author : leading.current.changedBy;
    const QDateTime signedAt = leading.frozenAt.isValid() ? leading.frozenAt : leading.result.signedAt;
    if (study.addedAt.isValid())
        item.days = study.addedAt.toLocalTime().date().daysTo(isDone ? signedAt.toLocalTime().date() : today);
    if (reporting)
        item.reportedWith = reporting->id;
    item.study = std::move(study);
    return item;
}

} // namespace

std::vector<WorkItem> worklistOf(std::vector<Case> cases, QDate today) {
    std::map<PatientNumber, std::vector<Case>> naps;
    for (const Case& study : cases)
        if (infoOf(study.studyType()).hasNaps())
            naps[study.patientNumber].push_back(study);
    std::vector<WorkItem> items;
    items.reserve(cases.size());
    for (Case& study : cases) {
        const auto reporting = infoOf(study.studyType()).hasNaps()
                                   ? reportHolding(study, naps[study.patientNumber])
                                   : std::nullopt;
        items.push_back(workItemOf(std::move(study), reporting, today));
    }
    return items;
}

bool WorkFilter::passes(const WorkItem& item) const {
    return (!type || item.study.studyType() == type) &&
           (statuses.empty() || statuses.contains(item.status)) &&
           (holder.isEmpty() || isSameName(holder, item.holder)) && (!isOverdueOnly || item.isOverdue) &&
           (words.isEmpty() || item.study.matches(words));
}

std::optional<double> usualTurnaroundOf(const std::vector<const WorkItem*>& items) {
    std::vector<std::int64_t> days;
    for (const WorkItem* item : items)
        if (item->status == WorkStatus::signedOff && item->days && !item->reportedWith)
            days.push_back(*item->days);
    if (days.empty())
        return {};
    std::ranges::sort(days);
    return double(days[(days.size() - 1) / 2] + days[days.size() / 2]) / 2;
}

} // namespace nightscore
