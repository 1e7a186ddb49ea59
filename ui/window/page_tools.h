#pragma once

#include "ui/window/header_bar.h"
#include "ui/window/model_choice.h"

namespace nightscore {

/// The toolbar above the page. It holds the tools of the step that is being worked on, and the way to the
/// next.
class PageTools : public QWidget {
public:
    PageTools(Workspace& workspace, const Keymap& keymap, QMenu* viewMenu);

    void showStep(Step step);

private:
    ToolButton* toolFor(const QString& command, Icon icon, const QString& words = {}) const;
    QMenu* menuOf(const QString& prefix);
    QWidget* makeSetUpTools();
    QWidget* makeStageTools();
    QWidget* makeEventTools();
    void showState();
    void markStage();
    void goOn();

    Workspace& workspace_;
    const Keymap& keymap_;
    Step step_ = Step::stages;
    std::map<Step, QWidget*> tools_;
    QComboBox* type_ = nullptr;
    ToolButton* record_ = nullptr;
    ToolButton* start_ = nullptr;
    ToolButton* stop_ = nullptr;
    ToolButton* leads_ = nullptr;
    std::map<Stage, ToolButton*> stages_;
    /// These show only while the step has something left.
    std::vector<QWidget*> forDoubts_;
    std::vector<QWidget*> forQuestions_;
    ToolButton* finishStages_ = nullptr;
    ToolButton* propose_ = nullptr;
    ToolButton* acceptRest_ = nullptr;
    ToolButton* goOn_ = nullptr;
    ModelChoice* model_ = new ModelChoice(workspace_);
};

} // namespace nightscore
