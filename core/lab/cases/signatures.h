#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/database.h"

namespace nightscore {

class CaseStore;

/// A store's signatures, and the reports that they freeze.
class SignatureTable {
public:
    explicit SignatureTable(const CaseStore& store);

    /// A conflict once the physician has signed.
    Result<> setInterpretation(const ScoringInfo& which, const QString& text) const;
    /// The scorer's signature locks the scoring, and the physician's follows it. Neither can be replaced.
    Result<> sign(const ScoringInfo& base, const SignOff& signOff, const FrozenReport& report) const;
    /// Locks a physician's review, which bears the signature of the scorer whose report it goes on from.
    Result<> lockReview(const ScoringInfo& base, const SignOff& scorers) const;
    /// That of the last signature. Empty where there is none, or only one of version 0.1.
    Result<std::optional<FrozenReport>> frozenReport(const ScoringInfo& which) const;

    /// For moving scorings between databases. A copy keeps its dates and signatures, and becomes neither the
    /// current scoring nor the result.
    Result<ScoringCopy> copyOf(const ScoringInfo& which) const;
    Result<ScoringInfo> addCopy(const CaseKey& key, const ScoringCopy& copy) const;
    /// Gives the scoring those of the copy's signatures whose roles it has none of.
    Result<> addSignatures(const ScoringInfo& which, const ScoringCopy& copy) const;

    Result<std::vector<ReportLink>> chainOf(const CaseKey& key) const;
    /// The only way by which a case gets another result. The schema refuses a link that is out of order.
    Result<> addLink(const CaseKey& key, const ReportLink& link) const;
    /// Notes the state of the other recordings whose naps the case's last report counts.
    Result<> coverNaps(const Case& owner, const std::vector<Case>& recordingsOfTest) const;
    /// The case whose last report counts that one's naps, or 0.
    Result<CaseId> testCovering(const Case& member) const;

private:
    Result<> insertSignature(ScoringId id, const StoredSignature& signature) const;

    const CaseStore& store_;
    const Database& database_;
};

} // namespace nightscore
