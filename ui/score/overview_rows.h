#pragma once

#include <QString>
#include <QWidget>

#include <vector>

namespace nightscore {

/// A row of the overview, as the user has arranged it.
struct RowChoice {
    /// In the settings.
    QString key;
    QString title;
    /// In lines of text, where there is room for all. Else the rows shrink or grow alike.
    double lines = 1;
    bool isShown = true;
};

using RowChoices = std::vector<RowChoice>;

/// `usual` in the user's order and sizes. Empty while they have arranged nothing.
RowChoices savedRowChoices(const RowChoices& usual);
/// False if the user cancels.
bool editRowChoices(QWidget* parent, const RowChoices& choices);

} // namespace nightscore
