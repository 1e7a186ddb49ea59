#pragma once

#include "core/desk/page_montage.h"
#include "core/desk/workspace.h"
#include "core/night/recording/page.h"

#include <QMenu>

namespace nightscore {

/// Gain, filters, reference, role and hiding, for one row of the page. `changed` follows each change of
/// `montage`.
void addChannelActions(QMenu& menu, Workspace& workspace, PageMontage& montage, const ShownLead& shown,
                       const RowScale& scale, const std::function<void()>& changed);

} // namespace nightscore
