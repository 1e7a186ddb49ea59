#pragma once

/// Before a function whose loops gain from wider vectors than the oldest processors have. It is compiled
/// twice, and the loader picks one when the program starts. That of Windows cannot.
#if defined(__x86_64__) && defined(__ELF__)
#define NIGHTSCORE_FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define NIGHTSCORE_FOR_EACH_PROCESSOR
#endif
