#include "core/lab/commands/pack_merge.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/life.h"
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

/// Whether `own` is that state of that scoring or a later one, and has all of its signatures.
bool standsFor(const ScoringCopy& own, const ScoringCopy& theirs) {
    const auto isHeld = [&](const StoredSignature& signature) {
        return std::ranges::any_of(own.signatures, [&](const StoredSignature& one) {
            return one.signOff.madeAt == signature.signOff.madeAt;
        });
    };
    const ScoringInfo& other = theirs.content.info;
    const bool hasSignatures = (!other.isSigned() || other.signedAt == own.content.info.signedAt) &&
                               std::ranges::all_of(theirs.signatures, isHeld);
    return isUntouchedAnonymousCopy(theirs.content, own.content) ||
           (shareOrigin(own.content, theirs.content) && leadsTo(theirs.content, own.content) &&
            hasSignatures);
}

/// Whether `theirs` is the same state of the same scoring, with signatures that only follow ours.
bool onlyAddsSignatures(const ScoringCopy& own, const ScoringCopy& theirs) {
    const ScoringInfo& ours = own.content.info;
    const bool isSameState =
        shareOrigin(own.content, theirs.content) && leadsTo(own.content, theirs.content) &&
        own.content.log.size() == theirs.content.log.size() && ours.reason == theirs.content.info.reason;
    const bool followsOurs =
        !ours.isSigned() || (ours.signedAt == theirs.content.info.signedAt && ours.physician.isEmpty());
    return isSameState && followsOurs && theirs.content.info.isSigned() &&
           !theirs.content.info.reviews.isValid();
}

/// Whoever signed it did not know the patient.
ScoringCopy withoutSignatures(ScoringCopy copy) {
    ScoringInfo& info = copy.content.info;
    info = {.author = info.author, .source = info.source, .model = info.model, .createdAt = info.createdAt};
    copy.content.interpretation.clear();
    copy.signatures.clear();
    return copy;
}

/// The case as it stands at the sender's, with its chain and the history of its record.
Result<Unpacked> addPackedCase(const CaseStore& store, const PackedCase& packed) {
    ASSIGN_OR_RETURN(const Case made, store.create(packed.owner, packed.scorings.front()));
    std::vector<ScoringId> ids{made.current.id};
    for (const ScoringCopy& copy : std::span(packed.scorings).subspan(1)) {
        ASSIGN_OR_RETURN(ids.emplace_back(),
                         store.signatures().addCopy(made.key, copy).map(&ScoringInfo::id));
    }
    for (ReportLink link : packed.chain) {
        link.scoring = ids.at(link.scoring);
        if (!store.signatures().addLink(made.key, link))
            return fail(Tr::tr("the dates or signatures of a scoring in it are not in order"));
    }
    for (const RecordChange& change : packed.history)
        RETURN_IF_ERROR(store.patients().logRecordChange(made.key, change));
    ASSIGN_OR_RETURN(Case added, store.find(made.key));
    return Unpacked{.owner = std::move(added), .isNewCase = true, .scoringsAdded = std::ssize(ids)};
}

/// Into a case that is here already.
class PackMerge {
public:
    PackMerge(const CaseStore& store, const PackedCase& packed, const Case& known)
        : store_(store), packed_(packed),
          bringsScoringsAlone_(packed.owner.isAnonymous && !known.isAnonymous), outcome_{.owner = known} {}

    Result<Unpacked> run() && {
        if (!bringsScoringsAlone_)
            RETURN_IF_ERROR(mergeRecord());
        ASSIGN_OR_RETURN(const auto scorings, store_.scorings().scoringsOf(own().key));
        for (const ScoringInfo& info : scorings) {
            ASSIGN_OR_RETURN(held_.emplace_back(), store_.signatures().copyOf(info));
        }
        for (const ScoringCopy& theirs : packed_.scorings) {
            ASSIGN_OR_RETURN(const ScoringInfo place,
                             mergeScoring(bringsScoringsAlone_ ? withoutSignatures(theirs) : theirs));
            const bool isTheirCurrent = &theirs == packed_.scorings.data();
            if (isTheirCurrent && !place.isIssued && place.id != own().current.id &&
                place.status() >= CaseStatus::inReview)
                outcome_.secondOpinion = place;
        }
        if (outcome_.secondOpinion)
            outcome_.notes +=
                Tr::tr(
                    "The pack's scoring #%1 is a second opinion until you adopt it. The case goes on in #%2.")
                    .arg(outcome_.secondOpinion->id)
                    .arg(own().current.id);
        if (outcome_.secondOpinion && outcome_.secondOpinion->isSigned())
            outcome_.notes += Tr::tr("%1 has signed it. Adopting it makes it this case's result.")
                                  .arg(outcome_.secondOpinion->signedBy);
        if (own().needsAmending())
            outcome_.notes += caveatOn(own(), own().result);
        return std::move(outcome_);
    }

private:
    const Case& own() const { return outcome_.owner; }

    Result<> mergeRecord() {
        ASSIGN_OR_RETURN(const RecordContext context, recordContextOf(store_, own().key));
        RecordEntries missing;
        const PatientRecord ours = own().record();
        const PatientRecord theirs = packed_.owner.record();
        for (const RecordField& field : recordFields()) {
            const QString text = field.textIn(theirs);
            if (text.isEmpty() || text == field.textIn(ours))
                continue;
            // What was cleared here stays so.
            const bool wasNeverEntered =
                field.textIn(ours).isEmpty() &&
                std::ranges::count(context.history, field.key, &RecordChange::field) == 0;
            const bool concernsOtherStudies = field.isOfPatient() && context.studies.size() > 1;
            if (wasNeverEntered && !concernsOtherStudies && withEntries(ours, {{field.key, text}}))
                missing[field.key] = text;
            else
                outcome_.notes += Tr::tr("%1 differs in the pack, and stays as it is here. The pack has: %2")
                                      .arg(Tr::tr(field.title), text.left(200));
        }
        const QString& notes = packed_.owner.notes;
        if (!own().notes.contains(notes))
            RETURN_IF_ERROR(store_.setNotes(
                own().key, notes.contains(own().notes) ? notes : own().notes + " | " + notes));
        ASSIGN_OR_RETURN(outcome_.owner, editRecord(store_, own().key, missing, Tr::tr("From a pack")));
        return {};
    }

    /// Gives where it now is.
    Result<ScoringInfo> mergeScoring(const ScoringCopy& theirs) {
        const auto same =
            std::ranges::find_if(held_, [&](const ScoringCopy& one) { return standsFor(one, theirs); });
        if (same != held_.end()) {
            const ScoringContent& ours = same->content;
            if (ours.info.physician.isEmpty() && ours.interpretation.isEmpty() &&
                !theirs.content.interpretation.isEmpty())
                RETURN_IF_ERROR(
                    store_.signatures().setInterpretation(ours.info, theirs.content.interpretation));
            return ours.info;
        }
        const auto current = std::ranges::find(held_, own().current.id,
                                               [](const ScoringCopy& one) { return one.content.info.id; });
        assert(current != held_.end());
        if (onlyAddsSignatures(*current, theirs) && linksFor(own(), theirs, own().current.id))
            return joinSignatures(*current, theirs);
        ++outcome_.scoringsAdded;
        return store_.signatures().addCopy(own().key, theirs);
    }

    Result<ScoringInfo> joinSignatures(ScoringCopy& current, const ScoringCopy& theirs) {
        const ScoringInfo ours = current.content.info;
        if (const QString& words = theirs.content.interpretation; !words.isEmpty()) {
            if (!words.contains(current.content.interpretation))
                outcome_.notes +=
                    Tr::tr("The physician signed another interpretation than the draft here, which read: %1")
                        .arg(current.content.interpretation);
            RETURN_IF_ERROR(store_.signatures().setInterpretation(ours, words));
        }
        outcome_.signaturesAdded += std::ssize(theirs.signatures) - std::ssize(current.signatures);
        RETURN_IF_ERROR(store_.signatures().addSignatures(ours, theirs));
        RETURN_IF_ERROR(issue(store_, ours));
        ASSIGN_OR_RETURN(current, store_.signatures().copyOf(ours));
        ASSIGN_OR_RETURN(outcome_.owner, store_.find(own().key));
        return own().current;
    }

    const CaseStore& store_;
    const PackedCase& packed_;
    bool bringsScoringsAlone_;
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
        // An anonymous copy may have another identity than its original.
        const bool isCopy = packed.isAnonymous != byKey->isAnonymous && packed.epochs == byKey->epochs;
        if (!(isSameRecording || isCopy) || packed.epochs > byKey->epochs)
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
    return store.database().changeAndGive<Unpacked>([&]() -> Result<Unpacked> {
        ASSIGN_OR_RETURN(const std::optional<Case> known, caseMatching(store, packed.owner));
        return known ? PackMerge(store, packed, *known).run() : addPackedCase(store, packed);
    });
}

} // namespace nightscore
