#pragma once

#include "ui/cases/cases_view.h"
#include "ui/cohort/cohort_view.h"
#include "ui/common/keymap.h"
#include "ui/score/score_view.h"
#include "ui/window/header_bar.h"
#include "ui/window/notice_bar.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace nightscore {

class InspectView;

/// Holds the views of one workspace, and routes what the workspace has to tell.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    Workspace& workspace() const { return workspace_; }
    Keymap& keymap() { return keymap_; }
    /// Null while no night is open.
    ScoreView* scoreView() const { return score_; }
    void showView(View view);
    void dismissNotices();
    /// Goes to where a report's concern is mended.
    void follow(const Remark& concern);
    /// For the system's request to end: stores what was typed, asks nothing, and ends once all is on disk.
    void endWhenSaved();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void takeStudy();
    void dropStudy();
    void arrange();
    QWidget* widgetOf(View view);
    void tellOfAnalysis();
    void tellOfBlindness();
    void tellOfStanding();
    void offerExistingScoring();
    void tellOfFailure(const Error& error);
    void askWhoseRecording(const CaseQuestion& question);
    /// False where the user would rather stay than lose what the store has not taken.
    bool waitUntilSaved();

    Workspace& workspace_;
    Keymap keymap_{*this};
    HeaderBar* header_;
    NoticeBar* trouble_ = new NoticeBar(false);
    NoticeBar* alarm_ = new NoticeBar(false);
    NoticeBar* standing_ = new NoticeBar(false);
    QString standingText_;
    std::pair<ScoringId, WorkStatus> shownStanding_;
    QString refusal_;
    NoticeBar* notice_ = new NoticeBar(true);
    NoticeBar* offer_ = new NoticeBar(true);
    NoticeBar* blind_ = new NoticeBar(true);
    /// What that bar last said, which is not repeated once it is dismissed.
    QString blindText_;
    QStackedWidget* views_ = new QStackedWidget;
    CasesView* cases_;
    CohortView* cohort_;
    QWidget* welcome_;
    ScoreView* score_ = nullptr;
    /// These two are made when first shown.
    InspectView* inspect_ = nullptr;
    QWidget* report_ = nullptr;
    QStringList told_;
    Job search_;
};

void addMenus(MainWindow& window);

} // namespace nightscore
