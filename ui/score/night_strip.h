#pragma once

#include "core/desk/workspace.h"
#include "ui/common/night_canvas.h"
#include "ui/score/overview_rows.h"

#include <QVariantAnimation>

namespace nightscore {

/// The whole night above the page, in rows that the user can choose, order and size.
class NightStrip : public NightCanvas {
public:
    explicit NightStrip(Workspace& workspace);

    void chooseRows();
    /// The keys of those that are shown, from the top.
    const QStringList& shownRows() const { return shown_; }
    /// The epochs that are lit up, for having just followed a key.
    const std::vector<Epoch>& lit() const { return lit_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    using Painting = std::function<void(const NightPainter&, NightPainter::Lane)>;

    void lightUp(const std::vector<Epoch>& epochs);
    void takeAnalysis();
    void arrange();
    /// By their keys, those that this night has something for.
    std::map<QString, Painting> paintings() const;
    void addEventRows(std::map<QString, Painting>& all) const;
    void addSignalRows(std::map<QString, Painting>& all) const;
    /// The user's, or else as many of the usual ones as have room.
    RowChoices choicesAmong(const std::map<QString, Painting>& all) const;
    /// The hypnogram, or what a home test counts.
    void paintTime(const NightPainter& night, NightPainter::Lane lane) const;

    const Study& study_;
    const Analysis& analysis_;
    RowChoices saved_;
    QStringList shown_;
    std::vector<Epoch> lit_;
    QVariantAnimation glow_;
    std::shared_ptr<const NightSpectra> spectra_;
    QImage spectrogram_;
    PerEpoch<float> beta_;
    PerEpoch<float> poorBeta_;
};

} // namespace nightscore
