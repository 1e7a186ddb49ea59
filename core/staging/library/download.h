#pragma once

#include "core/base/common/progress.h"

#include <QByteArray>

namespace nightscore {

/// Says what to do instead, in a build without Qt Network.
Result<> checkCanDownload();

/// The only place where the program uses the network. It gives up on more than `mostBytes`, and on half a
/// minute of silence.
Result<QByteArray> download(const QString& address, std::int64_t mostBytes, const Progress& progress);

} // namespace nightscore
