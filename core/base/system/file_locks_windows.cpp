#include "core/base/system/file_locks.h"

namespace nightscore::os {

std::vector<SystemCall> lockKeepingCalls() {
    return {};
}

} // namespace nightscore::os
