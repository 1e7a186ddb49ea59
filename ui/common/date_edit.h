#pragma once

#include <QDate>
#include <QLineEdit>

namespace nightscore {

/// As the locale writes it, with all four digits of the year.
QString localDateText(QDate date);

/// A date that is typed as the locale writes it, or picked from a calendar. It may be left empty.
class DateEdit : public QLineEdit {
public:
    explicit DateEdit(QDate date);

    /// As year-month-day. What is no date in the locale comes back as it was typed.
    QString isoText() const;

private:
    void pick();
};

} // namespace nightscore
