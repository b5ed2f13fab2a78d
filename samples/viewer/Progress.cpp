#include "Progress.h"

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rostrum::viewer {

// Blanks cover the rest of the previous line, and the cursor goes back to the start.
void Progress::Show(std::string_view line) {
    if (isatty(fileno(stderr)) == 0) return;
    std::fputs(fmt::format("{:{}}\r", line, m_shownWidth).c_str(), stderr);
    m_shownWidth = line.size();
}

}  // namespace rostrum::viewer
