#include "ui/score/trace_layers.h"

#include "ui/render/trace_painter.h"

namespace nightscore {

QImage TraceLayers::find(const Look& look) const {
    const auto found = std::ranges::find(kept_, look, &std::pair<Look, QImage>::first);
    return found != kept_.end() ? found->second : QImage();
}

void TraceLayers::prepare(const Look& look) {
    if (!look.content || job_.isRunning() || !find(look).isNull())
        return;
    const PaneLayout layout = PaneLayout::of(look.box, look.content->page.range, look.content->leads.size(),
                                             QFontMetricsF(look.font));
    job_.start(
        [layout, content = look.content, theme = look.isDark ? Theme::dark() : Theme::light(),
         pixelRatio = look.pixelRatio](const Progress&) -> Result<QImage> {
            return traceLayerOf(layout, *content, theme, pixelRatio);
        },
        [this, look](const Result<QImage>& layer) {
            if (kept_.size() == 2)
                kept_.pop_front();
            kept_.emplace_back(look, layer.value_or(QImage()));
        });
}

} // namespace nightscore
