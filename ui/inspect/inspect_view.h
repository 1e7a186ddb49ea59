#pragma once

#include "core/desk/head_runs.h"
#include "core/desk/workspace.h"

#include <QTabWidget>

namespace nightscore {

/// What attention and smoothing do to the night, β and γ, the spectrum, and agreement between scorings.
class InspectView : public QTabWidget {
public:
    InspectView(Workspace& workspace, const std::function<void()>& showSignals);

private:
    HeadRuns runs_;
};

} // namespace nightscore
