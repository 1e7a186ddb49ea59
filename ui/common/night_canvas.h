#pragma once

#include "core/study/study.h"
#include "ui/render/night_painter.h"

#include <QWidget>

namespace nightscore {

/// Lanes on the night's time axis, with the study's cursor. A click moves the cursor and a drag selects
/// epochs; the wheel zooms, and Shift with the wheel or a drag with another button pans.
class NightCanvas : public QWidget {
public:
    struct Row {
        /// Its share of the height.
        double weight;
        std::function<void(const NightPainter&, NightPainter::Lane)> paint;
    };

    /// `marginLines` is the room for titles, in lines of text.
    NightCanvas(Study& study, double marginLines);

    /// The clock axis is added below them.
    void setRows(std::vector<Row> rows);
    void zoom(double factor, Time around);
    TimeRange view() const { return view_; }
    TimeScale scale() const;
    Result<> save(const QString& path) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintRows(QPainter& painter, const Theme& theme) const;
    void setView(Time start, Time length);
    void redraw();

    Study& study_;
    double marginLines_;
    std::vector<Row> rows_;
    TimeRange view_;
    Time grabbed_{};
    /// All but the cursor, so that paging redraws little.
    QPixmap drawn_;
};

} // namespace nightscore
