#pragma once

#include "app/cli/arguments.h"
#include "core/base/common/json.h"
#include "core/base/common/progress.h"
#include "core/base/common/tally.h"
#include "core/lab/commands/scorings.h"
#include "core/night/recording/recording.h"

namespace nightscore::cli {

/// Standard output, standard error and `-o`.

/// To standard error.
void say(const QString& line);
void warn(const QStringList& warnings);

/// Notes go to standard error, and so does a percentage if that is a terminal.
Progress consoleProgress();

/// To `path`, whole or not at all and never over a recording; to standard output if `path` is empty.
Result<> deliver(const QString& path, const QByteArray& bytes);
/// As JSON, or as one `name: value` a line.
Result<> deliver(const QString& path, const Json& facts, bool asJson);

/// Names each failure, and fails if there was one.
Result<> conclude(const Tally& tally, const QString& verb);

struct OpenCase {
    CaseStore store;
    Case found;
    ScoringInfo scoring;
};

/// With the given scoring, or else its current one.
Result<OpenCase> openCase(const QString& databasePath, const QString& id, std::optional<int> scoring = {});

/// Warns of a network disk.
Result<CaseStore> openStore(const QString& databasePath);

/// Which of a case's scorings is read.
struct VersionOptions {
    std::optional<int> scoring;
    bool current = false;

    void declare(Arguments& arguments);
    /// Warns where it is not the last word on the case.
    Result<OpenCase> open(const QString& databasePath, const QString& id) const;
};

Result<Case> findCase(const CaseStore& store, const QString& id);

/// Prints the recording's warnings.
Result<std::shared_ptr<const Recording>> openRecording(const QString& path);

} // namespace nightscore::cli
