#pragma once

#include "core/lab/commands/scorings.h"
#include "core/night/report/figure.h"
#include "core/night/scoring/reliability.h"

/// Scorer reliability. A sample is a scoring of its case that is never the case's current one.
namespace nightscore {

struct SampleRequest {
    QStringList scorers;
    /// Empty for the stretch with the most changes of stage.
    std::optional<Epoch> first;
    std::int64_t epochs = usualSampleEpochs;
};

/// Gives each scorer an empty scoring of the same epochs, under the reference's rules.
Result<std::vector<ScoringInfo>> assignSamples(const CaseStore& store, const ScoringInfo& reference,
                                               const SampleRequest& request);

struct AssignedSample {
    Case owner;
    ScoringInfo info;
    ReliabilitySample sample;
    /// Empty until it is handed in.
    std::optional<SampleAgreement> agreement;
};

Result<std::vector<AssignedSample>> listSamples(const CaseStore& store);

/// A table for each scorer, with a row for each quarter in which they handed in samples.
std::vector<FigureTable> reliabilityRecords(const std::vector<AssignedSample>& samples);

/// A sample of this case that the scorer has yet to hand in, so that they do not see the reference; or else
/// the current scoring.
Result<ScoringInfo> scoringToOpen(const CaseStore& store, const Case& owner, const QString& scorer);

/// Until it is handed in, a sample is for its own scorer alone.
Result<> checkMayOpenSample(const ReliabilitySample& sample, const QString& scorer);

/// Whether the scoring holds nothing of another person's, nor of a file's.
bool isOwnWork(const ScoringContent& content, const QString& scorer);

bool isSameName(const QString& a, const QString& b);

Result<> checkIsNoSample(const ScoringInfo& info);

} // namespace nightscore
