#pragma once

#include "core/recording/page.h"
#include "core/study/page_montage.h"
#include "core/study/workspace.h"

#include <QMenu>

namespace nightscore {

/// Gain, filters, reference, role and hiding, for one row of the page. `changed` follows each change of
/// `montage`.
void addChannelActions(QMenu& menu, Workspace& workspace, PageMontage& montage, const ShownLead& shown,
                       const RowScale& scale, const std::function<void()>& changed);

} // namespace nightscore
