#pragma once

#include "core/base/jobs/job.h"
#include "core/desk/study.h"
#include "core/night/detection/evidence.h"

namespace nightscore {

/// The open night's evidence. It is gathered when first asked for, and again once the limits or the marked
/// artefacts have changed.
class KeptEvidence : public QObject {
    Q_OBJECT

public:
    KeptEvidence(const Study& study, EvidenceScope scope) : study_(study), scope_(scope) {}

    /// Empty until `ready`.
    const std::optional<Result<NightEvidence>>& get();

signals:
    void ready();

private:
    struct Grounds {
        RuleLimits limits;
        Events artefacts;
        std::int64_t epochs = 0;

        bool operator==(const Grounds&) const = default;
    };

    const Study& study_;
    EvidenceScope scope_;
    std::optional<Grounds> gatheredOn_;
    std::optional<Result<NightEvidence>> evidence_;
    Job job_;
};

} // namespace nightscore
