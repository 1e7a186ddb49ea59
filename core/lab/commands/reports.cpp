#include "core/lab/commands/reports.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/cached.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/related.h"
#include "core/night/report/report_json.h"
#include "core/night/report/report_storage.h"
#include "core/staging/inspect/traces.h"

namespace nightscore {
namespace {

Result<ReportSignals> signalsOf(const Cache& cache, const Case& owner, const ScoringOptions& options,
                                const Progress& progress) {
    ASSIGN_OR_RETURN(const auto recording, recordingOf(owner, {progress.stop}));
    ReportSignals measured;
    ASSIGN_OR_RETURN(measured.trends, NightTrends::readWithHeartRate(*recording, progress));
    ASSIGN_OR_RETURN(measured.pages,
                     readSignalPages(*recording, options.printedEpochs, options.studyType, progress));
    if (!options.reportsBeta || !infoOf(options.studyType).countsOverSleep())
        return measured;
    if (const auto spectra = cachedSpectra(cache, *recording, AnalysisChoices::of(owner), progress))
        measured.beta = {.lead = spectra->lead, .values = betaOf(*spectra)};
    else
        progress.note(Tr::tr("β is left out. %1").arg(spectra.error().message));
    return measured;
}

/// Putting another scoring, or an earlier state, in the place of the scorer's counts as one.
std::int64_t changesInReview(const ScoringContent& review, const ScoringInfo& scorers) {
    const auto edits = std::ranges::count_if(
        review.log, [&](const LogEntry& entry) { return entry.madeAt > scorers.signedAt; });
    const bool isAnother =
        review.info.source != scorers.source || review.info.revision - edits != scorers.revision;
    return edits + (isAnother ? 1 : 0);
}

} // namespace

Json IssuedReport::json() const {
    return frozen ? Json::parse(frozen->json.toStdString()) : jsonOf(report);
}

Result<QByteArray> IssuedReport::pdf(const PdfMaker& make) const {
    return frozen ? frozen->pdf : make(report);
}

Result<ReportSignals> readReportSignals(const CaseStore& store, const Case& owner,
                                        const ScoringOptions& options, const Progress& progress) {
    auto measured = signalsOf(Cache(store.database().path()), owner, options, progress);
    RETURN_IF_ERROR(progress.check());
    if (!measured)
        progress.note(Tr::tr("What needs the signals is left out. %1").arg(measured.error().message));
    ReportSignals all = std::move(measured).value_or(ReportSignals());
    ASSIGN_OR_RETURN(all.related, readRelatedStudies(store, owner, options));
    return all;
}

QString scorersOf(const ScoringContent& content) {
    // Whoever merely opened the case first has scored nothing.
    QStringList scorers{content.info.source};
    for (const LogEntry& entry : content.log)
        if (!scorers.contains(entry.author))
            scorers += entry.author;
    scorers.removeAll({});
    scorers.removeAll(programAsAuthor);
    return scorers.join(", ");
}

ReportInput reportInputOf(const Case& owner, const StoredScoring& stored, ReportSignals measured,
                          const Letterhead& letterhead) {

    const QString& reason = stored.info.reason;
    // Only a signature of 0.1 has its report made again, and its reason was that of an amendment.
    const bool amends = stored.info.isSigned() || owner.finalAt.isValid();
    const bool isReview =
        owner.isUnderReview() && stored.info.id == owner.current.id && stored.info.reviews.isValid();
    return {.scoring = stored.document(owner),
            .options = stored.scoring.options,
            .trends = std::move(measured.trends),
            .details = owner.record().details,
            .letterhead = letterhead,
            .source = ReportSource::storedCase,
            .scorer = scorersOf(stored),
            .amendmentReason = amends ? reason : QString(),
            .synthetic = owner.synthetic,
            .followedEpochs = stored.followedEpochs(),
            .beta = std::move(measured.beta),
            .signalPages = std::move(measured.pages),
            .related = std::move(measured.related),
            .amendsReportOf = stored.info.isSigned() ? QDateTime() : owner.finalAt,
            .correctionReason = !amends && owner.lastLink ? reason : QString(),
            .physiciansChanges = isReview ? changesInReview(stored, owner.result) : 0,
            .reviewer = isReview ? stored.info.author : QString(),
            .mayBeAnotherPatient = owner.mayBeAnotherPatient && !stored.info.isSigned()};
}

Result<IssuedReport> signedReportOf(const CaseStore& store, const Case& owner, const StoredScoring& stored) {
    ASSIGN_OR_RETURN(const std::optional<FrozenReport> frozen, store.signatures().frozenReport(stored.info));
    if (frozen) {
        ASSIGN_OR_RETURN(Report report,
                         reportFromFrozen(frozen->content).map_error(naming(store.database().path())));
        return IssuedReport{std::move(report), frozen};
    }
    ReportInput input = reportInputOf(owner, stored, {}, {});
    input.source = ReportSource::signedInFirstRelease;
    // The record can only have been corrected since.
    input.scoring.patient = owner.headerPatient;
    input.details = {};
    Report report = Report::of(std::move(input));
    report.signOffs = {
        {.role = SignerRole::scorer, .name = stored.info.signedBy, .madeAt = stored.info.signedAt}};
    return IssuedReport{.report = std::move(report)};
}

Result<IssuedReport> reportOf(const CaseStore& store, const Case& owner, const StoredScoring& stored,
                              const Letterhead& letterhead, const Progress& progress) {
    if (stored.signedReport)
        return *stored.signedReport;
    ASSIGN_OR_RETURN(ReportSignals measured,
                     readReportSignals(store, owner, stored.scoring.options, progress));
    return IssuedReport{.report = Report::of(reportInputOf(owner, stored, std::move(measured), letterhead))};
}

Result<QByteArray> parameterTable(const CaseStore& store, const std::vector<Case>& cases, bool anonymous,
                                  const Progress& progress) {
    const std::vector<Figure> columns = Report::of({}).flatFigures();
    QStringList headings{"case",      "patient_id", "patient_name", "date",
                         "recording", "scorer",     "status",       "unreviewed_epochs"};
    for (const Figure& column : columns)
        headings += column.key;
    constexpr auto ofOtherTypes =
        std::to_array<FigureKey>({"rei", "monitoring_min", "mean_sleep_latency_min", "soremps"});
    headings << "hypopnea_rule" << "study_type";
    std::ranges::transform(ofOtherTypes, std::back_inserter(headings), &FigureKey::text);
    headings << "standing" << "figures_of" << "open_points";
    std::ranges::transform(laterColumns, std::back_inserter(headings), &FigureKey::text);
    TableWriter table(headings);
    for (const Case& listed : cases) {
        ASSIGN_OR_RETURN(const Case owner, store.find(listed.key));
        ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(store, owner, owner.result));
        ASSIGN_OR_RETURN(
            const IssuedReport issued,
            reportOf(store, owner, stored, {}, {.stop = progress.stop, .onNote = progress.onNote}));
        const Report& report = issued.report;
        QStringList cells{QString::number(owner.id)};
        for (const QString& detail :
             {owner.patient.id, owner.patient.name, owner.knownStart().date.toString(Qt::ISODate), owner.path,
              report.input.scorer})
            cells += anonymous ? QString() : asTextCell(detail);
        cells << keyOf(owner.result.status())
              << QString::number(report.input.scoring.provenance.unreviewed.size());
        std::map<QString, std::optional<double>> values;
        for (const Figure& figure : report.flatFigures())
            values[figure.key] = figure.value;
        for (const Figure& column : columns)
            cells += formatNumber(values[column.key].value_or(NAN));
        cells += report.hypopneaRule == HypopneaRule::asScored ? "as scored"
                                                               : QString::number(int(report.hypopneaRule));
        cells += report.type().key;
        for (const FigureKey key : ofOtherTypes)
            cells += formatNumber(report.figure(key).value.value_or(NAN));
        cells << standingKeyOf(owner, report) << keyOf(report.leadingPart)
              << QString::number(report.concerns().size());
        for (const FigureKey key : laterColumns)
            cells += formatNumber(report.figure(key).value.value_or(NAN));
        table.addRow(cells);
        progress.report(double(&listed - cases.data() + 1) / double(cases.size()));
    }
    return table.bytes();
}

} // namespace nightscore
