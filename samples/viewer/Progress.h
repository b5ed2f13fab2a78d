#pragma once

#include <cstddef>
#include <string_view>

namespace rostrum::viewer {

/// Keeps one line on a terminal saying which step a job is at, and wipes it at the end.
/// It prints nothing if the error stream is not a terminal.
class Progress {
public:
    explicit Progress(int stepCount) : m_stepCount(stepCount) {}
    ~Progress() { Show(""); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void StartStep(std::string_view name);

private:
    void Show(std::string_view line);

    int m_stepCount;
    int m_step = 0;
    std::size_t m_shownWidth = 0;
};

}  // namespace rostrum::viewer
