#include "core/desk/event_focus.h"

namespace nightscore {
namespace {

constexpr Time focusMargin = std::chrono::seconds(2);
constexpr Time longestFocusedPage = std::chrono::minutes(10);

TimeRange spanning(TimeRange range, const std::optional<TimeRange>& other) {
    return other ? TimeRange{std::min(range.start, other->start), std::max(range.end, other->end)} : range;
}

/// Where `wanted` is too long for the page, its start is shown.
TimeRange pageHolding(TimeRange centred, TimeRange wanted, Time length) {
    const Time margin = std::clamp((length - wanted.length()) / 2, Time(), focusMargin);
    Time start = centred.start + (centred.length() - length) / 2;
    start = std::max(start, wanted.end + margin - length);
    start = std::min(start, wanted.start - margin);
    start = std::max(start, Time());
    return {start, start + length};
}

} // namespace

TimeRange EventFocus::pageOf(Pane pane, Time length) const {
    const TimeRange withArousal = spanning(event.range(), arousal);
    const TimeRange whole = spanning(withArousal, desaturation);
    if (pane == Pane::lower) {
        while (length < whole.length() + 2 * focusMargin && length < longestFocusedPage)
            length += epochLength;
        return pageHolding(event.range(), whole, length);
    }
    for (const TimeRange& wanted : {whole, withArousal})
        if (wanted.length() <= length)
            return pageHolding(event.range(), wanted, length);
    // A breathing event's arousal would come at its end.
    const Time moment = infoOf(event.type).family == Family::breathing ? event.end() : event.onset;
    const TimeRange telling = arousal.value_or(TimeRange{moment, moment});
    return pageHolding(telling, telling, length);
}

} // namespace nightscore
