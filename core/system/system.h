#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <span>
#include <string>
#include <system_error>

namespace nightscore::os {

/// What neither Qt nor the standard library offers. Another operating system replaces this folder alone.

std::string accountName();
bool isTerminal(std::FILE* stream);
/// For the calling thread and those that it starts. Only a little, or a busy machine would starve them.
void lowerThreadPriority();

/// Reads at a position, so that threads can share a descriptor. Gives how many bytes there were, or -1 with
/// `errno` set.
std::int64_t readAt(int descriptor, std::int64_t position, std::span<char> bytes);
/// Returns once the file's content is on the disk. False with `errno` set.
bool flushToDisk(int descriptor);
bool flushToDisk(std::FILE* stream);

/// Calls `action` on a thread of its own when the system, or Ctrl+C, asks the program to end. It must be
/// called before any other thread starts.
void onTerminationRequest(std::function<void()> action);

/// Gives a stream to where standard output went, and sends standard output to standard error from now on.
/// Null on failure.
std::FILE* takeStandardOutput();
/// Keeps freed memory for the next allocation, instead of returning it to the system.
void keepFreedMemory();

} // namespace nightscore::os
