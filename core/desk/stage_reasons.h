#pragma once

#include "core/desk/analysis.h"
#include "core/desk/kept_evidence.h"
#include "core/staging/inspect/signs.h"

namespace nightscore {

/// Why the cursor's epoch has its proposed stage. Nothing is computed until it is asked for, and `changed`
/// tells when more has come.
class StageReasons : public QObject {
    Q_OBJECT

public:
    StageReasons(Study& study, Analysis& analysis);

    /// `?` without a proposal.
    Stage stage() const;
    /// The error of these two says why there is nothing, or nothing yet.
    Result<std::vector<Sign>> signs();
    Result<Explanation> explanation();

signals:
    void changed();

private:
    void explain();

    Study& study_;
    Analysis& analysis_;
    KeptEvidence evidence_{study_, EvidenceScope::everything};
    /// The run that the explainer is of, or is being made for.
    std::shared_ptr<const Staging> run_;
    Result<std::shared_ptr<const Explainer>> explainer_;
    std::pair<Epoch, Stage> asked_;
    std::optional<Result<Explanation>> explanation_;
    Job modelJob_;
};

} // namespace nightscore
