#include "ui/inspect/inspect_view.h"

#include "ui/inspect/inspect_tab.h"

namespace nightscore {

InspectView::InspectView(Workspace& workspace, const std::function<void()>& showSignals)
    : runs_(*workspace.analysis(), workspace.preferences()) {
    setAccessibleName(Tr::tr("Inspect"));
    setDocumentMode(true);
    const Inspection inspection{workspace, *workspace.study(), *workspace.analysis(), runs_, showSignals};
    for (const auto make :
         {attentionTab, smoothingTab, randomAttentionTab, betaTab, spectrumTab, agreementTab}) {
        QWidget* tab = make(inspection);
        addTab(tab, tab->accessibleName());
    }
}

} // namespace nightscore
