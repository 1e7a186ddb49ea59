#pragma once

#include "core/desk/head_runs.h"
#include "core/desk/workspace.h"
#include "ui/common/widgets.h"
#include "ui/inspect/boards.h"

#include <QMenu>

namespace nightscore {

struct Inspection {
    Workspace& workspace;
    Study& study;
    Analysis& analysis;
    HeadRuns& runs;
    /// Turns to the tab that has the epoch's signals.
    std::function<void()> showSignals;
};

/// A row of controls with an Export menu, a caption in plain words, and the plots.
class InspectTab : public LazyWidget {
public:
    /// All that it shows.
    virtual FigurePanels figure() const;

protected:
    /// `purpose` says what the tab is for, to someone who knows sleep and no networks.
    InspectTab(Inspection inspection, const QString& title, const QString& purpose);

    const Inspection& inspection() const { return inspection_; }
    Study& study() const { return inspection_.study; }
    QBoxLayout* controls() const { return controls_; }
    QBoxLayout* body() const { return body_; }
    /// The tab places these two.
    LaneBoard* lanes() const { return lanes_; }
    PanelBoard* board() const { return board_; }
    QMenu& exportMenu() const { return *exports_; }
    void say(const QString& caption);
    void addStepButtons();
    void addSignalsButton() { controls_->addWidget(button(Tr::tr("Show signals"), inspection_.showSignals)); }
    EpochRange inBed() const;

    /// The plots' numbers, as CSV.
    virtual QByteArray table() const = 0;
    void offerTable(const QString& title, const std::function<QByteArray()>& bytes);
    /// The model that staged the night is chosen whenever it is new, if it is among them. Gives the choice.
    QString offerModels(QComboBox& box, const QStringList& names);
    /// Another tab may have set a walk of its own meanwhile.
    void showEvent(QShowEvent* event) override;

private:
    Inspection inspection_;
    QString purpose_;
    QString offeredModel_;
    QBoxLayout* controls_ = boxOf(QBoxLayout::LeftToRight, {});
    QBoxLayout* body_ = boxOf(QBoxLayout::TopToBottom, {});
    QLabel* caption_ = plainLabel({}, true);
    QMenu* exports_ = new QMenu(this);
    LaneBoard* lanes_;
    PanelBoard* board_;
};

InspectTab* agreementTab(const Inspection& inspection);
InspectTab* attentionTab(const Inspection& inspection);
InspectTab* betaTab(const Inspection& inspection);
InspectTab* nightTab(const Inspection& inspection);
InspectTab* randomAttentionTab(const Inspection& inspection);
InspectTab* spectrumTab(const Inspection& inspection);
InspectTab* spindlesTab(const Inspection& inspection);

} // namespace nightscore
