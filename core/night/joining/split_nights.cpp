#include "core/night/joining/split_nights.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/night/joining/pieces.h"
#include "core/night/patient/identity.h"

#include <QRegularExpression>

#include <set>

namespace nightscore {
namespace {

using namespace std::chrono_literals;

/// What can be told of a recording without going through it.
struct Outline {
    QString path;
    StartClock start;
    Time length{};
    Patient patient;
    std::set<QString> channels;

    QString stem() const { return QFileInfo(path).completeBaseName(); }

    /// Such as night for night[002], night_part2 and night (2).
    QString stemWithoutCounter() const {
        static const QRegularExpression counter(
            R"(([ _.-]*[\[(]\d+[\])]|[ _.-]*(part|seg(ment)?|run-|split-)?[ _-]?\d{1,4})(?=(_eeg)?$))",
            QRegularExpression::CaseInsensitiveOption);
        return stem().remove(counter);
    }

    bool isNamedAfterItsChannel() const {
        return channels.size() == 1 && columnKey(stem()).endsWith(columnKey(*channels.begin()));
    }
};

std::optional<Outline> outlineOf(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    QStringList warnings;
    Result<Header> header = parseHeader(file.read(Header::mostBytes), warnings);
    Outline outline{.path = path};
    if (header && !header->type.endsWith("+D")) {
        const std::int64_t records = (file.size() - header->headerBytes) / header->recordBytes;
        outline.length = fromSeconds(std::min(double(records) * header->recordSeconds, toSeconds(maxSpan)));
        outline.start = header->start;
    } else if (const auto recording = Recording::open(path)) {
        header = (*recording)->header();
        outline.length = (*recording)->span();
        outline.start = (*recording)->start();
    }
    if (outline.length == Time{} || header->channels.empty())
        return {};
    outline.patient = header->patient;
    for (const Channel& channel : header->channels)
        outline.channels.insert(channel.name);
    return outline;
}

enum class Kinship : std::uint8_t { none, possible, certain };

bool hasSameRealId(const Outline& a, const Outline& b) {
    return !isPlaceholder(a.patient.id) && a.patient.id == b.patient.id;
}

/// For files that hold other channels of the same time.
Kinship kinshipBeside(const Outline& a, const Outline& b) {
    const bool sharesChannels =
        std::ranges::any_of(b.channels, [&](const QString& name) { return a.channels.contains(name); });
    if (sharesChannels || a.start != b.start || std::chrono::abs(a.length - b.length) > epochLength)
        return Kinship::none;
    const auto rest = [](const Outline& one) {
        return columnKey(one.stem()).chopped(columnKey(*one.channels.begin()).size());
    };
    const bool areNamedAlike = a.isNamedAfterItsChannel() && b.isNamedAfterItsChannel() && rest(a) == rest(b);
    if (areNamedAlike || hasSameRealId(a, b))
        return Kinship::certain;
    // Anonymous copies of different people share their start.
    return a.start.date.isValid() ? Kinship::possible : Kinship::none;
}

/// For a file that goes on where another ended.
Kinship kinshipAfter(const Outline& a, const Outline& b) {
    const Time pause = timeBetween(a.start, b.start) - a.length;
    const bool areNamedAlike = a.stemWithoutCounter() == b.stemWithoutCounter();
    if (a.channels != b.channels || pause < -1s || pause > 4h || !(areNamedAlike || hasSameRealId(a, b)))
        return Kinship::none;
    // Nobody else is wired up within a few minutes.
    const bool isDated = a.start.date.isValid() && b.start.date.isValid();
    if (pause <= 1s || (isDated && pause <= (hasSameRealId(a, b) ? 30min : 5min)))
        return Kinship::certain;
    const auto isNap = [](const Outline& one) {
        return one.length <= 75min && one.start.time > QTime(6, 0) && one.start.time < QTime(20, 0);
    };
    return isDated && !isNap(b) && !isNap(a) ? Kinship::possible : Kinship::none;
}

struct Group {
    std::vector<const Outline*> members;
    bool isOfChannels = false;
    bool isCertain = true;

    bool take(const Outline& next) {
        const auto contradicts = [&](const Outline* one) {
            return !contradictionsBetween(one->patient, next.patient).isEmpty();
        };
        Kinship beside = members.size() == 1 || isOfChannels ? Kinship::certain : Kinship::none;
        for (const Outline* one : members)
            beside = std::min(beside, kinshipBeside(*one, next));
        const Kinship kinship =
            beside != Kinship::none || isOfChannels ? beside : kinshipAfter(*members.back(), next);
        if (kinship == Kinship::none || std::ranges::any_of(members, contradicts))
            return false;
        members.push_back(&next);
        isOfChannels = beside != Kinship::none;
        isCertain = isCertain && kinship == Kinship::certain;
        return true;
    }

    bool isHeldBy(const Outline& whole) const {
        const Outline& first = *members.front();
        const Time length = timeBetween(first.start, members.back()->start) + members.back()->length;
        return whole.start == first.start && std::chrono::abs(whole.length - length) <= epochLength &&
               std::ranges::all_of(members, [&](const Outline* one) {
                   return one != &whole && std::ranges::includes(whole.channels, one->channels);
               });
    }

    SplitNight among(const std::vector<Outline>& neighbours) const {
        const Outline& first = *members.front();
        SplitNight night{.name = isOfChannels ? QString() : first.stemWithoutCounter(),
                         .isCertain = isCertain};
        if (isOfChannels && first.isNamedAfterItsChannel())
            night.name = first.stem()
                             .left(first.stem().lastIndexOf(*first.channels.begin(), -1, Qt::CaseInsensitive))
                             .remove(QRegularExpression("[ _.-]+$"));
        if (night.name.isEmpty())
            night.name = QFileInfo(first.path).absoluteDir().dirName();
        for (const Outline* one : members)
            night.files += one->path;
        if (const auto whole =
                std::ranges::find_if(neighbours, [this](const Outline& one) { return isHeldBy(one); });
            whole != neighbours.end())
            night.joinedAs = whole->path;
        return night;
    }
};

void addNightsIn(std::vector<Outline> outlines, std::vector<SplitNight>& nights) {
    // Without dates, a night's evening comes before its morning.
    const auto order = [](const Outline& one) {
        return std::tuple(one.start.date, one.start.date.isValid() ? one.start.time : one.start.timeAt(12h),
                          one.path);
    };
    std::ranges::sort(outlines, {}, order);
    // So many files start within one night at most, which keeps a large folder from costing its square.
    constexpr std::size_t mostOpen = 64;
    std::vector<Group> groups;
    for (const Outline& outline : outlines) {
        const auto recent = std::span(groups).last(std::min(groups.size(), mostOpen));
        if (std::none_of(recent.rbegin(), recent.rend(), [&](Group& group) { return group.take(outline); }))
            groups.push_back({.members = {&outline}});
    }
    for (const Group& group : groups)
        if (group.members.size() > 1)
            nights.push_back(group.among(outlines));
}

} // namespace

QString SplitNight::advice() const {
    QStringList names;
    for (const QString& file : files)
        names += QFileInfo(file).fileName();
    return Tr::tr("These files seem to be pieces of one night: %1. Open one of them in the window, or use "
                  "join, to make one recording of them.")
        .arg(names.join(", "));
}

std::vector<SplitNight> splitNightsAmong(const QStringList& recordings) {
    std::map<QString, QStringList> byFolder;
    for (const QString& path : recordings)
        byFolder[QFileInfo(path).absolutePath()] += path;
    std::vector<SplitNight> nights;
    for (const auto& [folder, paths] : byFolder) {
        std::vector<Outline> outlines;
        for (const QString& path : paths)
            if (auto outline = paths.size() > 1 ? outlineOf(path) : std::nullopt)
                outlines.push_back(std::move(*outline));
        addNightsIn(std::move(outlines), nights);
    }
    return nights;
}

std::optional<SplitNight> splitNightAround(const QString& path) {
    constexpr qsizetype mostLookedAt = 200;
    const QFileInfo file(path);
    const QDir folder = file.absoluteDir();
    // In an archive, the pieces of a night stand together by name.
    const QStringList names = folder.entryList({"*." + file.suffix()}, QDir::Files, QDir::Name);
    QStringList paths;
    for (const QString& name :
         names.mid(std::max<qsizetype>(0, names.indexOf(file.fileName()) - mostLookedAt / 2), mostLookedAt))
        paths += folder.filePath(name);
    for (const SplitNight& night : splitNightsAmong(paths))
        if (night.files.contains(folder.filePath(file.fileName())))
            return night;
    return {};
}

} // namespace nightscore
