#include "ui/window/appearance.h"

#include "ui/render/theme.h"

#include <QApplication>
#include <QPalette>

namespace nightscore {

void applyAppearance(const QString& theme) {
    static const bool systemIsDark = [] {
        const bool isDark = Theme::of(QApplication::palette()).isDark;
        QApplication::setStyle("Fusion");
        return isDark;
    }();
    const Theme colours =
        theme == "dark" || (theme.isEmpty() && systemIsDark) ? Theme::dark() : Theme::light();
    QPalette palette(QColor(colours.isDark ? 0x2f353e : 0xf1f3f6),
                     QColor(colours.isDark ? 0x23282f : 0xeceff3));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, withAlpha(colours.muted, 0.7));
    }
    for (const auto& [role, colour] : {std::pair(QPalette::Base, colours.paper),
                                       {QPalette::AlternateBase, colours.shade},
                                       {QPalette::ToolTipBase, colours.paper},
                                       {QPalette::Highlight, colours.accent},
                                       {QPalette::HighlightedText, colours.paper},
                                       {QPalette::Link, colours.accent},
                                       {QPalette::PlaceholderText, colours.muted}})
        palette.setColor(role, colour);
    if (palette == QApplication::palette())
        return;
    QApplication::setPalette(palette);
    // Fusion outlines a check box in a shade of the window's colour, which a dark window hides.
    if (colours.isDark)
        palette.setColor(QPalette::Base, QColor(0x4a525e));
    QApplication::setPalette(palette, "QCheckBox");
}

} // namespace nightscore
