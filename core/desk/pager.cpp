#include "core/desk/pager.h"

#include "core/base/common/propagate.h"

#include <QTimer>

namespace nightscore {

namespace {

Result<PaneContent> readPane(const Recording& recording, PaneContent content, TimeRange range,
                             const Progress& progress) {
    while (content.scales.size() < content.leads.size()) {
        ASSIGN_OR_RETURN(const RowScale scale, scaleOf(recording, content.leads[content.scales.size()]));
        content.scales.push_back(scale);
    }
    ASSIGN_OR_RETURN(content.page, readPage(recording, content.leads, range, progress));
    return content;
}

} // namespace

void Pager::setLeads(std::vector<ShownLead> leads) {
    leads_ = std::move(leads);
    scales_.clear();
    kept_.clear();
    job_.cancel();
}

void Pager::show(TimeRange range, Time step) {
    wanted_ = range;
    step_ = step;
    error_.clear();
    if (recording_ != latest_)
        takeGrowth();
    if (content()) {
        QTimer::singleShot(untilPageIsShown, this, [this] {
            if (!job_.isRunning())
                readNext();
        });
    } else if (!job_.isRunning() || reading_ != wanted_) {
        readNext();
    }
}

void Pager::takeGrowth() {
    const Time oldEnd = std::exchange(recording_, latest_)->span();
    job_.cancel();
    // A night's first minutes say little of its scales.
    const bool rescales = recording_->span() >= 2 * scaledOver_;
    if (rescales) {
        scaledOver_ = recording_->span();
        scales_.clear();
    }
    // A filter reaches some way beyond its page.
    std::erase_if(kept_, [&](const auto& content) {
        return rescales || content->page.range.end + epochLength > oldEnd;
    });
}

std::shared_ptr<const PaneContent> Pager::find(TimeRange range) const {
    const auto found =
        std::ranges::find(kept_, range, [](const auto& content) { return content->page.range; });
    return found == kept_.end() ? nullptr : *found;
}

void Pager::readNext() {
    constexpr std::array ahead{0, 1, -1, 2, 3};
    const auto rangeAt = [this](int pages) {
        return TimeRange{wanted_.start + pages * step_, wanted_.end + pages * step_};
    };
    const auto* missing = std::ranges::find_if(ahead, [&](int pages) { return !find(rangeAt(pages)); });
    if (missing == ahead.end() || leads_.empty())
        return;
    reading_ = rangeAt(*missing);
    const PaneContent known{leads_, scales_};
    job_.start([recording = recording_, known, range = reading_](
                   const Progress& progress) { return readPane(*recording, known, range, progress); },
               [this](Result<PaneContent> content) {
                   const bool isWanted = reading_ == wanted_;
                   if (content) {
                       scales_ = content->scales;
                       kept_.push_back(std::make_shared<const PaneContent>(std::move(*content)));
                       std::erase_if(kept_, [this](const auto& old) {
                           return std::chrono::abs(old->page.range.start - wanted_.start) > 3 * step_ ||
                                  old->page.range.length() != wanted_.length();
                       });
                       readNext();
                   } else if (isWanted) {
                       error_ = content.error().message;
                   }
                   if (isWanted)
                       emit ready();
               });
}

} // namespace nightscore
