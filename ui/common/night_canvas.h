#pragma once

#include "core/desk/study.h"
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
        /// Whether it is just high enough for its title, whatever its weight.
        bool isOneLine = false;
    };

    /// `marginLines` is the room for titles, in lines of text.
    NightCanvas(Study& study, double marginLines);

    /// The clock axis is added below them.
    void setRows(std::vector<Row> rows);
    void zoom(double factor, Time around);
    void setView(Time start, Time length);
    TimeRange view() const { return view_; }
    TimeScale scale() const { return scaleAt(width()); }

protected:
    /// Where that row was last drawn.
    NightPainter::Lane laneOf(std::size_t row) const { return lanesAt(height()).at(row); }
    /// That gives each row so many lines of its titles' text.
    int heightFor(const std::vector<double>& lines) const;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QFont titleFont() const { return scaledFont(font(), 0.82); }
    /// One for each row, and last the clock's.
    std::vector<NightPainter::Lane> lanesAt(int height) const;
    TimeScale scaleAt(int width) const;
    void paintRows(QPainter& painter, const Theme& theme, QSize size) const;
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
