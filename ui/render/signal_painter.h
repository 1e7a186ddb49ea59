#pragma once

#include "core/desk/pager.h"
#include "core/night/report/position.h"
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
    /// Above the first row, so that titles do not hide the airflow.
    double headroom() const { return 0.9 * axisHeight; }
    QRectF row(std::size_t index) const;
    std::optional<std::size_t> rowAt(double y) const;
    /// On its channel's row. An event with no row here lies along the top.
    QRectF boxOf(const Event& event, const std::vector<ShownLead>& leads) const;
};

/// Whether such an event is drawn on a row of that role, where it names no channel.
bool suitsRole(EventType type, Role role);
/// The row that an event belongs on: that of its channel, or else the first of a fitting role.
std::optional<std::size_t> rowOf(const Event& event, const std::vector<ShownLead>& leads);

/// What the page says of an event beyond what the event itself holds.
struct EventCaption {
    /// It breaks its rule, or overlaps another.
    bool isFlagged = false;
    /// Of a desaturation or an arousal.
    std::optional<EventId> cause;
    /// Of what is linked to it.
    QString effects;
};

struct PaneScene {
    const PaneContent& content;
    /// Those that touch the page.
    Events events;
    EventId selected = 0;
    StartClock start;
    std::vector<TimeRange> gaps;
    /// Marked where the page shows more than this epoch.
    Epoch cursor;
    const Hypnogram& stages;
    /// By the events' ids.
    std::map<EventId, EventCaption> captions;
    /// Spindles and their like.
    Events patterns;
    std::optional<Event> pointedAt;
    std::vector<PositionSpan> positions;
    /// What counts for nothing: outside a home test's monitoring time, or between naps.
    std::vector<TimeRange> leftOut;
    /// Of a reliability sample that is handed in: the reference's events.
    Events reference;
    /// From `traceLayerOf`, where it was drawn ahead.
    QImage traceLayer;
};

void paintPane(QPainter& painter, const QRectF& box, const PaneScene& scene, const Theme& theme);

/// Such as "0.3–35 Hz", or "≥ 10 Hz" where the low-pass is off or the rate cannot carry it.
QString filterText(const ShownLead& shown);

} // namespace nightscore
