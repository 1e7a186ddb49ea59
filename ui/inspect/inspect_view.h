#pragma once

#include "core/desk/head_runs.h"
#include "core/desk/workspace.h"

#include <QTabWidget>

namespace nightscore {

/// What attention and smoothing do to the night, β and γ, the spectrum, spindles, and agreement between
/// scorings.
class InspectView : public QTabWidget {
public:
    explicit InspectView(Workspace& workspace);

    /// Whether this command of the keymap works here, though it is the page's. Only with the epoch's signals
    /// in view may a key label it.
    bool takes(const QString& command) const;

private:
    HeadRuns runs_;
};

} // namespace nightscore
