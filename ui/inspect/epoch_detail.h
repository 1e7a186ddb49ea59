#pragma once

#include "core/desk/stage_reasons.h"
#include "ui/inspect/inspect_tab.h"

namespace nightscore {

class ReasonBars;
class SignalPane;

/// The cursor's epoch: its signals, what each model made of it, and why.
class EpochDetail : public LazyWidget {
public:
    explicit EpochDetail(const Inspection& inspection);

    /// `attention` may be null.
    void show(std::vector<std::shared_ptr<const Staging>> runs,
              std::shared_ptr<const SignalAttention> attention);
    FigurePanels panels() const;

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    FigurePanel answersPanel() const;
    FigurePanel secondsPanel() const;

    Study& study_;
    const Analysis& analysis_;
    StageReasons reasons_;
    std::vector<std::shared_ptr<const Staging>> runs_;
    std::shared_ptr<const SignalAttention> attention_;
    SignalPane* pane_;
    PanelBoard* seconds_ = new PanelBoard(Tr::tr("Attention by second"));
    PanelBoard* answers_ = new PanelBoard(Tr::tr("Probabilities"));
    QLabel* reasonsTitle_ = plainLabel();
    ReasonBars* bars_;
};

} // namespace nightscore
