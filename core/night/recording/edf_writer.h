#pragma once

#include "core/base/common/progress.h"
#include "core/night/recording/annotations.h"
#include "core/night/recording/header.h"

namespace nightscore {

struct SignalToWrite {
    QString label;
    QString unit;
    int rateHz = 0;
    double lowest = 0;
    double highest = 0;
    /// All signals of a file last the same whole number of seconds.
    std::vector<float> samples;
};

struct EdfToWrite {
    StartClock start;
    Patient patient;
    QString equipment;
    std::vector<SignalToWrite> channels;
    std::vector<Annotation> annotations;
};

/// Writes EDF+C in records of a second, whole or not at all, and only if EDFlib, where the build has it,
/// reads it back. Returns warnings about what it cannot hold.
Result<QStringList> writeEdf(const QString& path, const EdfToWrite& content, const Progress& progress = {});

/// Refuses a path that holds signals, or any of the files of a BrainVision recording, so that no output can
/// replace a recording. It refuses a database too.
Result<> checkIsNoRecording(const QString& path);

} // namespace nightscore
