#include "support/Process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "core/File.h"

extern "C" char** environ;

namespace rostrum::test {

bool Eventually(const std::function<bool()>& condition, double seconds) {
    using namespace std::chrono;
    const auto end = steady_clock::now() + duration<double>(seconds);
    for (; !condition(); std::this_thread::sleep_for(5ms))
        if (steady_clock::now() > end) return false;
    return true;
}

testing::AssertionResult FailsWith(const Outcome& outcome, std::string_view cause) {
    const bool oneLine = std::ranges::count(outcome.Err, '\n') == 1 && outcome.Err.ends_with('\n');
    if (outcome.Status == 1 && oneLine && outcome.Err.find(cause) != std::string::npos)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "expected one line with \"" << cause << "\", but it ended with status "
                                       << outcome.Status << " and printed:\n"
                                       << outcome.Err;
}

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
    // Wayland looks for a display in XDG_RUNTIME_DIR even when none is named, and SDL can draw on a bare console.
    std::vector<std::string> words{"env",
                                   "-C",
                                   GetFolder(),
                                   "-u",
                                   "DISPLAY",
                                   "-u",
                                   "WAYLAND_DISPLAY",
                                   "-u",
                                   "SDL_VIDEODRIVER",
                                   "XDG_RUNTIME_DIR=" + m_streams.GetPath().string(),
                                   "SDL_KMSDRM_DEVICE_INDEX=99"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, 1, m_streams.Write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&streams, 2, m_streams.Write("err", "").c_str(), O_WRONLY, 0);
    if (posix_spawnp(&m_id, "env", &streams, nullptr, arguments.data(), environ) != 0) m_status = 127;
    posix_spawn_file_actions_destroy(&streams);
}

Process::~Process() {
    for (const int signal : {SIGTERM, SIGKILL}) {
        if (HasEnded()) return;
        kill(m_id, signal);
        Eventually([&] { return HasEnded(); }, 10);
    }
}

bool Process::HasEnded() {
    if (int status = 0; !m_status && waitpid(m_id, &status, WNOHANG) == m_id)
        m_status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return m_status.has_value();
}

std::string Process::ReadOut() const { return ReadWholeFile(m_streams.GetPath() / "out"); }

std::string Process::ReadErr() const { return ReadWholeFile(m_streams.GetPath() / "err"); }

Outcome Process::Wait() {
    EXPECT_TRUE(Eventually([&] { return HasEnded(); }, 300)) << "the program did not end";
    return {m_status.value_or(-SIGKILL), ReadOut(), ReadErr()};
}

}  // namespace rostrum::test
