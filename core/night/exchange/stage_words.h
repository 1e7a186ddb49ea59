#pragma once

#include "core/night/exchange/import_settings.h"

namespace nightscore {

/// An entry of a file whose label is a word or a number for a stage.
struct StageWord {
    QString label;
    TimeRange range;
    Stage stage = Stage::unscored;
    /// The file or the user says that it is a stage, as a column of stages does.
    bool isDeclared = false;
};

/// For each word, whether it is part of a hypnogram. Triggers are called S1 too, and heartbeats R, so they
/// are told apart by their words, lengths and spacing. One of no length never replaces a stage that has one.
std::vector<bool> hypnogramAmong(const std::vector<StageWord>& words, TimeMeaning times);

} // namespace nightscore
