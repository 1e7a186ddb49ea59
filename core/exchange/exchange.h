#pragma once

#include "core/exchange/format.h"
#include "core/recording/recording.h"
#include "core/scoring/scoring.h"

/// The tables of formats: the way in and out for every scoring.
namespace nightscore {

/// Recognises the format by the file's content.
Result<ScoringDocument> importScoring(const QString& path, const StageCodes& codes = {});

/// The stages and events in a recording's own annotations.
Result<ScoringDocument> embeddedScoring(const Recording& recording);

/// Files that lie beside a recording and are named as its scorings are.
QStringList scoringsBeside(const QString& recordingPath);

/// For the store. Stages that the file marks as a model's proposals do not become reviewed.
Scoring scoringOf(const ScoringDocument& document);

/// Adds `more`. Its events replace those of the same family, so that none counts twice.
void mergeEvents(Events& events, const Events& more);

struct ExportFormat {
    /// For `--format`.
    const char* key;
    const char* title;
    const char* extension;
    bool holdsStages;
    bool holdsEvents;
    /// Null for EDF+, which EDFlib writes to a file.
    ExportedText (*write)(const ScoringDocument&);
};

std::span<const ExportFormat> exportFormats();

/// By `key` or, if that is empty, by the extension of `path`. CSV where both are empty.
Result<ExportFormat> exportFormatFor(const QString& key, const QString& path);

/// Leaves out the patient and the date.
void anonymise(ScoringDocument& document);

struct Exported {
    /// Where `path` was empty.
    QByteArray bytes;
    QStringList warnings;
};

/// Writes the stages and the confirmed events. Never replaces a recording.
Result<Exported> exportScoring(ScoringDocument document, const ExportFormat& format, const QString& path);

} // namespace nightscore
