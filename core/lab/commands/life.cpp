#include "core/lab/commands/life.h"

#include "core/lab/commands/related.h"
#include "core/lab/commands/samples.h"
#include "core/lab/commands/signing.h"
#include "core/night/report/report_storage.h"
#include "core/night/report/standing.h"

namespace nightscore {

namespace {

tl::unexpected<Error> isReplaced(const ScoringInfo& scoring) {
    return fail(
        Tr::tr(
            "Scoring #%1 has been replaced, and cannot become the result again. Amend it to go on from it.")
            .arg(scoring.id));
}

tl::unexpected<Error> isSecondOpinion(const ScoringInfo& scoring) {
    return fail(Tr::tr("Scoring #%1 is a second opinion. Adopt it first.").arg(scoring.id));
}

/// The titles of the fields.
QString differencesOf(const Coverage& covered, const Case& owner) {
    QStringList titles;
    for (const RecordField& field : recordFields())
        if (field.isOfPatient() &&
            field.textIn({.patient = covered.patient}) != field.textIn({.patient = owner.patient}))
            titles += Tr::tr(field.title);
    if (covered.date != owner.coverage().date)
        titles += Tr::tr("Date");
    return titles.join(", ");
}

QString whyItNeedsAmending(const Case& owner) {
    if (owner.hasChangedNaps)
        return Tr::tr(
            "Needs amending: another recording of this test has changed since this report was signed.");
    return Tr::tr("Needs amending: the record has changed since this report was signed (%1).")
        .arg(differencesOf(owner.lastLink->covers, owner));
}

Result<> checkCovers(const Coverage& covered, const Case& owner) {
    if (covered == owner.coverage())
        return {};
    return fail(Tr::tr("The record differs from the one that the scorer signed (%1). Amend the scoring "
                       "first, so that the report names the right patient.")
                    .arg(differencesOf(covered, owner)));
}

/// A colleague's signature on a copy of the preliminary report goes onto that report's own scoring.
Result<> issueSecondOpinion(const CaseStore& store, const Case& owner, const ScoringInfo& opinion) {
    const bool isCopyOfResult = owner.lastLink && !owner.lastLink->isFinal && !opinion.reviews.isValid() &&
                                opinion.signedAt == owner.result.signedAt;
    if (!isCopyOfResult)
        return issue(store, opinion);
    ASSIGN_OR_RETURN(const ScoringCopy copy, store.signatures().copyOf(opinion));
    RETURN_IF_ERROR(store.signatures().setInterpretation(owner.result, copy.content.interpretation));
    RETURN_IF_ERROR(store.signatures().addSignatures(owner.result, copy));
    return issue(store, owner.result);
}

/// With the physician's changes so far, and the interpretation.
Result<ScoringInfo> goOnFromPreliminary(const CaseStore& store, const CaseKey& key,
                                        const std::function<Result<>(const Case&, ScoringInfo&)>& describe) {
    RETURN_IF_ERROR(store.checkIsPhysician());
    return store.database().changeAndGive<ScoringInfo>([&]() -> Result<ScoringInfo> {
        ASSIGN_OR_RETURN(const Case owner, store.find(key));
        ASSIGN_OR_RETURN(ScoringContent next, store.scorings().load(scoringForPhysician(owner)));
        next.info = {.source = next.info.source,
                     .model = next.info.model,
                     .reason = owner.lastLink.value_or(ReportLink()).reason};
        RETURN_IF_ERROR(describe(owner, next.info));
        return store.scorings().addScoring(key, next);
    });
}

} // namespace

bool needsReason(const Case& owner, const ScoringInfo& scoring) {
    return owner.finalAt.isValid() && scoring.reason.isEmpty();
}

Result<> checkAwaitsScorer(const Case& owner, const ScoringInfo& scoring) {
    RETURN_IF_ERROR(checkIsNoSample(scoring));
    if (owner.hasReplaced(scoring))
        return isReplaced(scoring);
    if (scoring.isSigned())
        return fail(
            Tr::tr("%1 has signed this scoring already. A change needs an amendment.").arg(scoring.signedBy));
    if (scoring.id != owner.current.id)
        return isSecondOpinion(scoring);
    if (owner.isUnderReview() && !owner.needsAmending())
        return fail(
            Tr::tr("This scoring holds the review of %1, and is the physician's to sign or to return.")
                .arg(scoring.author));
    return {};
}

const ScoringInfo& scoringForPhysician(const Case& owner) {
    return owner.isUnderReview() ? owner.current : owner.result;
}

Result<> checkAwaitsPhysician(const Case& owner, const ScoringInfo& scoring) {
    if (owner.hasReplaced(scoring))
        return isReplaced(scoring);
    if (scoring.isSigned() && !scoring.isIssued)
        return isSecondOpinion(scoring);
    if (scoring.id == owner.result.id && owner.isUnderReview())
        return fail(Tr::tr("%1 is reviewing this report in scoring #%2. Sign that one.")
                        .arg(owner.current.author)
                        .arg(owner.current.id));
    if (!owner.lastLink || owner.hasOpenVersion() || scoring.id != scoringForPhysician(owner).id)
        return fail(
            Tr::tr("The scorer has not signed this scoring yet. The physician signs after the scorer."));
    if (owner.lastLink->isFinal)
        return fail(Tr::tr("The report is final. A change needs an amendment."));
    if (owner.hasChangedNaps)
        return fail(whyItNeedsAmending(owner));
    return checkCovers(owner.lastLink->covers, owner);
}

Result<std::vector<ReportLink>> linksFor(const Case& owner, const ScoringCopy& copy, ScoringId id) {
    const ScoringInfo& info = copy.content.info;
    if (copy.signatures.empty())
        return fail(Tr::tr("That scoring was signed in Nightscore 0.1. Amend it to go on from it."));
    const bool followsPreliminary =
        owner.lastLink && !owner.lastLink->isFinal && owner.lastLink->signedAt == info.signedAt;
    std::vector<ReportLink> links;
    for (const auto& [signOff, frozen] : copy.signatures) {
        const bool isFinal = signOff.role == SignerRole::physician;
        if (!isFinal && followsPreliminary)
            continue;
        if (followsPreliminary && owner.hasChangedNaps)
            return fail(whyItNeedsAmending(owner));
        ASSIGN_OR_RETURN(const Report report, reportFromFrozen(frozen.content));
        const Coverage covers{report.input.scoring.patient, report.input.scoring.start.date};
        RETURN_IF_ERROR(checkCovers(covers, owner));
        if (isFinal && links.empty() && !followsPreliminary)
            return fail(Tr::tr("That signature is on a report that this case has gone on from. Amend the "
                               "scoring to go on from it."));
        if (!followsPreliminary && report.input.amendsReportOf != owner.finalAt)
            return fail(Tr::tr("That report does not name the final report that it would replace. Amend the "
                               "scoring, with a reason."));
        links.push_back({.scoring = id,
                         .isFinal = isFinal,
                         .signedAt = signOff.madeAt,
                         .reason = followsPreliminary ? owner.lastLink->reason : info.reason,
                         .covers = covers});
    }
    return links;
}

Result<> issue(const CaseStore& store, const ScoringInfo& signedScoring) {
    ASSIGN_OR_RETURN(const Case owner, store.find(signedScoring.owner));
    ASSIGN_OR_RETURN(const ScoringCopy copy, store.signatures().copyOf(signedScoring));
    assert(copy.content.info.isSigned());
    ASSIGN_OR_RETURN(const auto links, linksFor(owner, copy, signedScoring.id));
    for (const ReportLink& link : links)
        RETURN_IF_ERROR(store.signatures().addLink(owner.key, link));
    ASSIGN_OR_RETURN(const std::vector<Case> studies, store.studiesOf(owner.patientNumber));
    RETURN_IF_ERROR(store.signatures().coverNaps(owner, recordingsOfTest(owner, copy.content.info, studies)));
    return store.scorings().makeCurrent(signedScoring);
}

Result<ScoringInfo> adoptScoring(const CaseStore& store, const ScoringInfo& which) {
    return store.database().changeAndGive<ScoringInfo>([&]() -> Result<ScoringInfo> {
        ASSIGN_OR_RETURN(const Case owner, store.find(which.owner));
        ASSIGN_OR_RETURN(const ScoringInfo now, store.scorings().infoNow(which));
        RETURN_IF_ERROR(checkIsNoSample(now));
        if (owner.hasReplaced(now))
            return isReplaced(now);
        if (!now.isSigned() || now.isIssued)
            return store.scorings().makeCurrent(now).map([&] { return now; });
        RETURN_IF_ERROR(issueSecondOpinion(store, owner, now));
        return store.find(owner.key).map(&Case::result);
    });
}

Result<ScoringInfo> beginReview(const CaseStore& store, const CaseKey& key, const QString& physician) {
    RETURN_IF_ERROR(checkIsSignersName(physician));
    return goOnFromPreliminary(store, key, [&](const Case& owner, ScoringInfo& next) -> Result<> {
        RETURN_IF_ERROR(checkAwaitsPhysician(owner, owner.result));
        next.author = physician.simplified();
        next.reviews = owner.lastLink->signedAt;
        return {};
    });
}

Result<> checkIsReturnNote(const QString& note) {
    if (note.trimmed().isEmpty())
        return fail(Tr::tr("Say in a note what the scorer should look at."), Error::Kind::usage);
    return {};
}

Result<ScoringInfo> returnToScorer(const CaseStore& store, const CaseKey& key, const QString& physician,
                                   const QString& note) {
    RETURN_IF_ERROR(checkIsSignersName(physician));
    RETURN_IF_ERROR(checkIsReturnNote(note));
    return goOnFromPreliminary(store, key, [&](const Case& owner, ScoringInfo& next) -> Result<> {
        if (!owner.lastLink || owner.lastLink->isFinal || owner.hasOpenVersion())
            return fail(Tr::tr("Only a preliminary report that awaits the physician can be returned."));
        next.author = owner.result.signedBy;
        next.returnedBy = physician.simplified();
        next.returnNote = note.trimmed();
        return {};
    });
}

void takeThePlaceOf(const ScoringContent& current, ScoringContent& next) {
    if (current.info.isSigned())
        return;
    next.info.author = authorOfEdits(current.info, next.info.author);
    next.info.reason = current.info.reason;
    next.info.reviews = current.info.reviews;
    next.info.returnedBy = current.info.returnedBy;
    next.info.returnNote = current.info.returnNote;
    next.interpretation = current.interpretation;
}

QString authorOfEdits(const ScoringInfo& scoring, const QString& user) {
    return scoring.reviews.isValid() ? scoring.author : user;
}

QString standingKeyOf(const Case& owner, const Report& result) {
    return owner.needsAmending() ? workStatusKeys[std::size_t(WorkStatus::needsAmending)]
                                 : keyOf(standingOf(result));
}

QString caveatOn(const Case& owner, const ScoringInfo& scoring) {
    if (owner.hasReplaced(scoring))
        return Tr::tr("Replaced: scoring #%1 is an earlier version. The result is #%2.")
            .arg(scoring.id)
            .arg(owner.result.id);
    if (scoring.isIssued && owner.needsAmending())
        return whyItNeedsAmending(owner);
    if (scoring.id == owner.current.id || scoring.isSample)
        return {};
    if (!scoring.isIssued)
        return Tr::tr("Scoring #%1 is a second opinion. The case goes on in #%2.")
            .arg(scoring.id)
            .arg(owner.current.id);
    return Tr::tr("Scoring #%1 is the result. The work goes on in #%2.")
        .arg(scoring.id)
        .arg(owner.current.id);
}

} // namespace nightscore
