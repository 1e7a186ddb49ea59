#pragma once

#include "core/base/common/result.h"

#include <QStringList>

namespace nightscore {

/// Files that seem to be one night, by their headers and names.
struct SplitNight {
    /// In the order of time, or of their names where each holds other channels.
    QStringList files;
    /// What their names share, or else their folder's name.
    QString name;
    /// Enough to join them unasked. Else a person decides.
    bool isCertain = false;
    /// A recording beside them that holds all of it already.
    QString joinedAs;

    /// Names the files, and says how to join them.
    QString advice() const;
};

/// Only files in one folder are put together, and never two that `join` would refuse for their times or
/// patients.
std::vector<SplitNight> splitNightsAmong(const QStringList& recordings);

/// The night that this file is a piece of, among the recordings beside it.
std::optional<SplitNight> splitNightAround(const QString& path);

} // namespace nightscore
