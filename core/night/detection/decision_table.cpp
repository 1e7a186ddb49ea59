#include "core/night/detection/decision_table.h"

#include "core/base/common/numbers.h"
#include "core/base/common/propagate.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/night/detection/event_learning.h"
#include "core/night/scoring/decisions.h"

namespace nightscore {

namespace {

constexpr double sameEventShare = 0.5;

/// Their overlap over their union. Negative where they lie apart.
double sharedPartOf(TimeRange a, TimeRange b) {
    return toSeconds(std::min(a.end, b.end) - std::max(a.start, b.start)) /
           toSeconds(std::max(a.end, b.end) - std::min(a.start, b.start));
}

Result<TableDecision> decisionIn(const Table& table, const TableRow& row, Time span) {
    const auto onset = parseNumber(row.cell(table.column({"onsets"})));
    const auto duration = parseNumber(row.cell(table.column({"durations"})));
    if (!onset || !duration || !(*onset >= 0 && *duration > 0 && *onset + *duration <= toSeconds(span) + 1))
        return row.refuse(Tr::tr("onset_s and duration_s must be seconds within the recording"));
    const QString word = row.cell(table.column({"decision"})).toLower();
    if (word != "accept" && word != "reject")
        return row.refuse(Tr::tr("the decision must be accept or reject, not '%1'").arg(word));
    TableDecision decision{.range = {fromSeconds(*onset), fromSeconds(*onset + *duration)},
                           .isAccepted = word == "accept"};
    for (const EventTypeInfo& info : eventTypes())
        if (columnKey(info.key) == columnKey(row.cell(table.column({"label"}))))
            decision.family = info.family;
    if (decision.family && std::ranges::count(learningFamilies, *decision.family) == 0)
        return row.refuse(Tr::tr("only breathing events and arousals learn from decisions"));
    return decision;
}

/// Null where it overlaps none.
Event* candidateFor(const TableDecision& decision, Events& events) {
    Event* best = nullptr;
    double mostShared = 0;
    for (Event& event : events) {
        const auto family = infoOf(event.type).family;
        const bool fits =
            decision.family ? family == decision.family : std::ranges::count(learningFamilies, family) > 0;
        if (const double shared = sharedPartOf(event.range(), decision.range);
            fits && awaitsDecision(event) && shared > mostShared) {
            best = &event;
            mostShared = shared;
        }
    }
    return best;
}

} // namespace

Result<std::vector<TableDecision>> readDecisions(const QString& path, Time span) {
    constexpr std::size_t mostDecisions = 5000;
    ASSIGN_OR_RETURN(const QString text, readText(path));
    const auto isHeading = [](const Table& table) {
        return table.column({"onsets"}) && table.column({"durations"}) && table.column({"decision"});
    };
    ASSIGN_OR_RETURN(const auto table, findTable(text, isHeading).map_error(naming(path)));
    if (!table)
        return failIn(path, Tr::tr("it needs the columns onset_s, duration_s and decision"));
    if (table->rows.size() > mostDecisions)
        return failIn(path, Tr::tr("it holds over %1 decisions").arg(mostDecisions));
    std::vector<TableDecision> decisions;
    for (const TableRow& row : table->rows) {
        ASSIGN_OR_RETURN(decisions.emplace_back(), decisionIn(*table, row, span).map_error(naming(path)));
    }
    return decisions;
}

QStringList takeDecisions(Events& events, const std::vector<TableDecision>& decisions, EventType drawnType) {
    std::int64_t contradicted = 0;
    std::int64_t idle = 0;
    EventId lastId = events.empty() ? 0 : std::ranges::max(events, {}, &Event::id).id;
    for (auto decision = decisions.begin(); decision != decisions.end(); ++decision) {
        const auto isSame = [&](const TableDecision& other) {
            return sharedPartOf(other.range, decision->range) > sameEventShare;
        };
        if (std::ranges::any_of(decisions, [&](const TableDecision& other) {
                return isSame(other) && other.isAccepted != decision->isAccepted;
            })) {
            ++contradicted;
            continue;
        }
        if (std::any_of(decisions.begin(), decision, isSame))
            continue;
        Event* event = candidateFor(*decision, events);
        if (!decision->isAccepted) {
            if (event != nullptr)
                event->state = EventState::rejected;
            else
                ++idle;
            continue;
        }
        if (event == nullptr)
            event = &events.emplace_back(
                Event{.type = decision->family == Family::arousals ? EventType::arousal : drawnType,
                      .id = ++lastId});
        if (sharedPartOf(event->range(), decision->range) <= sameEventShare) {
            event->text = Tr::tr("drawn by hand");
            event->details.settled = Settled::byDrawing;
        }
        event->onset = decision->range.start;
        event->duration = decision->range.length();
        event->state = EventState::confirmed;
    }
    sortByOnset(events);
    QStringList warnings;
    if (contradicted > 0)
        warnings += Tr::tr("Decisions that contradict each other, and are left out: %1.").arg(contradicted);
    if (idle > 0)
        warnings += Tr::tr("Rejections that meet no candidate: %1.").arg(idle);
    return warnings;
}

} // namespace nightscore
