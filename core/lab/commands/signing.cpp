#include "core/lab/commands/signing.h"

#include "core/lab/commands/life.h"
#include "core/lab/commands/samples.h"
#include "core/night/report/report_json.h"
#include "core/night/report/report_storage.h"
#include "core/night/scoring/edits.h"

namespace nightscore {
namespace {

SignOff signOffFor(const CaseStore& store, const SigningRequest& request) {
    const QDateTime now = QDateTime::currentDateTime();
    return {.role = request.role,
            .name = request.name.simplified(),
            .account = store.account().name,
            .madeAt = now.toOffsetFromUtc(now.offsetFromUtc())};
}

Result<FrozenReport> freeze(const Report& report, const PdfMaker& makePdf) {
    ASSIGN_OR_RETURN(const QByteArray pdf, makePdf(report));
    return FrozenReport{.json = jsonText(jsonOf(report)), .content = frozenBytesOf(report), .pdf = pdf};
}

Result<> checkConcerns(const Report& report, const SigningRequest& request) {
    QStringList unseen;
    for (const Remark& concern : report.concerns())
        if (!request.acceptsAnyConcern && !request.acceptedConcerns.contains(concern.text))
            unseen += concern.text;
    if (!unseen.isEmpty())
        return fail(Tr::tr("Nothing was signed, because of these findings:") + "\n- " + unseen.join("\n- "),
                    Error::Kind::misfit);
    return {};
}

/// A report that is about to be signed, with the edit that closes its scoring.
struct Closing {
    ScoringInfo base;
    StoredScoring stored;
    LogEntry entry;
    Report report;
};

Result<Closing> closingOf(const CaseStore& store, const Case& owner, StoredScoring stored,
                          const SigningRequest& request, const Progress& progress) {
    const ScoringInfo base = stored.info;
    if (request.learned)
        stored.learned = *request.learned;
    const LogEntry entry{request.name.simplified(), QDateTime::currentDateTime(),
                         closingEdit(stored, request.sight)};
    entry.edit.applyTo(stored.scoring);
    ASSIGN_OR_RETURN(ReportSignals measured,
                     readReportSignals(store, owner, stored.scoring.options, progress));
    Report report = Report::of(reportInputOf(owner, stored, std::move(measured), request.letterhead));
    return Closing{base, std::move(stored), entry, std::move(report)};
}

Result<> storeClosing(const CaseStore& store, Closing& closing) {
    RETURN_IF_ERROR(store.scorings().setLearned(closing.base, closing.stored.learned));
    if (!closing.entry.edit.isEmpty()) {
        RETURN_IF_ERROR(store.scorings().commit(closing.base, closing.entry));
        closing.stored.append(closing.entry);
    }
    return {};
}

/// What the physician has typed outlives a report that never became final.
Result<> carryInterpretation(const CaseStore& store, const Case& owner, const StoredScoring& stored) {
    if (!owner.lastLink || owner.lastLink->isFinal || !stored.interpretation.isEmpty())
        return {};
    ASSIGN_OR_RETURN(const ScoringContent before, store.scorings().load(owner.result));
    return store.signatures().setInterpretation(stored.info, before.interpretation);
}

Result<> signAsScorer(const CaseStore& store, const Case& owner, StoredScoring stored,
                      const SigningRequest& request, const Progress& progress) {
    RETURN_IF_ERROR(checkAwaitsScorer(owner, stored.info));
    if (needsReason(owner, stored.info) && request.reason.trimmed().isEmpty())
        return fail(Tr::tr("This would replace a final report, which needs a reason."),
                    Error::Kind::needsReason);
    if (!request.reason.trimmed().isEmpty())
        stored.info.reason = request.reason.trimmed();
    stored.info.reviews = {};
    ASSIGN_OR_RETURN(Closing closing, closingOf(store, owner, std::move(stored), request, progress));
    RETURN_IF_ERROR(checkConcerns(closing.report, request));
    closing.report.signOffs = {signOffFor(store, request)};
    ASSIGN_OR_RETURN(const FrozenReport frozen, freeze(closing.report, request.makePdf));
    RETURN_IF_ERROR(progress.check());

    return store.database().transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const Case now, store.find(owner.key));
        RETURN_IF_ERROR(checkAwaitsScorer(now, closing.base));
        RETURN_IF_ERROR(store.scorings().setReason(closing.base, closing.base.reason));
        RETURN_IF_ERROR(carryInterpretation(store, now, closing.stored));
        RETURN_IF_ERROR(storeClosing(store, closing));
        RETURN_IF_ERROR(store.signatures().sign(closing.stored.info, closing.report.signOffs.back(), frozen));
        return issue(store, closing.stored.info);
    });
}

/// The scorer has answered for the points that were open in their report.
Result<Closing> closingOfReview(const CaseStore& store, const Case& owner, StoredScoring review,
                                SigningRequest request, const Progress& progress) {
    ASSIGN_OR_RETURN(const StoredScoring preliminary, loadScoring(store, owner, owner.result));
    const Report& scorers = preliminary.signedReport->report;
    ASSIGN_OR_RETURN(Closing closing, closingOf(store, owner, std::move(review), request, progress));
    std::ranges::transform(scorers.concerns(), std::back_inserter(request.acceptedConcerns), &Remark::text);
    RETURN_IF_ERROR(checkConcerns(closing.report, request));
    closing.report.signOffs = scorers.signOffs;
    return closing;
}

Result<Closing> closingAsSigned(const StoredScoring& stored) {
    return Closing{.base = stored.info, .stored = stored, .report = stored.signedReport->report};
}

Result<> signAsPhysician(const CaseStore& store, const Case& owner, const StoredScoring& stored,
                         const SigningRequest& request, const Progress& progress) {
    RETURN_IF_ERROR(store.checkIsPhysician());
    RETURN_IF_ERROR(checkAwaitsPhysician(owner, stored.info));
    const bool isReview = owner.isUnderReview();
    ASSIGN_OR_RETURN(Closing closing, isReview ? closingOfReview(store, owner, stored, request, progress)
                                               : closingAsSigned(stored));
    Report& report = closing.report;
    report.interpretation = request.interpretation.value_or(stored.interpretation).trimmed();
    report.signOffs.push_back(signOffFor(store, request));
    ASSIGN_OR_RETURN(const FrozenReport frozen, freeze(report, request.makePdf));
    RETURN_IF_ERROR(progress.check());

    return store.database().transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const Case now, store.find(owner.key));
        RETURN_IF_ERROR(checkAwaitsPhysician(now, closing.base));
        if (isReview) {
            RETURN_IF_ERROR(storeClosing(store, closing));
            RETURN_IF_ERROR(store.signatures().lockReview(closing.stored.info, report.signOffs.front()));
        }
        ASSIGN_OR_RETURN(const ScoringInfo locked, store.scorings().infoNow(closing.base));
        RETURN_IF_ERROR(store.signatures().setInterpretation(locked, report.interpretation));
        RETURN_IF_ERROR(store.signatures().sign(locked, report.signOffs.back(), frozen));
        return issue(store, locked);
    });
}

} // namespace

Edit closingEdit(const StoredScoring& stored, Sight sight) {
    const Scoring& scoring = stored.scoring;
    if (sight == Sight::withProposals)
        return acceptRestEdit(scoring, stored.proposedStages());
    Edit edit{Edit::Action::label};
    for (const Epoch epoch : scoring.unreviewed(stored.proposedStages()))
        edit.setLabel(scoring, epoch, {Stage::unscored, Origin::reviewed});
    for (const auto& [id, event] : scoring.events)
        if (!event.isConfirmed())
            edit.removeEvent(scoring, id);
    return edit;
}

Result<> checkIsSignersName(const QString& name) {
    if (name.trimmed().isEmpty())
        return fail(Tr::tr("A signature needs a name."), Error::Kind::usage);
    return {};
}

Result<> signScoring(const CaseStore& store, const ScoringInfo& state, const SigningRequest& request,
                     const Progress& progress) {
    RETURN_IF_ERROR(checkIsSignersName(request.name));
    ASSIGN_OR_RETURN(const Case owner, store.find(state.owner));
    ASSIGN_OR_RETURN(StoredScoring stored, loadScoring(store, owner, state));
    RETURN_IF_ERROR(checkIsNoSample(stored.info));
    if (stored.info.revision != state.revision || stored.info.changedAt != state.changedAt ||
        (!state.isSigned() && stored.info.model != state.model))
        return fail(Tr::tr("Scoring %1 has been signed, or changed by another program.").arg(state.id),
                    Error::Kind::conflict);
    if (request.role == SignerRole::physician)
        return signAsPhysician(store, owner, stored, request, progress);
    return signAsScorer(store, owner, std::move(stored), request, progress);
}

} // namespace nightscore
