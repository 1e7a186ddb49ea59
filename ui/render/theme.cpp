#include "ui/render/theme.h"

#include "core/base/common/files.h"

#include <QFontDatabase>
#include <QPalette>

namespace nightscore {

Theme Theme::light() {
    return {.isDark = false,
            .paper = Qt::white,
            .ink = QColor(0x1b2028),
            .muted = QColor(0x59626f),
            .grid = QColor(0xdfe3e8),
            .shade = QColor(0xf3f5f8),
            .accent = QColor(0x155fc4),
            .warning = QColor(0xa83c08),
            .success = QColor(0x146c3a),
            .danger = QColor(0xb3261e),
            .surface = QColor(0xf7f8fa),
            .outline = QColor(0xbcc4cf)};
}

Theme Theme::dark() {
    return {.isDark = true,
            .paper = QColor(0x15181d),
            .ink = QColor(0xe3e7ec),
            .muted = QColor(0xa3acb8),
            .grid = QColor(0x30363f),
            .shade = QColor(0x1e232a),
            .accent = QColor(0x7cb9ff),
            .warning = QColor(0xffa463),
            .success = QColor(0x6fd49a),
            .danger = QColor(0xff9a90),
            .surface = QColor(0x1d2229),
            .outline = QColor(0x4d5663)};
}

Theme Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128 ? dark() : light();
}

QColor Theme::colourOf(Role role) const {
    const auto either = [this](QRgb onLight, QRgb onDark) { return QColor(isDark ? onDark : onLight); };
    switch (role) {
    case Role::eog: return either(0x14599c, 0x7fbcf5);
    case Role::chin:
    case Role::leg: return either(0x0b6b4f, 0x62cfa9);
    case Role::ecg:
    case Role::spo2: return either(0xa8321a, 0xf59a7f);
    case Role::nasalPressure:
    case Role::thermalFlow:
    case Role::papFlow: return either(0x14599c, 0x7fbcf5);
    case Role::effort: return either(0x7a3f8f, 0xd0a3e3);
    case Role::eeg: return ink;
    default: return muted;
    }
}

QColor colourOf(Stage stage) {
    constexpr std::array<QRgb, stageCount + 1> colours{0xE69F00, 0x56B4E9, 0x009E73,
                                                       0x0072B2, 0xCC79A7, 0x8a8f98};
    return colours[std::min(std::size_t(stage), stageCount)];
}

QColor colourOf(EventType type) {
    return QRgb{infoOf(type).colour};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(float(alpha));
    return colour;
}

QColor groundFor(const QColor& colour, const Theme& theme) {
    const auto mix = [](int ground, int tint) { return int(std::lerp(double(ground), double(tint), 0.12)); };
    return {mix(theme.paper.red(), colour.red()), mix(theme.paper.green(), colour.green()),
            mix(theme.paper.blue(), colour.blue())};
}

QColor heatColour(double share) {
    constexpr std::array<QRgb, 5> stops{0x1c1048, 0x3b528b, 0x21918c, 0x6ccd5a, 0xfde725};
    const double place = std::clamp(share, 0.0, 0.9999) * double(stops.size() - 1);
    const QRgb from = stops[std::size_t(place)];
    const QRgb to = stops[std::size_t(place) + 1];
    const auto mix = [&](int (*part)(QRgb)) {
        return int(std::lerp(double(part(from)), double(part(to)), place - std::floor(place)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor inkOn(const QColor& background) {
    return qGray(background.rgb()) > 125 ? Qt::black : Qt::white;
}

QRectF TimeScale::rectOf(TimeRange part, double top, double height, double narrowest) const {
    const double from = xOf(std::max(part.start, range.start));
    return {from, top, std::max(narrowest, xOf(std::min(part.end, range.end)) - from), height};
}

bool isOnScreen(const QPainter& painter) {
    return painter.device()->devType() == QInternal::Widget;
}

void tint(QPainter& painter, const QRectF& box, const QColor& colour) {
    // On the screen, Qt hands a taller fill to its threads, and waits while other work keeps them from a
    // core.
    constexpr double tallestAtOnce = 80;
    const double band = std::floor(tallestAtOnce / painter.device()->devicePixelRatioF());
    QRectF rest = box;
    for (; isOnScreen(painter) && rest.height() > band; rest.setTop(rest.top() + band))
        painter.fillRect(QRectF(rest.topLeft(), QSizeF(rest.width(), band)), colour);
    painter.fillRect(rest, colour);
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               Qt::Alignment alignment) {
    painter.setPen(colour);
    painter.drawText(
        box, int(alignment) | Qt::TextSingleLine | Qt::TextDontClip,
        QFontMetricsF(painter.font(), painter.device()).elidedText(text, Qt::ElideRight, box.width() + 1));
}

QFont scaledFont(QFont font, double factor, bool bold) {
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    return font;
}

QFont inOurTypeface(QFont font) {
    static const bool hasInter = [] {
        for (const QFileInfo& file :
             QDir(sharedDataPath("fonts")).entryInfoList({"*.otf", "*.ttf"}, QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        return QFontDatabase::hasFamily("Inter");
    }();
    if (hasInter)
        font.setFamilies({"Inter"});
    return font;
}

} // namespace nightscore
