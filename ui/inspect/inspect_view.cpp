#include "ui/inspect/inspect_view.h"

#include "ui/inspect/inspect_tab.h"

namespace nightscore {

InspectView::InspectView(Workspace& workspace) : runs_(*workspace.study(), *workspace.analysis()) {
    setAccessibleName(Tr::tr("Inspect"));
    setDocumentMode(true);
    const Inspection inspection{workspace, *workspace.study(), *workspace.analysis(), runs_,
                                [this] { setCurrentIndex(0); }};
    for (const auto make :
         {nightTab, attentionTab, randomAttentionTab, betaTab, spectrumTab, spindlesTab, agreementTab}) {
        QWidget* tab = make(inspection);
        addTab(tab, tab->accessibleName());
    }
}

bool InspectView::takes(const QString& command) const {
    static const QStringList others{"accept",         "accept_and_next", "next_doubt", "next",
                                    "previous",       "forward",         "back",       "first",
                                    "last",           "go_to",           "deselect",   "select_next",
                                    "select_previous"};
    return currentIndex() == 0 && (command.startsWith("label_") || others.contains(command));
}

} // namespace nightscore
