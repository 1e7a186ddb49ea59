#pragma once

#include "core/base/common/result.h"

#include <QByteArray>

/// Where bytes become text. The format or the user names the encoding, and an empty name means UTF-8.
namespace nightscore {

/// Any bytes fit it.
inline constexpr QLatin1String latin1Encoding("ISO-8859-1");
inline constexpr QLatin1String westernWindowsEncoding("windows-1252");

/// Refuses bytes that do not fit `encoding`, unless the format allows a `second` one that they fit.
Result<QString> decodeText(QByteArrayView bytes, const QString& encoding = {}, const QString& second = {});

/// The same for a whole file, whose byte-order mark goes before `encoding`. Each line ends with a line feed.
Result<QString> textOfFile(const QByteArray& bytes, const QString& encoding = {}, const QString& second = {});

/// Reads the file too, and names it in an error.
Result<QString> readText(const QString& path, const QString& encoding = {}, const QString& second = {});

} // namespace nightscore
