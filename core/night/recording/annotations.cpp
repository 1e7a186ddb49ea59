#include "core/night/recording/annotations.h"

#include "core/base/common/numbers.h"
#include "core/night/recording/header.h"

#include <algorithm>

namespace nightscore {
namespace {

constexpr char textEnd = '\x14';
constexpr char durationMark = '\x15';

/// Reads `+onset` or `+onset␕duration`.
std::optional<Annotation> timingOf(QByteArrayView token) {
    if (!token.startsWith('+') && !token.startsWith('-'))
        return {};
    const QString text = QString::fromLatin1(token);
    const qsizetype mark = text.indexOf(durationMark);
    const auto onset = parseNumber(text.left(mark));
    const auto duration = mark < 0 || mark + 1 == text.size() ? 0 : parseNumber(text.sliced(mark + 1));
    constexpr double farthest = 1e10;
    if (!onset || !duration || std::abs(*onset) > farthest || *duration < 0 || *duration > farthest)
        return {};
    return Annotation{fromSeconds(*onset), fromSeconds(*duration)};
}

void parseList(QByteArrayView list, AnnotationBlock& block) {
    std::optional<Annotation> timing;
    bool hasText = false;
    while (!list.isEmpty() && block.annotations.size() <= maxAnnotations) {
        const qsizetype end = list.indexOf(textEnd);
        const QByteArrayView token = end < 0 ? list : list.first(end);
        list = list.sliced(std::min(token.size() + 1, list.size()));

        // Some writers leave out the NUL between lists. A number with text after it then starts the next.
        const auto nextTiming = !timing || (hasText && !list.isEmpty()) ? timingOf(token) : std::nullopt;
        if (nextTiming) {
            timing = nextTiming;
            hasText = false;
            continue;
        }
        if (!timing) {
            block.damaged = true;
            return;
        }
        if (!token.isEmpty()) {
            const QString text = textInRecording(token);
            block.annotations.push_back(
                {timing->onset, timing->duration, text.section("@@", 0, 0), text.section("@@", 1)});
        } else if (!block.recordStart && block.annotations.empty()) {
            block.recordStart = timing->onset;
        }
        hasText = true;
    }
}

} // namespace

AnnotationBlock parseAnnotations(QByteArrayView bytes) {
    AnnotationBlock block;
    for (const char* start = bytes.begin(); start != bytes.end();) {
        const char* end = std::find(start, bytes.end(), '\0');
        parseList({start, end}, block);
        start = std::find_if(end, bytes.end(), [](char c) { return c != '\0'; });
    }
    return block;
}

} // namespace nightscore
