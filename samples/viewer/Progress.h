#pragma once

#include <cstddef>
#include <string_view>

namespace rostrum::viewer {

/// Keeps one line on a terminal saying how far a job has come, and wipes it at the end.
/// It prints nothing if the error stream is not a terminal.
class Progress {
public:
    Progress() = default;
    ~Progress() { Show(""); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void Show(std::string_view line);

private:
    std::size_t m_shownWidth = 0;
};

}  // namespace rostrum::viewer
