#pragma once

#include "core/desk/workspace.h"
#include "ui/common/widgets.h"

#include <QProgressBar>
#include <QTimer>

namespace nightscore {

/// What is left to review, whether all is saved, and the work that is running.
class StatusBar : public QWidget {
public:
    explicit StatusBar(Workspace& workspace);

    /// For while the side panel does not show them.
    void showIndices(bool areShown) { indices_->setVisible(areShown); }

private:
    void showState();
    void takeIndices();
    void showJobs();
    void showHint(const QString& text);
    void tellOfFollowers(const std::vector<Epoch>& epochs);
    Job* runningJob() const;

    Workspace& workspace_;
    ElidedLabel* state_ = new ElidedLabel;
    ElidedLabel* hint_ = new ElidedLabel;
    QLabel* indices_ = plainLabel();
    QLabel* job_ = plainLabel();
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* cancel_ = nullptr;
    QTimer hintTimer_;
    QString hinted_;
    bool hintsAtFollowers_ = false;
};

} // namespace nightscore
