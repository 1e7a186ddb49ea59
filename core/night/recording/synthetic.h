#pragma once

#include "core/base/common/progress.h"
#include "core/night/recording/header.h"

namespace nightscore {

/// Writes a made-up night with EEG, EOG, chin, breathing and SpO2, the same each time, and marked as
/// synthetic in its header. It shows the program, and says nothing of its accuracy.
Result<> writeSyntheticNight(const QString& path, std::int64_t epochs = 840, const Progress& progress = {});

enum class SyntheticStudy : std::uint8_t { night, homeTest, splitNight, mslt, mwt, child };

/// By the key of its type, or `child`.
QStringList syntheticStudyKeys();

/// The same for each kind of study, and the polysomnogram with a full montage. Naps have a length of their
/// own, whatever `epochs` is.
Result<> writeSyntheticStudy(const QString& path, SyntheticStudy study, std::int64_t epochs = 840,
                             const Progress& progress = {});

bool isSynthetic(const Header& header);

} // namespace nightscore
