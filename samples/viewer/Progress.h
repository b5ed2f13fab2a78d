#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace rostrum::viewer {

/// Keeps one line on a terminal saying which step a long job is at, and wipes it at the end.
/// A job that ends within half a second, or whose error stream is not a terminal, prints nothing.
class Progress {
public:
    explicit Progress(int stepCount);

    void StartStep(std::string name);

private:
    void Show(const std::stop_token& stop);

    int m_stepCount;
    int m_step = 0;
    std::string m_name;
    std::mutex m_mutex;
    std::jthread m_thread;  ///< Last, so that it ends before what it reads.
};

}  // namespace rostrum::viewer
