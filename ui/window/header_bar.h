#pragma once

#include "core/desk/study_steps.h"
#include "core/desk/workspace.h"
#include "ui/common/keymap.h"
#include "ui/common/tool_button.h"
#include "ui/common/widgets.h"

#include <QTabBar>

namespace nightscore {

enum class View : std::uint8_t { cases, score, inspect, report, cohort };

QString titleOf(View view);
/// The command that starts it.
QString commandOf(Step step);

/// Above every view: the views' tabs, whose night is open, and its steps with what is left in each.
class HeaderBar : public QWidget {
public:
    /// `menus` holds the window's, for where the menu bar has no room.
    HeaderBar(Workspace& workspace, const Keymap& keymap, QMenu* menus);

    QTabBar& tabs() const { return *tabs_; }
    QWidget& menuButton() const { return *menus_; }
    void markStep(std::optional<Step> step);

private:
    void showStudy();

    Workspace& workspace_;
    QTabBar* tabs_ = new QTabBar;
    ToolButton* menus_;
    ElidedLabel* patient_ = new ElidedLabel;
    ElidedLabel* facts_ = new ElidedLabel;
    QLabel* standing_ = plainLabel();
    std::map<Step, ToolButton*> steps_;
    ToolButton* user_;
};

} // namespace nightscore
