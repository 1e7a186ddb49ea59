#include "core/base/system/system.h"

#include <windows.h>
// These need the one above.
#include <fcntl.h>
#include <io.h>
#include <sddl.h>
#include <shellapi.h>

#include <array>
#include <memory>

namespace nightscore::os {
namespace {

// MinGW frees a thread's variables before it destroys them. Qt keeps the stack of its compiled regular
// expressions in one, so a thread that had used any could crash as it ended.
const int withoutCompiledExpressions = _putenv("QT_ENABLE_REGEXP_JIT=0");

template <class Value>
using Local = std::unique_ptr<Value, decltype(&LocalFree)>;

std::string utf8Of(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), int(text.size()), bytes.data(),
                                     int(bytes.size()), nullptr, nullptr));
    return bytes;
}

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// Empty on failure.
std::wstring userSid() {
    HANDLE token = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == 0)
        return {};
    struct {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> sid;
    } answer{};
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size) != 0)
        ConvertSidToStringSidW(answer.user.User.Sid, &text);
    CloseHandle(token);
    const Local<wchar_t> owned(text, LocalFree);
    return text != nullptr ? text : L"";
}

} // namespace

std::string accountName() {
    std::array<wchar_t, 257> name{};
    auto size = DWORD(name.size());
    return utf8Of(GetUserNameW(name.data(), &size) != 0 ? name.data() : userSid());
}

std::vector<std::string> argumentsOf(int /*count*/, char** /*values*/) {
    // Those of main() have lost what the system's code page lacks.
    int count = 0;
    const Local<wchar_t*> values(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> arguments;
    for (const wchar_t* value : std::span(values.get(), count))
        arguments.push_back(utf8Of(value));
    return arguments;
}

const char* programEnding() {
    return ".exe";
}

const char* windowlessPlatform() {
    // Here the offscreen plugin finds no fonts.
    return "windows";
}

unsigned scanCodeOfKeyOne() {
    return 2;
}

std::optional<std::u16string> decodeCodePage(unsigned number, std::string_view bytes) {
    constexpr unsigned firstNumbered = 437;
    if (number < firstNumbered || IsValidCodePage(number) == 0)
        return {};
    std::wstring text(bytes.size(), 0);
    text.resize(
        MultiByteToWideChar(number, 0, bytes.data(), int(bytes.size()), text.data(), int(text.size())));
    return std::u16string(text.begin(), text.end());
}

void useBinaryStreams() {
    for (std::FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
    // The console outlives the program.
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });
}

bool isTerminal(std::FILE* stream) {
    // One that does not know the escapes for redrawing a line counts as none.
    HANDLE console = handleOf(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           (stream == stdin || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::int64_t readAt(int descriptor, std::int64_t position, std::span<char> bytes) {
    constexpr std::int64_t mostAtOnce = 1 << 30;
    std::int64_t done = 0;
    while (done < std::ssize(bytes)) {
        OVERLAPPED place{};
        place.Offset = DWORD(position + done);
        place.OffsetHigh = DWORD((position + done) >> 32);
        DWORD count = 0;
        const auto wanted = DWORD(std::min(mostAtOnce, std::ssize(bytes) - done));
        if (ReadFile(handleOf(descriptor), bytes.data() + done, wanted, &count, &place) == 0 &&
            GetLastError() != ERROR_HANDLE_EOF)
            return -1;
        if (count == 0)
            break;
        done += count;
    }
    return done;
}

std::string pathOfOpenFile(int /*descriptor*/) {
    return {};
}

std::FILE* createFile(const std::filesystem::path& path) {
    return _wfopen(path.c_str(), L"wbN");
}

bool flushToDisk(std::FILE* stream) {
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

void makePrivate(const std::filesystem::path& path) {
    // Nothing from the folder above; all for the user and the system, and for what is made inside.
    const std::wstring rules = L"D:P(A;OICI;FA;;;" + userSid() + L")(A;OICI;FA;;;SY)";
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1, &descriptor,
                                                             nullptr) == 0)
        return;
    const Local<void> owned(descriptor, LocalFree);
    SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                     descriptor);
}

void onTerminationRequest(std::function<void()> action) {
    // The end of a session comes to the window instead, which Qt then closes.
    static const std::function<void()> kept = std::move(action);
    SetConsoleCtrlHandler(
        [](DWORD) -> BOOL {
            kept();
            return TRUE;
        },
        TRUE);
}

std::FILE* takeStandardOutput() {
    useBinaryStreams();
    std::FILE* taken = _fdopen(_dup(_fileno(stdout)), "wb");
    return _dup2(_fileno(stderr), _fileno(stdout)) < 0 ? nullptr : taken;
}

void keepFreedMemory() {}

void returnFreedMemory() {}

} // namespace nightscore::os
