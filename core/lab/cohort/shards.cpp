#include "core/lab/cohort/shards.h"

#include "core/base/common/files.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <set>

namespace nightscore {

Result<Shard> Shard::parse(const QString& text) {
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    if (shard.number < 1 || shard.number > shard.count)
        return fail(Tr::tr("A shard is I/N, with I from 1 to N, not %1.").arg(text), Error::Kind::usage);
    return shard;
}

QString Shard::nameFor(const QString& fileName) const {
    if (count == 1)
        return fileName;
    return withExtension(fileName,
                         QString(".%1-of-%2.").arg(number).arg(count) + QFileInfo(fileName).suffix());
}

Result<> forEachInShard(const QStringList& names, Shard shard, int jobs, const Progress& progress,
                        const std::function<Result<>(qsizetype place)>& work) {
    const qsizetype count = (names.size() + shard.count - shard.number) / shard.count;
    std::mutex mutex;
    QElapsedTimer clock;
    clock.start();
    qsizetype seen = 0;
    const auto doOne = [&](std::int64_t turn) -> Result<> {
        const qsizetype place = turn * shard.count + shard.number - 1;
        RETURN_IF_ERROR(work(place));
        const std::scoped_lock lock(mutex);
        const double share = double(++seen) / double(count);
        progress.note(QString("%1/%2 %3  %4")
                          .arg(QString::number(seen), QString::number(count), names[place],
                               timeLeftText(std::chrono::milliseconds(clock.elapsed()), share))
                          .trimmed());
        return progress.check();
    };
    return parallelFor(count, progress, doOne, jobs);
}

Result<QStringList> shardPathsIn(const QString& folder, const QString& fileName) {
    const QFileInfo whole(fileName);
    const QRegularExpression pattern(
        QString(R"(^%1\.\d+-of-(\d{1,5})\.%2$)").arg(whole.baseName(), whole.suffix()));
    std::set<int> counts;
    for (const QString& name : QDir(folder).entryList(QDir::Files).filter(pattern))
        counts.insert(pattern.match(name).captured(1).toInt());
    if (counts.size() > 1)
        return failIn(folder, Tr::tr("it holds summaries of different splits. Remove the older ones"));
    QStringList paths;
    for (Shard shard{1, counts.empty() ? 0 : *counts.begin()}; shard.number <= shard.count; ++shard.number)
        paths += QDir(folder).filePath(shard.nameFor(fileName));
    for (const QString& path : std::as_const(paths))
        if (!QFileInfo::exists(path))
            return failIn(path,
                          Tr::tr("it is missing, so that shard has not finished. Run it, and merge again"));
    return paths;
}

Result<> makeOutputFolder(const QString& folder) {
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        return failIn(folder, Tr::tr("the folder cannot be written"));
    return {};
}

QString relativePathIn(const QString& folder, const QString& path) {
    return QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
}

Json resumingKeyOf(const Recording& recording) {
    const QFileInfo file(recording.path());
    return {{"program", NIGHTSCORE_VERSION},
            {"identity", recording.identity()},
            {"bytes", file.size()},
            {"written_ms", file.lastModified().toMSecsSinceEpoch()},
            {"channels", recording.channelKey()},
            {"start_date", recording.start().date},
            {"start_time", recording.start().time},
            {"span", recording.span()},
            {"warnings", recording.warnings()}};
}

std::optional<Receipt> Receipt::read(const QString& path) {
    const auto bytes = readTextFile(path);
    return bytes ? fromCbor<Receipt>(*bytes) : std::nullopt;
}

Result<> Receipt::write(const QString& path) const {
    return writeAtomically(path, cborOf(*this));
}

} // namespace nightscore
