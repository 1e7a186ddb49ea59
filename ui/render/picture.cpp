#include "ui/render/picture.h"

#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/night/recording/edf_writer.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImage>
#include <QPdfWriter>

#ifdef QT_SVG_LIB
#include "ui/render/theme.h"

#include <QSvgGenerator>
#endif

namespace nightscore {

bool isPictureName(const QString& path) {
    return QStringList{"png", "svg", "pdf"}.contains(QFileInfo(path).suffix().toLower());
}

Result<> checkWritesSvg() {
#ifdef QT_SVG_LIB
    return {};
#else
    return fail(Tr::tr("This build has no Qt SVG, so it saves pictures as PNG and PDF only."));
#endif
}

QFont pictureFont(int pixels) {
    QFont font = inOurTypeface(QGuiApplication::font());
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Without ligatures, a search of the PDF finds "efficiency".
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

Result<> savePicture(const QString& path, QSize size, const Painting& paint, int dotsPerInch) {
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setFont(pictureFont(12));
        painter.fillRect(QRect({}, size), Qt::white);
        paint(painter, QRectF({}, size));
    };
    if (!isPictureName(path))
        return fail(Tr::tr("%1: a picture's name must end in .png, .svg or .pdf").arg(path),
                    Error::Kind::usage);
    RETURN_IF_ERROR(checkIsNoRecording(path));

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (path.endsWith("png", Qt::CaseInsensitive)) {
        const double ratio = dotsPerInch / 96.0;
        QImage image(ratio * size, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setDevicePixelRatio(ratio);
        paintOn(image);
        const int dotsPerMetre = qRound(dotsPerInch / 0.0254);
        image.setDotsPerMeterX(dotsPerMetre);
        image.setDotsPerMeterY(dotsPerMetre);
        image.save(&buffer, "png");
    } else if (path.endsWith("svg", Qt::CaseInsensitive)) {
        RETURN_IF_ERROR(checkWritesSvg().map_error(naming(path)));
#ifdef QT_SVG_LIB
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintOn(svg);
#endif
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(96);
        pdf.setPageLayout({QPageSize(QSizeF(size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        paintOn(pdf);
    }
    return writeAtomically(path, buffer.data());
}

} // namespace nightscore
