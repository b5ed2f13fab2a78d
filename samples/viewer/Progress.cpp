#include "Progress.h"

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rostrum::viewer {

Progress::Progress(int stepCount) : m_stepCount(stepCount) {
    if (isatty(fileno(stderr)) != 0) m_thread = std::jthread([this](const std::stop_token& stop) { Show(stop); });
}

void Progress::StartStep(std::string name) {
    const std::lock_guard lock(m_mutex);
    ++m_step;
    m_name = std::move(name);
}

void Progress::Show(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    std::condition_variable_any alarm;
    std::unique_lock lock(m_mutex);
    std::size_t width = 0;
    for (auto pause = 500ms; !alarm.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); }); pause = 100ms) {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        const std::string line = fmt::format("[{}/{}] {}, {:.1f} s", m_step, m_stepCount, m_name, elapsed.count());
        width = std::max(width, line.size());
        fmt::print(stderr, "{:{}}\r", line, width);
    }
    if (width > 0) fmt::print(stderr, "{:{}}\r", "", width);
}

}  // namespace rostrum::viewer
