#pragma once

#include "core/base/jobs/job.h"
#include "core/lab/commands/signing.h"

namespace nightscore {

class Study;

/// Signs the state of the scoring that is on screen, and opens what was signed.
class SigningDesk {
public:
    explicit SigningDesk(Study& study) : study_(study) {}

    void sign(SigningRequest request);
    Job& job() { return job_; }

private:
    void start(const ScoringInfo& state, const SigningRequest& request);

    Study& study_;
    Job job_;
};

} // namespace nightscore
