#pragma once

#include "ui/cases/cases_view.h"
#include "ui/cohort/cohort_view.h"
#include "ui/common/keymap.h"
#include "ui/score/score_view.h"
#include "ui/window/page_tools.h"
#include "ui/window/status_bar.h"
#include "ui/window/study_notices.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace nightscore {

class InspectView;

/// Holds the views of one workspace, and leads through the open study's steps.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    Workspace& workspace() const { return workspace_; }
    Keymap& keymap() { return keymap_; }
    /// Null while no night is open.
    ScoreView* scoreView() const { return score_; }
    View view() const { return View(header_->tabs().currentIndex()); }
    void showView(View view);
    /// Moves the view that is shown to a window of its own, on another screen if there is one.
    void detachView();
    Step step() const { return step_; }
    /// Shows its tools.
    void showStep(Step step);
    /// The same, and goes to the first thing that is left to do in it.
    void startStep(Step step);
    void dismissNotices() { notices_->dismiss(); }
    /// Goes to where a report's concern is settled.
    void follow(const Remark& concern);
    /// For the system's request to end: stores what was typed, asks nothing, and ends once all is on disk.
    void endWhenSaved();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenu* foldMenus();
    void takeStudy();
    void dropStudy();
    void arrange();
    QWidget* widgetOf(View view);
    void askWhoseRecording(const CaseQuestion& question);
    /// False where the user would rather stay than lose what the store has not taken.
    bool waitUntilSaved();

    Workspace& workspace_;
    Keymap keymap_{*this};
    HeaderBar* header_ = nullptr;
    PageTools* tools_ = nullptr;
    StatusBar* status_ = nullptr;
    std::unique_ptr<StudyNotices> notices_;
    /// The menu bar's own keys, for while it is folded into a button.
    QList<QAction*> menuKeys_;
    Step step_ = Step::stages;
    QStackedWidget* views_ = nullptr;
    CasesView* cases_ = nullptr;
    CohortView* cohort_ = nullptr;
    QWidget* welcome_ = nullptr;
    ScoreView* score_ = nullptr;
    /// These two are made when first shown.
    InspectView* inspect_ = nullptr;
    QWidget* report_ = nullptr;
    std::map<View, QWidget*> ownWindows_;
};

void addMenus(MainWindow& window);

} // namespace nightscore
