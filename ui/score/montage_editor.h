#pragma once

#include "core/night/recording/montage.h"

#include <QWidget>

namespace nightscore {

/// Lets the user change a montage, and saves it for the recorder. False if they cancel.
bool editMontage(QWidget* parent, const Recording& recording, const Montage& montage);

} // namespace nightscore
