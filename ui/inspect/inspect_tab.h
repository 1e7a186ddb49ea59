#pragma once

#include "core/desk/head_runs.h"
#include "core/desk/workspace.h"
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
    /// `purpose` says what the tab is for, to someone who knows sleep and no networks.
    InspectTab(Inspection inspection, const QString& title, const QString& purpose);

    const Inspection& inspection() const { return inspection_; }
    Study& study() const { return inspection_.study; }
    QBoxLayout* controls() const { return controls_; }
    QBoxLayout* body() const { return body_; }
    QMenu& exportMenu() const { return *exports_; }
    void say(const QString& caption) { caption_->setText(purpose_ + ' ' + caption); }
    void addStepButtons();

    /// Adds the plot or the night to the Export menu.
    template <class Picture>
    Picture* exportable(Picture* picture) {
        offerPicture(picture->accessibleName(), [picture](const QString& path, const FigureFrame& frame) {
            return picture->save(path, frame);
        });
        return picture;
    }
    NightCanvas* nightCanvas(const QString& name);
    /// The plots' numbers, as CSV.
    virtual QByteArray table() const = 0;
    void offerTable(const QString& title, const std::function<QByteArray()>& bytes);
    /// For an exported figure: the models that it shows, and what its colours mean.
    virtual QString modelNames() const { return {}; }
    virtual std::vector<LegendEntry> legendOf(const QString& /*picture*/) const { return {}; }
    /// Offers the shipped `heads`, and the model that staged the night if `isFit` accepts it. That one is
    /// chosen whenever it is new.
    void offerModels(QComboBox& box, const QStringList& heads,
                     const std::function<bool(const Staging&)>& isFit);
    void changeEvent(QEvent* event) override;

private:
    void offerPicture(const QString& name,
                      const std::function<Result<>(const QString&, const FigureFrame&)>& save);

    Inspection inspection_;
    QString purpose_;
    QString offeredModel_;
    QSize figureSize_ = FigureFrame().size;
    QBoxLayout* controls_ = boxOf(QBoxLayout::LeftToRight, {});
    QBoxLayout* body_ = boxOf(QBoxLayout::TopToBottom, {});
    QLabel* caption_ = plainLabel({}, true);
    QMenu* exports_ = new QMenu(this);
};

/// With its file if it is the lab's own, and the start of its checksum.
QString figureNameOf(const Staging* run);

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
