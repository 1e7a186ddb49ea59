#include "ui/common/icons.h"

#include "ui/render/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPalette>

namespace nightscore {
namespace {

constexpr const char* iconFamily = "Material Icons";

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Icon icon) : icon_(icon) {}

    QIconEngine* clone() const override { return new GlyphEngine(icon_); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        paintIcon(*painter, box, icon_, Theme::of(QApplication::palette()).muted);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Icon icon_;
};

} // namespace

bool hasIcons() {
    static const bool isInstalled = QFontDatabase::hasFamily(iconFamily);
    return isInstalled;
}

void paintIcon(QPainter& painter, const QRectF& box, Icon icon, const QColor& colour) {
    if (!hasIcons() || icon == Icon::none)
        return;
    const auto kept = keepState(painter);
    QFont font(iconFamily);
    font.setPixelSize(int(box.height()));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, int(Qt::AlignCenter) | Qt::TextDontClip, QChar(char16_t(icon)));
}

QIcon iconOf(Icon icon) {
    return QIcon(new GlyphEngine(icon));
}

} // namespace nightscore
