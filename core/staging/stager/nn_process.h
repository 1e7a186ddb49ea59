#pragma once

#include "core/base/common/progress.h"
#include "core/base/system/child_process.h"
#include "core/staging/model/bundle.h"

#include <mutex>

namespace nightscore {

/// The helper process that runs LibTorch. It is started when first needed, and again after it has died.
/// Any thread may ask; requests take turns.
class NnProcess {
public:
    /// Says what needs it, where it is not installed.
    static Result<> checkIsInstalled();

    /// Lets LibTorch load while the caller computes features. A failure shows at the first request.
    void warmUp();

    /// `device` is auto, cpu or cuda. The answer has been checked to fit the request.
    Result<model::Bundle> ask(model::Bundle request, const QString& device, const Progress& progress);

private:
    Result<> start();
    Result<model::Bundle> receive(const Progress& progress);
    /// Passes on news of progress meanwhile.
    Result<model::Bundle> awaitAnswer(const Progress& progress);
    /// Both end the helper, since what is left in the pipe cannot be trusted.
    tl::unexpected<Error> giveUpOnSilence(const Progress& progress);
    tl::unexpected<Error> giveUpOnFlaw(const std::string& part);

    std::mutex mutex_;
    os::ChildProcess process_;
};

/// Why `auto` chose the CPU for this answer, in the user's language. Empty if it did not.
QString fallbackReasonIn(const model::Bundle& answer);

} // namespace nightscore
