#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// What the scorer must know of where the open scoring stands in its case, with the step that follows.
struct StandingNotice {
    QString text;
    QString verb;
    std::function<void()> action;
};

/// Its text is empty where there is nothing to say.
StandingNotice standingNoticeOf(QWidget* window, Workspace& workspace);

} // namespace nightscore
