#include "core/lab/commands/worklist.h"

#include "core/base/common/statistics.h"
#include "core/lab/commands/event_queue.h"
#include "core/lab/commands/related.h"
#include "core/lab/commands/samples.h"

namespace nightscore {
namespace {

/// The signed case whose report took in this recording's naps as they still are.
std::optional<Case> reportHolding(const Case& nap, const std::vector<Case>& patientsTests) {
    if (nap.lastLink)
        return {};
    for (const Case& test : patientsTests) {
        const bool isSignedSince =
            test.result.signedAt >= nap.current.createdAt && !(nap.current.changedAt > test.result.signedAt);
        if (isSignedSince && recordingsOfTest(test, test.result, {nap}).size() > 1)
            return test;
    }
    return {};
}

void fillIn(WorkItem& item, const std::optional<Case>& reporting, QDate today) {
    const Case& theCase = item.owner;
    const Case& leading = reporting ? *reporting : theCase;
    const StudyDetails details = theCase.details == "{}" ? StudyDetails() : theCase.record().details;
    item.status = leading.workStatus();
    item.holder = details.assignedTo;
    item.due = details.dueDate;
    const bool isDone = item.status == WorkStatus::signedOff;
    item.isOverdue = !isDone && item.due.isValid() && item.due < today;
    if (isDone)
        item.holder = leading.result.physician.isEmpty() ? leading.result.signedBy : leading.result.physician;
    else if (item.holder.isEmpty() && item.status == WorkStatus::scoring)
        item.holder =
            leading.current.changedBy.isEmpty() ? leading.current.author : leading.current.changedBy;
    const QDateTime signedAt = leading.lastLink ? leading.lastLink->signedAt : QDateTime();
    if (theCase.addedAt.isValid())
        item.days =
            theCase.addedAt.toLocalTime().date().daysTo(isDone ? signedAt.toLocalTime().date() : today);
    if (reporting)
        item.reportedWith = reporting->id;
}

} // namespace

std::vector<WorkItem> worklistOf(std::vector<Case> cases, QDate today) {
    std::map<PatientNumber, std::vector<Case>> signedTests;
    for (const Case& theCase : cases)
        if (theCase.lastLink && infoOf(theCase.result.studyType).hasNaps())
            signedTests[theCase.patientNumber].push_back(theCase);
    std::vector<WorkItem> items(cases.size());
    for (auto next = cases.begin(); WorkItem & item : items) {
        item.owner = std::move(*next++);
        const auto tests = signedTests.find(item.owner.patientNumber);
        fillIn(item, tests != signedTests.end() ? reportHolding(item.owner, tests->second) : std::nullopt,
               today);
    }
    return items;
}

Result<std::vector<WorkItem>> readWorklist(const CaseStore& store, QDate today) {
    ASSIGN_OR_RETURN(std::vector<Case> cases, store.list());
    ASSIGN_OR_RETURN(const std::vector<AssignedSample> samples, listSamples(store));
    std::vector<WorkItem> items = worklistOf(std::move(cases), today);
    ASSIGN_OR_RETURN(const auto holders, store.claims().holders());
    for (WorkItem& item : items)
        if (const auto holder = holders.find(item.owner.id); holder != holders.end())
            item.openBy = holder->second;
    for (const AssignedSample& one : samples) {
        const auto item = std::ranges::lower_bound(items, one.owner.id, {},
                                                   [](const WorkItem& listed) { return listed.owner.id; });
        if (!one.agreement && item != items.end() && item->owner.id == one.owner.id)
            item->pendingSamples += one.sample.scorer;
    }
    return items;
}

double shareDoneOf(const StoredScoring& stored, const QueueRule& rule) {
    const Scoring& scoring = stored.scoring;
    const StudyTypeInfo& kind = infoOf(scoring.options.studyType);
    const auto shareOf = [](std::size_t done, std::size_t left) {
        return done == 0 ? 0 : double(done) / double(done + left);
    };
    std::vector<double> parts;
    if (kind.isStaged()) {
        const auto open = std::size_t(std::ranges::count_if(scoring.labels, &Label::isOpen));
        parts.push_back(
            shareOf(scoring.labels.size() - open,
                    stored.proposal
                        ? ReviewQueue::of(scoring, *stored.proposal, rule, TimeSet(Events())).epochs.size()
                        : open));
    }
    if (kind.hasIndices()) {
        std::set<Family> open = searchedFamiliesOf(scoring);
        std::erase_if(open, [&](Family family) { return scoring.options.scored.contains(family); });
        parts.push_back(shareOf(scoring.options.scored.size(), open.size()));
    }
    return meanOf(parts);
}

bool WorkFilter::passes(const WorkItem& item) const {
    return (!type || item.owner.studyType() == type) &&
           (statuses.empty() || statuses.contains(item.status)) &&
           (holder.isEmpty() || isSameName(holder, item.holder)) && (!isOverdueOnly || item.isOverdue) &&
           (!hasPendingSample || !item.pendingSamples.isEmpty()) &&
           (words.isEmpty() || item.owner.matches(words));
}

std::optional<double> usualTurnaroundOf(const std::vector<const WorkItem*>& items) {
    std::vector<double> days;
    for (const WorkItem* item : items)
        if (item->status == WorkStatus::signedOff && item->days && !item->reportedWith)
            days.push_back(double(*item->days));
    return medianOf(std::move(days));
}

Result<QString> worklistStateOf(const CaseStore& store) {
    ASSIGN_OR_RETURN(const auto holders, store.claims().holders());
    return store.database().stateOfOthers().map(
        [&](const QString& state) { return state + ' ' + QString::number(holders.size()); });
}

} // namespace nightscore
