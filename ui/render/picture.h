#pragma once

#include "core/base/common/result.h"

#include <QPainter>

#include <functional>

namespace nightscore {

using Painting = std::function<void(QPainter&, const QRectF&)>;

/// As PNG, SVG or PDF, by the name's extension, and whole or not at all. `size` has 96 pixels to the inch.
Result<> savePicture(const QString& path, QSize size, const Painting& paint, int dotsPerInch = 192);
bool isPictureName(const QString& path);
/// An error in a build that lacks Qt SVG.
Result<> checkWritesSvg();

/// The program's font at a size in pixels, so that a picture is laid out alike on every device.
QFont pictureFont(int pixels);

} // namespace nightscore
