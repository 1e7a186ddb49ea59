#pragma once

#include "core/night/exchange/format.h"
#include "core/night/recording/recording.h"
#include "core/night/scoring/scoring.h"

/// The tables of formats: the way in and out for every scoring.
namespace nightscore {

/// Recognises the format by the file's content.
Result<ScoringDocument> importScoring(const QString& path, const ImportSettings& settings = {});

/// The stages and events in a recording's own annotations.
Result<ScoringDocument> embeddedScoring(const Recording& recording, const ImportSettings& settings = {});

/// An import, with the labels that the user may yet map or ignore. They are listed for a refused file too,
/// since they may be why.
struct ImportPreview {
    Result<ScoringDocument> document;
    /// The commonest first.
    std::vector<UnknownLabel> unknown;
};

ImportPreview previewImport(const QString& path, const ImportSettings& settings);
ImportPreview previewEmbedded(const Recording& recording, const ImportSettings& settings);

/// Files that lie beside a recording and are named as its scorings are.
QStringList scoringsBeside(const QString& recordingPath);

/// For the store. Stages that the file marks as a model's proposals do not become reviewed.
Scoring scoringOf(const ScoringDocument& document);

struct ExportFormat {
    /// For `--format`.
    const char* key;
    const char* title;
    const char* extension;
    bool holdsStages;
    bool holdsEvents;
    /// Null for EDF+, which is written straight to its file.
    ExportedText (*write)(const ScoringDocument&);
    /// Whether it has room to say who made the scoring and what was reviewed.
    bool holdsProvenance = true;
};

std::span<const ExportFormat> exportFormats();

/// By `key` or, if that is empty, by the extension of `path`. CSV where both are empty.
Result<ExportFormat> exportFormatFor(const QString& key, const QString& path);

/// Keeps only what is known to name nobody: stages, the types, times and measures of events, the time of
/// day, the rules and the review status.
void anonymise(ScoringDocument& document);

/// A channel's name if it is made of known words and electrodes; else its role, or nothing.
QString anonymousChannelName(const QString& name);
/// A model's head and checksum, or those of a panel's members, without anything else.
QString anonymousModelName(const QString& name);

/// Refuses an output that is one of `inputs`, also by a link.
Result<> checkIsNoInput(const QString& path, const QStringList& inputs);

struct Exported {
    /// Where `path` was empty.
    QByteArray bytes;
    QStringList warnings;
};

/// Writes the stages and the confirmed events. Never replaces a recording or one of `inputs`, nor any file
/// but `path` and an earlier sidecar of ours.
Result<Exported> exportScoring(ScoringDocument document, const ExportFormat& format, const QString& path,
                               const QStringList& inputs = {});

} // namespace nightscore
