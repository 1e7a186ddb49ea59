#include "core/night/recording/recording.h"

#include "core/night/recording/bids.h"
#include "core/night/recording/brainvision.h"
#include "core/night/recording/brainvision_layout.h"
#include "core/night/recording/edf_layout.h"
#include "core/night/recording/hand_roles.h"
#include "core/night/recording/oximeter_table.h"
#include "core/night/recording/role_check.h"
#include "core/night/recording/samples.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace nightscore {
namespace {

tl::unexpected<Error> overwritten() {
    return fail(Tr::tr("it has been overwritten since it was opened, so it no longer holds this night"));
}

} // namespace

bool startsLikeRecording(QByteArrayView bytes) {
    return startsLikeEdf(bytes) || startsLikeBrainVisionHeader(bytes);
}

Result<std::shared_ptr<const Recording>> Recording::open(const QString& path, const Progress& progress) {
    RETURN_IF_ERROR(checkLabelTable());
    const std::shared_ptr<Recording> recording(new Recording(path));
    RETURN_IF_ERROR(recording->load(progress).map_error(naming(path)));
    return recording;
}

Result<std::shared_ptr<const Recording>> Recording::openGrowing(const QString& path,
                                                                const Recording* earlier) {
    RETURN_IF_ERROR(checkLabelTable());
    const std::shared_ptr<Recording> now(new Recording(path));
    const RecordingLayout nothing;
    RETURN_IF_ERROR(now->load({}, earlier != nullptr ? &earlier->layout_ : &nothing).map_error(naming(path)));
    if (earlier == nullptr)
        return now;
    // It has taken over the earlier ones.
    now->layout_.warnings.removeDuplicates();
    const auto labelsOf = [](const Recording& recording) {
        QStringList labels;
        for (const Channel& channel : recording.channels())
            labels += channel.label;
        return labels;
    };
    const StartClock& start = earlier->header().start;
    bool isSame = now->recordCount() >= earlier->recordCount() && labelsOf(*now) == labelsOf(*earlier) &&
                  (!start.time.isValid() || now->header().start == start);
    if (isSame) {
        ASSIGN_OR_RETURN(
            isSame,
            holdsSameSamples(now->file_, earlier->layout_, earlier->fingerprints_).map_error(naming(path)));
    }
    if (!isSame)
        return failIn(path, overwritten().value().message, Error::Kind::conflict);
    return now;
}

Result<> Recording::load(const Progress& progress, const RecordingLayout* soFar) {
    RETURN_IF_ERROR(file_.open(path_));
    headerWrittenAt_ = file_.writtenAt();
    verifiedAt_ = headerWrittenAt_;
    ASSIGN_OR_RETURN(const QByteArray start, file_.start());
    if (!startsLikeRecording(start))
        if (const auto headerPath = brainVisionHeaderOf(path_))
            return fail(Tr::tr("it is a part of a BrainVision recording. Open %1").arg(*headerPath));
    if (startsLikeBrainVisionHeader(start)) {
        ASSIGN_OR_RETURN(layout_, brainVisionLayoutOf(path_, file_, files_, soFar != nullptr));
        verifiedAt_ = file_.writtenAt();
    } else if (!startsLikeEdf(start) && startsLikeOximeterTable(start)) {
        QStringList warnings;
        ASSIGN_OR_RETURN(const QByteArray edf, edfOfOximeterTable(path_, warnings));
        file_.hold(edf);
        ASSIGN_OR_RETURN(layout_, edfLayoutOf(file_, edf, progress));
        layout_.header.type = "Oximeter table";
        layout_.warnings = warnings;
    } else {
        ASSIGN_OR_RETURN(layout_, edfLayoutOf(file_, start, progress, soFar));
    }
    RETURN_IF_ERROR(layout_.checkSpan());
    ASSIGN_OR_RETURN(fingerprints_, fingerprintsOf(file_, layout_, progress));
    return settleRoles();
}

Result<> Recording::checkRoles() {
    // A dense cap's further channels are as its first.
    constexpr int mostOfARole = 8;
    std::map<Role, int> checked;
    for (Channel& channel : layout_.header.channels) {
        if (channel.roleBasis == RoleBasis::byHand || ++checked[channel.role] > mostOfARole)
            continue;
        ASSIGN_OR_RETURN(const QString looks, contradictionOf(*this, channel));
        if (looks.isEmpty())
            continue;
        layout_.warnings += Tr::tr("%1 is labelled as %2, but its signal looks like %3.")
                                .arg(channel.name, titleOf(channel.role), looks);
        channel.roleBasis = RoleBasis::uncertain;
        // A waveform would give a wrong heart rate or saturation, whereas a poor EEG may still be one.
        if (channel.role != Role::eeg)
            channel.role = Role::other;
    }
    return {};
}

Result<> Recording::settleRoles() {
    applyBidsChannels(path_, layout_.header.channels, layout_.warnings);
    applyHandRoles(layout_.header);
    RETURN_IF_ERROR(checkRoles());
    QStringList uncertain;
    for (const Channel& channel : channels())
        if (channel.isRoleUncertain())
            uncertain += channel.name + " (" + titleOf(channel.role) + ')';
    if (!uncertain.isEmpty())
        layout_.warnings +=
            Tr::tr("The role of these channels is uncertain, so check it and set it by hand: %1.")
                .arg(uncertain.join(", "));
    return {};
}

QString Recording::channelKey() const {
    QStringList facts;
    for (const Channel& channel : channels())
        facts << channel.name << QString::number(channel.rateHz, 'g', 12) << keyOf(channel.role)
              << QString::number(int(channel.isMarkedBad));
    return facts.join('\n');
}

StartClock Recording::start() const {
    StartClock start = layout_.header.start;
    if (start.time.isValid()) {
        const Time sinceMidnight =
            std::chrono::milliseconds(start.time.msecsSinceStartOfDay()) + layout_.firstRecordOffset;
        start = {start.date.addDays(std::chrono::floor<std::chrono::days>(sinceMidnight).count()),
                 start.timeAt(layout_.firstRecordOffset)};
    }
    return start;
}

std::vector<TimeRange> Recording::gaps() const {
    std::vector<TimeRange> gaps;
    for (std::size_t i = 1; i < layout_.segments.size(); ++i)
        gaps.push_back({layout_.endOf(layout_.segments[i - 1]), layout_.segments[i].start});
    return gaps;
}

bool Recording::isRecorded(TimeRange range) const {
    const auto after =
        std::ranges::upper_bound(layout_.segments, range.start, {}, &RecordingLayout::Segment::start);
    return after != layout_.segments.begin() && range.end <= layout_.endOf(*std::prev(after));
}

Result<std::vector<float>> Recording::read(const Channel& channel, Sample first, std::int64_t count,
                                           double scale) const {
    std::vector<float> values(count, std::numeric_limits<float>::quiet_NaN());
    const auto firstSampleOf = [&](const RecordingLayout::Segment& s) {
        return Sample{std::llround(toSeconds(s.start) * channel.rateHz)};
    };
    auto segment = std::ranges::upper_bound(layout_.segments, first, {}, firstSampleOf);
    if (segment != layout_.segments.begin())
        --segment;
    for (; segment != layout_.segments.end() && firstSampleOf(*segment) < first + count; ++segment) {
        const Sample origin = firstSampleOf(*segment);
        const Sample from = std::max(first, origin);
        const Sample to = std::min(first + count, origin + segment->records * channel.samplesPerRecord);
        if (from >= to)
            continue;
        const std::int64_t firstStored = segment->firstRecord * channel.samplesPerRecord + (from - origin);
        const std::span<float> stretch = std::span(values).subspan(from - first, to - from);
        RETURN_IF_ERROR(
            readStoredSamples(file_, layout_, channel, firstStored, scale, stretch).map_error(naming(path_)));
    }
    RETURN_IF_ERROR(checkHoldsSameSamples().map_error(naming(path_)));
    return values;
}

Result<> Recording::readStored(std::int64_t record, std::int64_t firstByte, std::span<char> bytes) const {
    return file_.read(layout_.positionOf(record, firstByte), bytes).map_error(naming(path_));
}

Result<QByteArray> Recording::storedHeader() const {
    QByteArray bytes(layout_.header.headerBytes, Qt::Uninitialized);
    RETURN_IF_ERROR(file_.read(0, bytes).map_error(naming(path_)));
    return bytes;
}

Result<> Recording::checkHoldsSameSamples() const {
    const std::scoped_lock lock(changeMutex_);
    const QDateTime writtenAt = file_.writtenAt();
    if (writtenAt == verifiedAt_)
        return {};
    ASSIGN_OR_RETURN(const bool isSame, holdsSameSamples(file_, layout_, fingerprints_));
    if (!isSame)
        return overwritten();
    verifiedAt_ = writtenAt;
    return {};
}

bool Recording::mayBeReplaced() const {
    const QFileInfo dataNow(file_.path());
    const QFileInfo headerNow(path_);
    if (!dataNow.exists() || !headerNow.exists())
        return false;
    const bool hasNewHeader = header().isBrainVision() && headerNow.lastModified() != headerWrittenAt_;
    const std::scoped_lock lock(changeMutex_);
    return hasNewHeader || dataNow.lastModified() != verifiedAt_;
}

Result<> Recording::checkIsUnchanged() const {
    RETURN_IF_ERROR(checkHoldsSameSamples().map_error(naming(path_)));
    if (!mayBeReplaced())
        return {};
    ASSIGN_OR_RETURN(const auto now, open(path_));
    const bool hasGrown = now->fingerprints_.opening == fingerprints_.opening && now->span() > span();
    if (now->identity() != identity() && !hasGrown)
        return Result<>(overwritten()).map_error(naming(path_));
    return {};
}

} // namespace nightscore
