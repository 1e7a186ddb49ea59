#pragma once

#include "core/night/recording/roles.h"
#include "core/night/scoring/event.h"
#include "core/night/scoring/stage.h"

#include <QColor>
#include <QPainter>

namespace nightscore {

/// The colours of everything that is drawn. Those of stages and counted events are Okabe and Ito's, which
/// colour-blind readers can tell apart, and are the same in both themes.
struct Theme {
    bool isDark = false;
    QColor paper;
    QColor ink;
    QColor muted;
    QColor grid;
    QColor shade;
    QColor accent;
    QColor warning;
    QColor success;
    QColor danger;
    /// Behind bars and panels.
    QColor surface;
    /// Around what can be clicked or typed in.
    QColor outline;

    static Theme light();
    static Theme dark();
    static Theme of(const QPalette& palette);

    QColor colourOf(Role role) const;
};

QColor colourOf(Stage stage);
QColor colourOf(EventType type);
QColor withAlpha(QColor colour, double alpha);
/// A pale ground on which text in `colour` can still be read.
QColor groundFor(const QColor& colour, const Theme& theme);
/// From dark blue at 0 to yellow at 1, rising in lightness.
QColor heatColour(double share);
/// Black or white, whichever can be read on it.
QColor inkOn(const QColor& background);

/// Maps a stretch of time onto a stretch of x.
struct TimeScale {
    TimeRange range;
    double left = 0;
    double width = 1;

    double xOf(Time time) const {
        return left + width * toSeconds(time - range.start) / toSeconds(range.length());
    }
    Time timeAt(double x) const {
        return range.start + fromSeconds((x - left) / width * toSeconds(range.length()));
    }
    /// Cut to the scale, and at least `narrowest` wide.
    QRectF rectOf(TimeRange part, double top, double height, double narrowest = 1) const;
};

/// Restores the painter's state at the end of a scope.
inline auto keepState(QPainter& painter) {
    painter.save();
    return qScopeGuard([&painter] { painter.restore(); });
}

bool isOnScreen(const QPainter& painter);
/// Fills with a colour that lets the page show through.
void tint(QPainter& painter, const QRectF& box, const QColor& colour);
/// One line, shortened if it does not fit.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
QFont scaledFont(QFont font, double factor, bool bold = false);
/// In Inter, where that is installed or ships with the program, and else as it is.
QFont inOurTypeface(QFont font);

} // namespace nightscore
