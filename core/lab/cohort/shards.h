#pragma once

#include "core/base/common/json.h"
#include "core/night/recording/recording.h"

/// What all work on many nights shares: splitting it among machines and cores, and resuming it.
namespace nightscore {

struct Shard {
    /// From 1.
    int number = 1;
    int count = 1;

    /// From "I/N".
    static Result<Shard> parse(const QString& text);
    /// Such as summary.2-of-5.csv from summary.csv. The only shard keeps the name.
    QString nameFor(const QString& fileName) const;
};

/// Runs `work` for the shard's places among `names`, on `jobs` nights at once, and notes each that is done.
Result<> forEachInShard(const QStringList& names, Shard shard, int jobs, const Progress& progress,
                        const std::function<Result<>(qsizetype place)>& work);

/// Every shard's path for that file, whether it is there or not. None where no shard has written one.
Result<QStringList> shardPathsIn(const QString& folder, const QString& fileName);

Result<> makeOutputFolder(const QString& folder);
QString relativePathIn(const QString& folder, const QString& path);

/// All that results from this recording rest on. The identity alone leaves out the clock, the rates and most
/// samples.
Json resumingKeyOf(const Recording& recording);

/// A night's result, kept with all that it was made from.
struct Receipt {
    Json key;
    Json result;

    /// Empty where it is missing or damaged.
    static std::optional<Receipt> read(const QString& path);
    Result<> write(const QString& path) const;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(Receipt, key, result)
};

} // namespace nightscore
