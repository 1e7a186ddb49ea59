#pragma once

#include "core/desk/workspace.h"
#include "ui/window/notice.h"

namespace nightscore {

/// Says what the workspace has to tell, and what holds of the open night, for as long as it is true.
class StudyNotices : public QObject {
public:
    /// `area` is where the views are.
    StudyNotices(QWidget& window, QWidget& area, Workspace& workspace);

    /// Those that were only news.
    void dismiss();

private:
    void followStudy();
    void forgetStudy();
    void tellOfAnalysis();
    void tellOfBlindness();
    void tellOfStanding();
    void tellOfSaving();
    void tellOfFailure(const Error& error);
    void offerExistingScoring();

    QWidget& window_;
    Workspace& workspace_;
    Notice* trouble_ = new Notice(Notice::Tone::danger);
    Notice* alarm_ = new Notice(Notice::Tone::danger);
    Notice* standing_ = new Notice(Notice::Tone::warning);
    QString standingText_;
    std::pair<ScoringId, WorkStatus> shownStanding_;
    QString refusal_;
    Notice* notice_ = new Notice(Notice::Tone::warning);
    Notice* success_ = new Notice(Notice::Tone::success);
    Notice* offer_ = new Notice(Notice::Tone::information);
    QString importOffer_;
    Notice* blind_ = new Notice(Notice::Tone::information);
    /// What that one last said, which is not repeated once it is dismissed.
    QString blindText_;
    QStringList told_;
    Job search_;
};

} // namespace nightscore
