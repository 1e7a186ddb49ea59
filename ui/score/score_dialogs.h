#pragma once

#include "core/study/workspace.h"

#include <QWidget>

namespace nightscore {

/// Its type, its state, why it was proposed, and whether it breaks its rule.
QString describe(const Event& event);

/// Its type, times and text.
void editEvent(QWidget* parent, Study& study, Event event);
/// Adds a note, a bookmark or the like, after asking for its text where it needs one.
void addMark(QWidget* parent, Study& study, const Event& mark);
void askWhereToGo(QWidget* parent, Study& study);
void chooseLeads(QWidget* parent, Study& study, Analysis& analysis);

} // namespace nightscore
