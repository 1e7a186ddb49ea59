#pragma once

#include "core/desk/workspace.h"
#include "ui/common/widgets.h"

namespace nightscore {

/// Shown while no night is open: Open, the recent cases, and the synthetic night.
class Welcome : public LazyWidget {
public:
    explicit Welcome(Workspace& workspace);

private:
    void refresh() override;

    Workspace& workspace_;
    std::vector<Case> recent_;
    RowsModel* model_ = nullptr;
};

} // namespace nightscore
