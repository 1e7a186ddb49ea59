#pragma once

#include "core/desk/event_desk.h"

#include <QWidget>

namespace nightscore {

/// Its type, times and text.
void editEvent(QWidget* parent, Study& study, EventDesk& desk, const Event& event);
/// With its type's usual length, after asking for its text where it needs one.
void addEvent(QWidget* parent, Study& study, EventDesk& desk, Event event);
/// Asks what to look for and in which flow channel, and proposes it.
void chooseProposals(QWidget* parent, const Study& study, EventDesk& desk);
/// What the values of the position channel mean.
void editPositionMapping(QWidget* parent, Study& study);

} // namespace nightscore
