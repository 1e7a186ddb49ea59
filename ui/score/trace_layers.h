#pragma once

#include "ui/render/signal_painter.h"

namespace nightscore {

/// Draws the traces of the page that comes next off the interface thread, and keeps those of the last two.
class TraceLayers {
public:
    /// All that a layer's pixels depend on.
    struct Look {
        std::shared_ptr<const PaneContent> content;
        QRect box;
        QFont font;
        bool isDark = false;
        double pixelRatio = 1;

        bool operator==(const Look&) const = default;
    };

    /// Null unless it is at hand.
    QImage find(const Look& look) const;
    void prepare(const Look& look);

private:
    std::deque<std::pair<Look, QImage>> kept_;
    Job job_;
};

} // namespace nightscore
