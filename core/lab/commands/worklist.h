#pragma once

#include "core/lab/commands/scorings.h"
#include "core/night/scoring/review_queue.h"

namespace nightscore {

/// A case as the lab's worklist shows it.
struct WorkItem {
    Case owner;
    WorkStatus status = WorkStatus::toScore;
    /// Whom it is assigned to, or else who is scoring it or has signed it last.
    QString holder;
    QDate due;
    bool isOverdue = false;
    /// Days from when it was added to its last signature, or to today while it is open.
    std::optional<std::int64_t> days;
    /// For one of several recordings of naps: the case whose signed report holds this one's.
    std::optional<CaseId> reportedWith;
    /// Who has yet to hand in a reliability sample of it.
    QStringList pendingSamples;
};

std::vector<WorkItem> worklistOf(std::vector<Case> cases, QDate today);
/// With the pending samples.
Result<std::vector<WorkItem>> readWorklist(const CaseStore& store, QDate today);

/// How much of a scoring's work is done, from 0 to 1: its stages, and each family of events that it has
/// begun.
double shareDoneOf(const StoredScoring& stored, const QueueRule& rule);

/// What is empty lets all pass.
struct WorkFilter {
    QStringList words;
    std::optional<StudyType> type;
    std::set<WorkStatus> statuses;
    QString holder;
    bool isOverdueOnly = false;
    bool hasPendingSample = false;

    bool passes(const WorkItem& item) const;
};

/// The median of the days that the signed ones took.
std::optional<double> usualTurnaroundOf(const std::vector<const WorkItem*>& items);

} // namespace nightscore
