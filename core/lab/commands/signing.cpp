#include "core/lab/commands/signing.h"

#include "core/lab/commands/samples.h"
#include "core/night/report/report_json.h"
#include "core/night/report/report_storage.h"
#include "core/night/scoring/edits.h"

namespace nightscore {
namespace {

SignOff signOffFor(const SigningRequest& request) {
    const QDateTime now = QDateTime::currentDateTime();
    return {.role = request.role,
            .name = request.name.simplified(),
            .account = systemUserName(),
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

Result<> signAsScorer(const CaseStore& store, const Case& owner, StoredScoring stored,
                      const SigningRequest& request, const Progress& progress) {
    if (stored.info.isSigned())
        return fail(Tr::tr("%1 has signed this scoring already. A change needs an amendment.")
                        .arg(stored.info.signedBy));
    const ScoringInfo base = stored.info;
    if (request.learned)
        stored.learned = *request.learned;
    const LogEntry closing{request.name.simplified(), QDateTime::currentDateTime(),
                           closingEdit(stored, request.sight)};
    closing.edit.applyTo(stored.scoring);

    ASSIGN_OR_RETURN(ReportSignals measured,
                     readReportSignals(store, owner, stored.scoring.options, progress));
    Report report = Report::of(reportInputOf(owner, stored, std::move(measured), request.letterhead));
    RETURN_IF_ERROR(checkConcerns(report, request));
    report.signOffs = {signOffFor(request)};
    ASSIGN_OR_RETURN(const FrozenReport frozen, freeze(report, request.makePdf));
    RETURN_IF_ERROR(progress.check());

    return store.database().transaction([&]() -> Result<> {
        RETURN_IF_ERROR(store.scorings().setLearned(base, stored.learned));
        if (!closing.edit.isEmpty()) {
            RETURN_IF_ERROR(store.scorings().commit(base, closing));
            stored.append(closing);
        }
        return store.signatures().sign(stored.info, report.signOffs.back(), frozen);
    });
}

Result<> signAsPhysician(const CaseStore& store, const Case& owner, const StoredScoring& stored,
                         const SigningRequest& request) {
    if (!stored.signedReport)
        return fail(
            Tr::tr("The scorer has not signed this scoring yet. The physician signs after the scorer."));
    Report report = stored.signedReport->report;
    if (!request.acceptsAnyConcern)
        RETURN_IF_ERROR(checkNamesThePatient(report, owner.patient));
    report.interpretation = request.interpretation.value_or(stored.interpretation).trimmed();
    report.signOffs.push_back(signOffFor(request));
    ASSIGN_OR_RETURN(const FrozenReport frozen, freeze(report, request.makePdf));
    return store.database().transaction([&]() -> Result<> {
        RETURN_IF_ERROR(store.signatures().setInterpretation(stored.info, report.interpretation));
        return store.signatures().sign(stored.info, report.signOffs.back(), frozen);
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

Result<> checkNamesThePatient(const Report& signedReport, const Patient& now) {
    for (const RecordField& field : recordFields()) {
        const QString printed = field.textIn({.patient = signedReport.input.scoring.patient});
        if (field.isOfPatient() && !printed.isEmpty() && printed != field.textIn({.patient = now}))
            return fail(Tr::tr("The patient's record was corrected after the scorer signed (%1). Amend the "
                               "scoring first, so that the report names the right patient.")
                            .arg(Tr::tr(field.title)),
                        Error::Kind::misfit);
    }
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
        return signAsPhysician(store, owner, stored, request);
    return signAsScorer(store, owner, std::move(stored), request, progress);
}

} // namespace nightscore
