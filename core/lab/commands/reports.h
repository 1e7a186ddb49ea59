#pragma once

#include "core/lab/commands/scorings.h"
#include "core/night/report/report.h"

namespace nightscore {

/// Drawing needs fonts, so whoever has them brings this.
using PdfMaker = std::function<Result<QByteArray>(const Report&)>;

/// A report, with the files that its signature froze if it has one.
struct IssuedReport {
    Report report;
    std::optional<FrozenReport> frozen;

    Json json() const;
    Result<QByteArray> pdf(const PdfMaker& make) const;
    IssuedReport anonymous() const { return {.report = report.anonymous()}; }
};

/// What a scoring's report takes from the recording, and from the patient's other studies.
struct ReportSignals {
    NightTrends trends;
    std::optional<BetaTrace> beta;
    std::vector<SignalPage> pages;
    RelatedStudies related;
};

/// By the case's own leads and the scoring's own options. If the recording is out of reach, a note says why,
/// and they are empty.
Result<ReportSignals> readReportSignals(const CaseStore& store, const Case& owner,
                                        const ScoringOptions& options, const Progress& progress = {});
/// Those who have worked on it, and the file that it came from.
QString scorersOf(const ScoringContent& content);

/// The one place where a case's report is put together. Of the preferences it takes the letterhead alone.
ReportInput reportInputOf(const Case& owner, const StoredScoring& stored, ReportSignals measured,
                          const Letterhead& letterhead);
/// As it was frozen or, for a signature of 0.1, from the stored scoring alone.
Result<IssuedReport> signedReportOf(const CaseStore& store, const Case& owner, const StoredScoring& stored);
/// The signed report, or else a draft.
Result<IssuedReport> reportOf(const CaseStore& store, const Case& owner, const StoredScoring& stored,
                              const Letterhead& letterhead, const Progress& progress = {});

/// CSV, with a row for each case's result.
Result<QByteArray> parameterTable(const CaseStore& store, const std::vector<Case>& cases, bool anonymous,
                                  const Progress& progress = {});

} // namespace nightscore
