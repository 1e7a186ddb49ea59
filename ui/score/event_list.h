#pragma once

#include "core/desk/event_desk.h"

#include <QWidget>

namespace nightscore {

/// The scoring's events by type, state and confidence, or the file's own annotations. Many can be decided at
/// once.
QWidget* eventList(Study& study, EventDesk& desk);

} // namespace nightscore
