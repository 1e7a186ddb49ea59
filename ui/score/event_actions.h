#pragma once

#include "core/desk/event_desk.h"

#include <QMenu>

namespace nightscore {

/// The page's context menu. It must be run before `study` and `desk` go.

/// For the selected event.
void addEventActions(QMenu& menu, Study& study, EventDesk& desk, const Event& event);
/// For a new event at a moment, on the row of `lead`.
void addCreatingActions(QMenu& menu, Study& study, EventDesk& desk, Time onset,
                        const std::optional<ShownLead>& lead);

/// Shows the text as it is, whatever ampersands it holds.
void addTicked(QMenu& menu, QString text, bool isTicked, const std::function<void()>& run);

} // namespace nightscore
