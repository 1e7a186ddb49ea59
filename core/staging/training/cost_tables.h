#pragma once

#include "core/base/common/progress.h"

namespace nightscore {

/// An experiment that trains nothing: it times the shipped models on made-up rows.
struct CostTable {
    const char* name;
    /// As CSV.
    Result<QByteArray> (*measure)(const Progress&);
};

std::span<const CostTable> costTables();

} // namespace nightscore
