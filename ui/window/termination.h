#pragma once

#include "ui/window/main_window.h"

namespace nightscore {

/// Must come before the application object, which starts threads.
void catchTerminationRequests();
/// Runs the event loop. The system's request to end then waits until all that was typed is stored; a second
/// request, as where the disk stays full, ends the program at once.
int runUntilEnded(MainWindow& window);

} // namespace nightscore
