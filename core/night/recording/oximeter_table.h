#pragma once

#include "core/base/common/result.h"

#include <QStringList>

/// The tables that ring and wrist oximeters export: a row for each reading.
namespace nightscore {

/// Whether a file's first bytes have headings for the time, the saturation and the pulse, and none for stages
/// or events.
bool startsLikeOximeterTable(QByteArrayView bytes);
bool isOximeterTable(const QString& path);

/// The table as an EDF file of one sample a second. A reading holds until the next; where there is none, or
/// an impossible one such as 255, the sample is 0, as oximeters write for invalid. Errors do not name the
/// file.
Result<QByteArray> edfOfOximeterTable(const QString& path, QStringList& warnings);

} // namespace nightscore
