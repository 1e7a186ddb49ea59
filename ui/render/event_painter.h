#pragma once

#include "ui/render/signal_painter.h"

namespace nightscore {

/// Draws a pane's events and patterns, in the painter's present font.
class EventPainter {
public:
    EventPainter(QPainter& painter, const PaneLayout& layout, const PaneScene& scene, const Theme& theme);

    /// Under the traces.
    void paintBoxes() const;
    /// Over them.
    void paintTitles() const;
    bool hasTitleOn(const QRectF& place) const;

private:
    struct Title {
        QRectF box;
        QString text;
        bool isFlagged = false;
    };

    EventCaption captionOf(const Event& event) const;
    QRectF boxOf(const Event& event) const { return layout_.boxOf(event, scene_.content.leads); }
    void placeTitle(const Event& event);
    void paintBox(const Event& event) const;
    void paintLink(const Event& effect) const;
    void paintPattern(const Event& pattern) const;
    void paintReference(const Event& event) const;

    QPainter& painter_;
    const PaneLayout& layout_;
    const PaneScene& scene_;
    const Theme& theme_;
    std::vector<Title> titles_;
};

} // namespace nightscore
