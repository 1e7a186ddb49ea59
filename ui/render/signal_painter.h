#pragma once

#include "core/study/pager.h"
#include "ui/render/theme.h"

namespace nightscore {

/// Where the rows of a pane lie. Drawing and the mouse share it.
struct PaneLayout {
    QRectF box;
    TimeScale scale;
    std::size_t rows = 0;
    double axisHeight = 0;

    static PaneLayout of(const QRectF& box, TimeRange range, std::size_t rows, const QFontMetricsF& metrics);
    QRectF plot() const { return {scale.left, box.top(), scale.width, box.height() - axisHeight}; }
    QRectF row(std::size_t index) const;
    std::optional<std::size_t> rowAt(double y) const;
    /// On its channel's row. An event with no row here lies along the top.
    QRectF boxOf(const Event& event, const std::vector<ShownLead>& leads) const;
};

/// The row that an event belongs on: that of its channel, or else the first of a fitting role.
std::optional<std::size_t> rowOf(const Event& event, const std::vector<ShownLead>& leads);

struct PaneScene {
    const PaneContent& content;
    /// Those that touch the page.
    Events events;
    EventId selected = 0;
    StartClock start;
    std::vector<TimeRange> gaps;
    /// Marked where the page is longer than an epoch.
    Epoch cursor;
    const Hypnogram& stages;
};

void paintPane(QPainter& painter, const QRectF& box, const PaneScene& scene, const Theme& theme);

/// Such as "0.3–35 Hz", with "off" for a filter that the rate cannot carry.
QString filterText(const ShownLead& shown);

} // namespace nightscore
