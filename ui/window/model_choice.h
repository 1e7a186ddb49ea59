#pragma once

#include "core/desk/workspace.h"
#include "ui/common/widgets.h"

namespace nightscore {

/// Who stages the night: the panel, a published model, or our own with one of its temporal heads.
class ModelChoice : public QWidget {
public:
    explicit ModelChoice(Workspace& workspace);

private:
    void showPreferences();
    void takeHead();
    void chooseDevice();

    Workspace& workspace_;
    QComboBox* head_ = comboBox(Tr::tr("Model"), {}, [this] { takeHead(); });
};

/// With the model that is chosen. Says why where the night cannot be staged.
void stageAgain(Workspace& workspace);

} // namespace nightscore
