#pragma once

#include "core/night/recording/header.h"

/// What a folder in the Brain Imaging Data Structure says about a recording in it.
namespace nightscore {

/// Such as `sub-07`, from the file's name or else from its folder in a data set.
std::optional<QString> bidsSubjectOf(const QString& path);

/// The file that ends in `suffix`, such as `events.tsv`, and applies to the recording. It lies beside it, or
/// further up in the data set with fewer parts in its name.
std::optional<QString> bidsFileFor(const QString& recordingPath, const QString& suffix);

/// Takes the channels' types and status from `channels.tsv`, if there is one.
void applyBidsChannels(const QString& recordingPath, std::vector<Channel>& channels, QStringList& warnings);

} // namespace nightscore
