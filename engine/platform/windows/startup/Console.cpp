// Gives a program's standard streams somewhere to go, before main() starts. This file is linked into the program
// itself.
//
// A game is linked without a console, or a black window would open beside it. Started from a terminal, it borrows that
// one. Started by a click it has none, so what it writes to stderr is kept, and shown in a box when it ends.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace rostrum {
namespace {

constexpr long LongestMessage = 2000;  // bytes; any more would push the box's button off the screen

bool IsConnected(std::FILE* stream) { return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0; }

bool Connect(std::FILE* stream, const wchar_t* file, const wchar_t* mode) {
#if defined(__MINGW32__) && !defined(_UCRT)  // Wine reopens only a stream that is open
    if (_fileno(stream) < 0) stream->_file = _open("NUL", _O_WRONLY);
#endif
    return _wfreopen(file, mode, stream) != nullptr;
}

// It allocates nothing, since a lack of memory may be why the program is ending.
void ShowKeptErrors() {
    std::fseek(stderr, -std::min(std::ftell(stderr), LongestMessage), SEEK_END);
    char bytes[LongestMessage];
    const auto count = static_cast<int>(std::fread(bytes, 1, sizeof bytes, stderr));
    if (count == 0) return;

    wchar_t message[LongestMessage + 1]{};
    MultiByteToWideChar(CP_UTF8, 0, bytes, count, message, LongestMessage);
    MessageBoxW(nullptr, message, nullptr, MB_ICONERROR | MB_SETFOREGROUND);
}

void KeepErrors() {
    wchar_t folder[MAX_PATH + 1];
    wchar_t file[MAX_PATH];
    if (GetTempPathW(MAX_PATH + 1, folder) == 0 || GetTempFileNameW(folder, L"err", 0, file) == 0) return;
    if (!Connect(stderr, file, L"w+bD")) return;  // D deletes the file however the program ends
    std::atexit(ShowKeptErrors);
    // An exception that nothing catches is described on stderr, and then aborts.
    std::signal(SIGABRT, [](int) {
        ShowKeptErrors();
        std::_Exit(EXIT_FAILURE);
    });
}

/// The console is the whole process's, so this is one of the few objects that are global.
class Console {
public:
    Console() noexcept {
        if (!IsConnected(stderr) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
            Connect(stderr, L"CONOUT$", L"w");
            if (!IsConnected(stdout)) Connect(stdout, L"CONOUT$", L"w");
        }
        if (!IsConnected(stderr)) KeepErrors();
        m_shellsCodePage = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }

    ~Console() {
        std::fflush(nullptr);
        SetConsoleOutputCP(m_shellsCodePage);
    }

    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    UINT m_shellsCodePage = 0;
};

const Console console;

}  // namespace
}  // namespace rostrum
