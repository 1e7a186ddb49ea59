#include "ui/window/appearance.h"

#include "ui/window/flat_style.h"

#include <QApplication>

namespace nightscore {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.paper, theme.surface);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, withAlpha(theme.muted, 0.7));
    }
    for (const auto& [role, colour] :
         {std::pair(QPalette::Base, theme.paper),
          {QPalette::AlternateBase, theme.shade},
          {QPalette::ToolTipBase, theme.paper},
          {QPalette::Highlight, groundFor(theme.accent, theme).darker(theme.isDark ? 75 : 105)},
          {QPalette::HighlightedText, theme.ink},
          {QPalette::Link, theme.accent},
          {QPalette::Mid, theme.grid},
          {QPalette::PlaceholderText, theme.muted}})
        palette.setColor(role, colour);
    return palette;
}

void applyAppearance(const QString& theme) {
    static const bool systemIsDark = [] {
        constexpr double smallestPoints = 9.5;
        const bool isDark = Theme::of(QApplication::palette()).isDark;
        QApplication::setStyle(new FlatStyle);
        QFont font = inOurTypeface(QApplication::font());
        font.setPointSizeF(std::max(smallestPoints, font.pointSizeF()));
        QApplication::setFont(font);
        return isDark;
    }();
    const QPalette palette =
        paletteOf(theme == "dark" || (theme.isEmpty() && systemIsDark) ? Theme::dark() : Theme::light());
    if (palette != QApplication::palette())
        QApplication::setPalette(palette);
}

} // namespace nightscore
