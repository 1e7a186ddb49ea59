#include "core/lab/commands/pack_merge.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/records.h"

namespace nightscore {
namespace {

/// Whether every edit of `earlier` is also in `later`, in its place.
bool leadsTo(const ScoringContent& earlier, const ScoringContent& later) {
    return earlier.log.size() <= later.log.size() &&
           std::equal(earlier.log.begin(), earlier.log.end(), later.log.begin(),
                      [](const LogEntry& a, const LogEntry& b) {
                          return a.madeAt == b.madeAt && a.author == b.author;
                      });
}

/// Whether the two were once one scoring.
bool shareOrigin(const ScoringContent& a, const ScoringContent& b) {
    return a.info.createdAt == b.info.createdAt && a.info.author == b.info.author &&
           a.info.source == b.info.source;
}

bool isUntouchedAnonymousCopy(const ScoringContent& copy, const ScoringContent& own) {
    if (!copy.log.empty() || copy.info.isSigned() || !copy.info.author.isEmpty())
        return false;
    for (Revision revision = own.info.revision; revision >= 0; --revision)
        if (copy.info.createdAt == anonymousDateOf(own.info, revision))
            return true;
    return false;
}

/// Whether `own` is that state of that scoring or a later one, with no other signature in place of theirs.
bool standsFor(const ScoringCopy& own, const ScoringCopy& theirs) {
    const ScoringInfo& ours = own.content.info;
    const ScoringInfo& other = theirs.content.info;
    if (isUntouchedAnonymousCopy(theirs.content, own.content))
        return true;
    if (!shareOrigin(own.content, theirs.content) || !leadsTo(theirs.content, own.content))
        return false;
    if (!other.isSigned())
        return true;
    if (!ours.isSigned())
        return own.content.log.size() == theirs.content.log.size();
    const bool bothHavePhysician = !ours.physician.isEmpty() && !other.physician.isEmpty();
    return ours.signedAt == other.signedAt &&
           (!bothHavePhysician ||
            own.signatures.back().signOff.madeAt == theirs.signatures.back().signOff.madeAt);
}

class PackMerge {
public:
    PackMerge(const CaseStore& store, const PackedCase& packed) : store_(store), packed_(packed) {}

    Result<Unpacked> run() && {
        ASSIGN_OR_RETURN(const std::optional<Case> known, caseMatching(store_, packed_.owner));
        outcome_.isNewCase = !known;
        outcome_.scoringsAdded = known ? 0 : 1;
        ASSIGN_OR_RETURN(before_, known ? *known : store_.create(packed_.owner, packed_.scorings.front()));
        RETURN_IF_ERROR(mergeRecord());
        RETURN_IF_ERROR(mergeScorings());
        ASSIGN_OR_RETURN(outcome_.owner, store_.find(before_.key));
        return std::move(outcome_);
    }

private:
    Result<> mergeRecord() {
        ASSIGN_OR_RETURN(const auto history, store_.patients().recordHistory(before_.key));
        std::set<std::pair<QString, QDateTime>> logged;
        for (const RecordChange& change : history)
            logged.emplace(change.field, change.madeAt);
        for (const RecordChange& change : packed_.history)
            if (!logged.contains({change.field, change.madeAt}))
                RETURN_IF_ERROR(store_.patients().logRecordChange(before_.key, change));

        RecordEntries missing;
        const PatientRecord ours = before_.record();
        const PatientRecord theirs = packed_.owner.record();
        for (const RecordField& field : recordFields()) {
            const QString text = field.textIn(theirs);
            // What was cleared here stays so.
            const bool wasEntered = std::ranges::count(history, field.key, &RecordChange::field) > 0;
            if (text.isEmpty() || text == field.textIn(ours))
                continue;
            if (field.textIn(ours).isEmpty() && !wasEntered && withEntries(ours, {{field.key, text}}))
                missing[field.key] = text;
            else
                outcome_.notes += Tr::tr("%1 differs in the pack, and stays as it is here. The pack has: %2")
                                      .arg(Tr::tr(field.title), text.left(200));
        }
        if (!missing.empty())
            RETURN_IF_ERROR(editRecord(store_, before_.key, missing, Tr::tr("From a pack")));

        const QString& notes = packed_.owner.notes;
        if (before_.notes.contains(notes))
            return {};
        return store_.setNotes(before_.key,
                               notes.contains(before_.notes) ? notes : before_.notes + " | " + notes);
    }

    /// Where a scoring of the pack now is.
    struct Place {
        ScoringInfo info;
        bool isAdded = false;
        bool isNewlySigned = false;
    };

    Result<Place> mergeScoring(const ScoringCopy& theirs) {
        const auto own =
            std::ranges::find_if(held_, [&](const ScoringCopy& one) { return standsFor(one, theirs); });
        if (own == held_.end()) {
            ASSIGN_OR_RETURN(const ScoringInfo added, store_.signatures().addCopy(before_.key, theirs));
            ++outcome_.scoringsAdded;
            return Place{.info = added, .isAdded = true, .isNewlySigned = added.isSigned()};
        }
        const ScoringInfo& ours = own->content.info;
        const ScoringInfo& other = theirs.content.info;
        const bool gainsScorer = other.isSigned() && !ours.isSigned();
        const bool gainsPhysician = !other.physician.isEmpty() && ours.physician.isEmpty();
        const QString& words = theirs.content.interpretation;
        if (ours.physician.isEmpty() && !words.isEmpty() &&
            (own->content.interpretation.isEmpty() || gainsPhysician)) {
            if (!words.contains(own->content.interpretation))
                outcome_.notes +=
                    Tr::tr("The physician signed another interpretation than the draft here, which read: %1")
                        .arg(own->content.interpretation);
            RETURN_IF_ERROR(store_.signatures().setInterpretation(ours, words));
        }
        RETURN_IF_ERROR(store_.signatures().addSignatures(ours, theirs));
        outcome_.signaturesAdded += (gainsScorer ? 1 : 0) + (gainsPhysician ? 1 : 0);
        return Place{.info = ours, .isNewlySigned = gainsScorer};
    }

    Result<> mergeScorings() {
        ASSIGN_OR_RETURN(const auto scorings, store_.scorings().scoringsOf(before_.key));
        for (const ScoringInfo& info : scorings) {
            ASSIGN_OR_RETURN(held_.emplace_back(), store_.signatures().copyOf(info));
        }
        std::vector<Place> places;
        for (const ScoringCopy& theirs : packed_.scorings) {
            ASSIGN_OR_RETURN(places.emplace_back(), mergeScoring(theirs));
        }
        if (places.front().isAdded)
            RETURN_IF_ERROR(chooseCurrent(places.front().info));
        if (packed_.result && (places[*packed_.result].isNewlySigned || outcome_.isNewCase))
            RETURN_IF_ERROR(
                chooseResult(packed_.scorings[*packed_.result].content, places[*packed_.result].info));
        return {};
    }

    const ScoringContent& heldAs(const ScoringInfo& info) const {
        return std::ranges::find(held_, info.id, [](const ScoringCopy& copy) { return copy.content.info.id; })
            ->content;
    }

    /// Whether the pack holds all the work that `own` has, and `theirs` goes on from there.
    bool continues(const ScoringContent& theirs, const ScoringContent& own) const {
        const bool isSent = std::ranges::any_of(packed_.scorings, [&](const ScoringCopy& copy) {
            return shareOrigin(own, copy.content) && leadsTo(own, copy.content);
        });
        return isSent && leadsTo(own, theirs) && (shareOrigin(own, theirs) || !theirs.info.reason.isEmpty());
    }

    Result<> chooseCurrent(const ScoringInfo& added) {
        if (before_.current.status() < CaseStatus::inReview ||
            continues(packed_.scorings.front().content, heldAs(before_.current)))
            return store_.scorings().makeCurrent(added);
        outcome_.notes += Tr::tr("Scoring #%1 stays the current one. The pack's is #%2: compare them in "
                                 "Inspect, or open it with Ctrl+L.")
                              .arg(before_.current.id)
                              .arg(added.id);
        return {};
    }

    Result<> chooseResult(const ScoringContent& theirs, const ScoringInfo& place) {
        if (outcome_.isNewCase || !before_.result.isSigned() ||
            (!theirs.info.reason.isEmpty() && continues(theirs, heldAs(before_.result))))
            return store_.signatures().makeResult(place);
        outcome_.notes +=
            Tr::tr("Scoring #%1 stays the case's signed result. The pack's signed scoring is #%2.")
                .arg(before_.result.id)
                .arg(place.id);
        return {};
    }

    const CaseStore& store_;
    const PackedCase& packed_;
    Case before_;
    std::vector<ScoringCopy> held_;
    Unpacked outcome_;
};

} // namespace

Result<std::optional<Case>> caseMatching(const CaseStore& store, const Case& packed) {
    const Result<Case> byKey = store.find(packed.key);
    if (!byKey && byKey.error().kind != Error::Kind::conflict)
        return tl::make_unexpected(byKey.error());
    if (byKey) {
        // The recording may have grown here since, or the case here is of 0.1 and knows an older identity.
        const bool isSameRecording = byKey->identity == packed.identity || byKey->opening.isEmpty() ||
                                     packed.opening.isEmpty() || byKey->opening == packed.opening;
        if (!isSameRecording || packed.epochs > byKey->epochs)
            return fail(
                Tr::tr("it is of case %1, but of another or a longer recording than that case has here")
                    .arg(byKey->id));
        return *byKey;
    }
    ASSIGN_OR_RETURN(const auto similar, store.resembling({.identity = packed.identity}));
    for (const Case& other : similar)
        if (other.epochs == packed.epochs && other.headerPatient == packed.headerPatient &&
            other.start == packed.start)
            return other;
    return std::nullopt;
}

Result<Unpacked> mergePackedCase(const CaseStore& store, const PackedCase& packed) {
    return store.database().changeAndGive<Unpacked>([&] { return PackMerge(store, packed).run(); });
}

} // namespace nightscore
