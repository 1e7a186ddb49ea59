#pragma once

#include <QIcon>

namespace nightscore {

/// The numbers are the glyphs of the font Material Icons.
enum class Icon : char16_t {
    none = 0,
    accept = 0xe5ca,
    add = 0xe145,
    assign = 0xe7fe,
    calendar = 0xe935,
    channels = 0xe429,
    close = 0xe5cd,
    done = 0xe86c,
    dropDown = 0xe5cf,
    edit = 0xe3c9,
    forward = 0xe5c8,
    help = 0xe8fd,
    import = 0xe2c4,
    info = 0xe88e,
    lightsOff = 0xe51c,
    lightsOn = 0xe518,
    menu = 0xe5d2,
    more = 0xe5d4,
    next = 0xe5cc,
    open = 0xe2c8,
    pack = 0xe149,
    panel = 0xf114,
    person = 0xe853,
    previous = 0xe5cb,
    print = 0xe8ad,
    propose = 0xe65f,
    redo = 0xe15a,
    save = 0xe161,
    search = 0xe8b6,
    skip = 0xe044,
    undo = 0xe166,
    view = 0xe8f4,
    warning = 0xe002
};

/// False where that font is missing. Buttons then show their words.
bool hasIcons();
/// As large as the box is high.
void paintIcon(QPainter& painter, const QRectF& box, Icon icon, const QColor& colour);
/// In the colour of the theme that is in force when it is drawn, and sharp at any scale.
QIcon iconOf(Icon icon);

} // namespace nightscore
