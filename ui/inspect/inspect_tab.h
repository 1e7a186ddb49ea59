#pragma once

#include "core/study/head_runs.h"
#include "core/study/workspace.h"
#include "ui/common/night_canvas.h"
#include "ui/common/widgets.h"
#include "ui/inspect/plot.h"

#include <QMenu>

namespace nightscore {

struct Inspection {
    Workspace& workspace;
    Study& study;
    Analysis& analysis;
    HeadRuns& runs;
    /// Turns to the Score view.
    std::function<void()> showSignals;
};

/// A row of controls with an Export menu, a caption in plain words, and the plots.
class InspectTab : public LazyWidget {
protected:
    InspectTab(Inspection inspection, const QString& title);

    const Inspection& inspection() const { return inspection_; }
    Study& study() const { return inspection_.study; }
    QBoxLayout* controls() const { return controls_; }
    QBoxLayout* body() const { return body_; }
    QMenu& exportMenu() const { return *exports_; }
    void say(const QString& caption) { caption_->setText(caption); }
    void addStepButtons();

    /// Adds the plot or the night to the Export menu.
    template <class Picture>
    Picture* exportable(Picture* picture) {
        offerPicture(picture->accessibleName(),
                     [picture](const QString& path) { return picture->save(path); });
        return picture;
    }
    NightCanvas* nightCanvas(const QString& name);
    /// The plots' numbers, as CSV.
    virtual QByteArray table() const = 0;
    void changeEvent(QEvent* event) override;

private:
    void offerPicture(const QString& name, const std::function<Result<>(const QString&)>& save);

    Inspection inspection_;
    QBoxLayout* controls_ = boxOf(QBoxLayout::LeftToRight, {});
    QBoxLayout* body_ = boxOf(QBoxLayout::TopToBottom, {});
    QLabel* caption_ = plainLabel({}, true);
    QMenu* exports_ = new QMenu(this);
};

/// A hypnogram with its name, and a band of marks above it.
std::vector<NightCanvas::Row> namedHypnogramRows(const QString& name, const Hypnogram& stages,
                                                 const std::function<QColor(Epoch)>& markAt = {});

QWidget* agreementTab(const Inspection& inspection);
QWidget* attentionTab(const Inspection& inspection);
QWidget* betaTab(const Inspection& inspection);
QWidget* randomAttentionTab(const Inspection& inspection);
QWidget* smoothingTab(const Inspection& inspection);
QWidget* spectrumTab(const Inspection& inspection);

} // namespace nightscore
