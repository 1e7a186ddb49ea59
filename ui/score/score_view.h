#pragma once

#include "core/desk/kept_evidence.h"
#include "core/desk/page_montage.h"
#include "core/desk/workspace.h"
#include "ui/common/widgets.h"
#include "ui/score/night_strip.h"
#include "ui/score/signal_pane.h"

#include <QSplitter>
#include <QTabWidget>

namespace nightscore {

/// The scoring desk: the night, the page in two panes, and the epoch's details.
class ScoreView : public QWidget {
public:
    /// `onFolded` is told when the side panel comes or goes.
    ScoreView(Workspace& workspace, std::function<void()> onFolded);
    ~ScoreView() override;

    SignalPane& pane(Pane which) const { return which == Pane::upper ? *upper_ : *lower_; }
    NightStrip& night() const { return *night_; }
    const Montage& montage() const { return montage_.shown(); }
    /// After the recorder's montages have changed.
    void loadMontage();
    /// Of the row under the mouse or, failing that, of all EEG and EOG. It is kept for the recorder.
    void changeGain(double factor);
    void turnPage(int pages);
    bool showsSidePanel() const { return !sidePanel_->isHidden(); }
    /// Or unfolds it. That is kept for the next night.
    void foldSidePanel();
    /// The page with the patient above it, as on paper.
    void paintPage(QPainter& painter, const QRectF& box) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHeading();
    void arrange(Workspace& workspace);
    void showMontage();
    void showEpoch();
    void followStudy();
    void zoomToNap();
    std::array<int, 4> pageChoices() const;
    QString napText() const;
    QString monitoringText() const;
    QString epochText() const;
    QString settingsKey(const QSplitter& splitter) const;

    Study& study_;
    EventDesk& events_;
    const Preferences& preferences_;
    const Analysis& analysis_;
    /// That the page is laid out for.
    StudyType type_ = study_.type().type;
    PageMontage montage_{study_.recording()};
    KeptEvidence slowWaves_{study_, EvidenceScope::slowWavesAlone};
    std::array<int, 4> shownWith_{};
    /// Those of the whole test, and the one that the night is zoomed to.
    std::vector<Nap> naps_;
    std::optional<Epoch> shownNap_;
    NightStrip* night_;
    SignalPane* upper_ = new SignalPane(study_, events_, Pane::upper);
    SignalPane* lower_ = new SignalPane(study_, events_, Pane::lower);
    QLabel* place_ = plainLabel();
    QLabel* stage_ = plainLabel();
    ElidedLabel* details_ = new ElidedLabel;
    ElidedLabel* missing_ = new ElidedLabel;
    QSplitter* panes_ = new QSplitter(Qt::Vertical);
    QTabWidget* side_ = new QTabWidget;
    QWidget* sidePanel_ = new QWidget;
    QSplitter* down_ = new QSplitter(Qt::Vertical);
    std::function<void()> onFolded_;
};

} // namespace nightscore
