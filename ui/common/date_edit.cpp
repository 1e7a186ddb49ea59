#include "ui/common/date_edit.h"

#include "core/base/common/result.h"
#include "ui/common/icons.h"

#include <QCalendarWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QWidgetAction>

namespace nightscore {
namespace {

QString localDateFormat() {
    static const QRegularExpression year("y+");
    const QLocale locale;
    return locale.language() == QLocale::C ? "yyyy-MM-dd"
                                           : locale.dateFormat(QLocale::ShortFormat).replace(year, "yyyy");
}

QDate localDateOf(const QString& text) {
    // A day or month may be typed without its leading zero.
    static const QRegularExpression twoDigits(R"((?<![dM])([dM])\1(?![dM]))");
    return QLocale().toDate(text.trimmed(), localDateFormat().replace(twoDigits, "\\1"));
}

} // namespace

QString localDateText(QDate date) {
    return QLocale().toString(date, localDateFormat());
}

DateEdit::DateEdit(QDate date) : QLineEdit(localDateText(date)) {
    setPlaceholderText(Tr::tr("such as %1").arg(localDateText({1961, 4, 28})));
    QAction* picking = addAction(iconOf(Icon::calendar), TrailingPosition);
    picking->setText(Tr::tr("Pick a date"));
    picking->setShortcut(QKeySequence("Alt+Down"));
    picking->setShortcutContext(Qt::WidgetShortcut);
    connect(picking, &QAction::triggered, this, &DateEdit::pick);
}

QString DateEdit::isoText() const {
    const QDate date = localDateOf(text());
    return date.isValid() ? date.toString(Qt::ISODate) : text();
}

void DateEdit::pick() {
    QMenu menu(this);
    auto* calendar = new QCalendarWidget;
    calendar->setAccessibleName(Tr::tr("Pick a date"));
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar->setSelectedDate(localDateOf(text()));
    auto* holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(calendar);
    menu.addAction(holder);
    for (const auto chosen : {&QCalendarWidget::clicked, &QCalendarWidget::activated})
        connect(calendar, chosen, &menu, [&](QDate date) {
            setText(localDateText(date));
            menu.close();
        });
    calendar->setFocus();
    menu.exec(mapToGlobal(rect().bottomLeft()));
}

} // namespace nightscore
