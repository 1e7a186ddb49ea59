#pragma once

#include "core/base/progress.h"
#include "core/system/child_process.h"
#include "core/wire/bundle.h"

#include <mutex>

namespace nightscore {

/// The helper process that runs LibTorch. It is started when first needed, and again after it has died.
/// Any thread may ask; requests take turns.
class NnProcess {
public:
    /// Lets LibTorch load while the caller computes features. A failure shows at the first request.
    void warmUp();

    /// `device` is auto, cpu or cuda.
    Result<wire::Bundle> ask(wire::Bundle request, const QString& device, const Progress& progress);

private:
    Result<> start();

    std::mutex mutex_;
    os::ChildProcess process_;
};

/// Why `auto` chose the CPU for this answer, in the user's language. Empty if it did not.
QString fallbackReasonIn(const wire::Bundle& answer);

} // namespace nightscore
