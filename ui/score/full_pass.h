#pragma once

#include "ui/score/score_view.h"

namespace nightscore {

/// Turns the pages by itself, from the cursor on. An epoch is seen once each of its pages has been drawn and
/// has stood for its time. When the pass ends, what was seen is accepted as one edit, and the pass deletes
/// itself.
class FullPass : public QObject {
public:
    /// Ends the pass that is running instead, if there is one.
    static void startOrStop(ScoreView& view, Workspace& workspace);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    FullPass(ScoreView& view, Workspace& workspace);

    void awaitPage();
    void notePainting(const QObject* target);
    void turnPage();
    void stop(const QString& why = {});

    ScoreView& view_;
    Study& study_;
    ReviewChoices choices_;
    Epoch epoch_;
    /// As it stood while the page was shown.
    Stage shownStage_ = Stage::unscored;
    std::set<const SignalPane*> undrawn_;
    std::map<Epoch, Stage> seen_;
    QTimer pageTimer_;
    bool isRunning_ = true;
};

} // namespace nightscore
