#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace nightscore::os {

/// What neither Qt nor the standard library offers. Each operating system has its own source files.

/// In UTF-8, as all text here is.
std::string accountName();
std::vector<std::string> argumentsOf(int count, char** values);
/// Such as `.exe`.
const char* programEnding();
/// Qt's plugin that has fonts and needs no display.
const char* windowlessPlatform();
/// The scan code of the top row's key 1, which 2 to 9 and 0 follow.
unsigned scanCodeOfKeyOne();

/// Text in one of Windows' code pages, for a Qt without ICU. Empty where the system has no such table.
std::optional<std::u16string> decodeCodePage(unsigned number, std::string_view bytes);

/// The standard streams then pass bytes as they are, and a terminal reads them as UTF-8.
void useBinaryStreams();
bool isTerminal(std::FILE* stream);
/// For the calling thread and those that it starts. Not to the lowest, where a busy machine would starve
/// them.
void lowerThreadPriority();

/// Reads at a position, so that threads can share a descriptor. Gives how many bytes there were, or -1 with
/// `errno` set.
std::int64_t readAt(int descriptor, std::int64_t position, std::span<char> bytes);
/// A path by which this process can open that file again, even if it has no name. Empty where there is none.
std::string pathOfOpenFile(int descriptor);
/// For writing bytes. No program that is started inherits it. Null with `errno` set.
std::FILE* createFile(const std::filesystem::path& path);
/// Returns once the file's content is on the disk. False with `errno` set.
bool flushToDisk(std::FILE* stream);

/// Lets the user alone into the file, or into the folder and what is made in it, where the disk can.
void makePrivate(const std::filesystem::path& path);

/// Calls `action` on a thread of its own when the system, or Ctrl+C, asks the program to end. It must be
/// called before any other thread starts.
void onTerminationRequest(std::function<void()> action);

/// Gives a stream to where standard output went, and sends standard output to standard error from now on.
/// Null on failure.
std::FILE* takeStandardOutput();
/// Keeps freed memory for the next allocation, instead of returning it to the system.
void keepFreedMemory();
/// Returns to the system what the heaps of threads, also of those that have ended, no longer use.
void returnFreedMemory();
} // namespace nightscore::os
