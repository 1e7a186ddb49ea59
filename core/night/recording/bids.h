#pragma once

#include "core/night/recording/header.h"

/// What a folder in the Brain Imaging Data Structure says about a recording in it.
namespace nightscore {

/// Such as `sub-07`, from the file's name or else from its folder in a data set.
std::optional<QString> bidsSubjectOf(const QString& path);

/// The files that end in `suffix`, such as `events.json`, and apply to this one, the nearest first. They lie
/// beside it, or further up in the data set with fewer parts in their names.
QStringList bidsFilesFor(const QString& path, const QString& suffix);

/// The recording's tables of events: its own, and those beside it under an `acq-` or `desc-` that no
/// recording has.
QStringList bidsEventsOf(const QString& recordingPath);

/// Takes the channels' types and status from `channels.tsv`, if there is one.
void applyBidsChannels(const QString& recordingPath, std::vector<Channel>& channels, QStringList& warnings);

} // namespace nightscore
