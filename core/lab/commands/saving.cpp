#include "core/lab/commands/saving.h"

namespace nightscore {
namespace {

struct NewPlace {
    Case owner;
    ScoringInfo info;
    Saved as;
};

/// The case itself or, if that has gone, one that was since made from the same recording and header.
Result<std::optional<Case>> caseStandingFor(const CaseStore& store, const Case& owner) {
    const Result<Case> own = store.find(owner.key);
    if (own || own.error().kind != Error::Kind::conflict)
        return own;
    ASSIGN_OR_RETURN(const auto similar, store.resembling({.identity = owner.identity}));
    for (const Case& other : similar)
        if (other.identity == owner.identity && other.headerPatient == owner.headerPatient &&
            other.start == owner.start)
            return other;
    return std::nullopt;
}

Result<NewPlace> storeAnew(const CaseStore& store, const SavePoint& point) {
    ASSIGN_OR_RETURN(std::optional<Case> owner, caseStandingFor(store, point.owner));
    if (!owner) {
        ASSIGN_OR_RETURN(const Case made, store.create(point.owner, point.content));
        return NewPlace{made, made.current, Saved::asNewCase};
    }
    // A restore can take a case back to before its recording had finished copying.
    if (owner->epochs < point.owner.epochs) {
        owner->identity = point.owner.identity;
        owner->epochs = point.owner.epochs;
        RETURN_IF_ERROR(store.setRecording(*owner));
    }
    ASSIGN_OR_RETURN(
        const ScoringInfo added,
        store.scorings().insertScoring(owner->key, point.content, QDateTime::currentDateTimeUtc()));
    // What was rescued displaces neither another window's work nor a signed report.
    ASSIGN_OR_RETURN(const auto rival, store.claims().rivalOf(owner->key, point.window));
    if (!added.isSample && !rival && !point.isLeftOver && !owner->current.isSigned())
        RETURN_IF_ERROR(store.scorings().makeCurrent(added));
    ASSIGN_OR_RETURN(owner, store.find(owner->key));
    return NewPlace{*owner, added, Saved::asNewScoring};
}

Result<std::optional<NewPlace>> placeOfEarlierTry(const CaseStore& store, const SavePoint& point,
                                                  const LogEntry& entry) {
    const ScoringInfo& base = point.content.info;
    ASSIGN_OR_RETURN(std::optional<ScoringInfo> holder, store.scorings().holderOf(base, entry));
    if (!holder)
        return std::nullopt;
    if (holder->id == base.id && holder->createdAt == base.createdAt)
        return NewPlace{point.owner, base, Saved::inPlace};
    holder->revision = base.revision;
    ASSIGN_OR_RETURN(const Case owner, store.find(base.owner));
    return NewPlace{owner, *holder, Saved::asNewScoring};
}

Saved moveTo(const NewPlace& place, SavePoint& point) {
    point.owner = place.owner;
    point.content.info = place.info;
    return place.as;
}

Result<> overlookingConflict(const Result<>& outcome) {
    return outcome || outcome.error().kind == Error::Kind::conflict ? Result<>() : outcome;
}

/// Whether another window now works on that very scoring.
Result<bool> isTakenOver(const CaseStore& store, const SavePoint& point) {
    if (point.window.isEmpty())
        return false;
    ASSIGN_OR_RETURN(const auto rival, store.claims().rivalOf(point.owner.key, point.window));
    if (!rival)
        return false;
    return store.find(point.owner.key).map([&](const Case& now) {
        return now.current.id == point.content.info.id;
    });
}

} // namespace

Result<Saved> saveEdit(const CaseStore& store, SavePoint& point, const LogEntry& entry) {
    std::optional<NewPlace> place;
    RETURN_IF_ERROR(store.database().transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const bool wasTakenOver, isTakenOver(store, point));
        Result<> outcome = wasTakenOver ? fail({}, Error::Kind::conflict)
                                        : store.scorings().commit(point.content.info, entry);
        if (outcome || outcome.error().kind != Error::Kind::conflict)
            return outcome;
        // The answer to an earlier try may have been lost on its way.
        ASSIGN_OR_RETURN(place, placeOfEarlierTry(store, point, entry));
        if (place)
            return {};
        ASSIGN_OR_RETURN(place, storeAnew(store, point));
        return store.scorings().commit(place->info, entry);
    }));
    const Saved saved = place ? moveTo(*place, point) : Saved::inPlace;
    point.content.append(entry);
    return saved;
}

Result<Saved> ensureStored(const CaseStore& store, SavePoint& point) {
    ASSIGN_OR_RETURN(const bool isHeld, store.scorings().holds(point.content.info));
    if (isHeld)
        return Saved::inPlace;
    ASSIGN_OR_RETURN(const NewPlace place,
                     store.database().changeAndGive<NewPlace>([&] { return storeAnew(store, point); }));
    return moveTo(place, point);
}

Result<> saveRun(const CaseStore& store, SavePoint& point, const QString& model, const QByteArray& run) {
    point.content.info.model = model;
    if (std::exchange(point.content.run, run) != run)
        point.content.learned.clear();
    // Nobody typed a run, so it alone brings no erased case back. The next edit takes it along.
    return overlookingConflict(store.scorings().setRun(point.content.info, model, run));
}

Result<> saveLearned(const CaseStore& store, SavePoint& point, const Hypnogram& learned) {
    point.content.learned = learned;
    return overlookingConflict(store.scorings().setLearned(point.content.info, learned));
}

} // namespace nightscore
