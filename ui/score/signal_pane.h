#pragma once

#include "core/desk/event_desk.h"
#include "ui/score/trace_layers.h"

#include <QMenu>
#include <QWidget>

namespace nightscore {

/// One pane of the page. A drag on a row makes an event, or moves or resizes one; with Ctrl it marks an
/// artefact, and with Shift it is a ruler.
class SignalPane : public QWidget {
public:
    SignalPane(Study& study, EventDesk& events, Pane pane);

    /// `allLeads` are those of both panes.
    void show(const std::vector<ShownLead>& allLeads, Time length);
    const Pager& pager() const { return pager_; }
    /// Whether the traces of the page that is shown were drawn before it was asked for.
    bool wasDrawnAhead() const { return !layers_.find(lookOf(pager_.content())).isNull(); }
    bool isNextDrawn() const { return !layers_.find(lookOf(pager_.next())).isNull(); }
    Time length() const { return length_; }
    PaneLayout rows() const;
    /// Does nothing until the page has been read.
    void paintOn(QPainter& painter, const QRectF& box, const Theme& theme) const;
    /// The lead that the mouse is over, if any.
    std::optional<ShownLead> leadUnderMouse() const;
    /// What the context menu offers for the channel of a row.
    using ChannelActions = std::function<void(QMenu&, const ShownLead&, const RowScale&)>;
    void setChannelActions(ChannelActions actions) { channelActions_ = std::move(actions); }
    /// For a page shorter than an epoch. False at the epoch's end.
    bool turnWithinEpoch(int pages);
    /// To the page of the cursor's epoch that holds `time`.
    void turnTo(Time time) {
        turnWithinEpoch(int((time - onsetOf(study_.cursor())) / length_ - withinEpoch_ / length_));
    }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum class Grip : std::uint8_t { create, move, start, end, ruler };
    struct Drag {
        Grip grip;
        Event original;
        Time from;
        std::size_t row;
        /// Empty until the mouse has really moved.
        std::optional<Event> now;
    };

    void follow();
    TraceLayers::Look lookOf(std::shared_ptr<const PaneContent> content) const;
    bool isHome(const Event& event) const;
    Events visibleEvents() const;
    Events eventsToPaint() const;
    QString tipAt(QPoint point) const;
    std::optional<std::pair<Event, Grip>> eventAt(QPointF point) const;
    void paintRuler(QPainter& painter, const Event& span, std::size_t row) const;

    Study& study_;
    EventDesk& events_;
    Pane pane_;
    std::vector<ShownLead> otherLeads_;
    Time length_ = epochLength;
    Time withinEpoch_{};
    Epoch shownEpoch_;
    ChannelActions channelActions_;
    TimeRange range_{{}, epochLength};
    std::optional<Drag> drag_;
    int wheelAngle_ = 0;
    Pager pager_;
    TraceLayers layers_;
};

} // namespace nightscore
