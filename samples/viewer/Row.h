#pragma once

#include <string>

namespace rostrum::viewer {

/// One line of an outline.
struct Row {
    int Depth = 0;
    std::string Key;
    std::string Value;
};

}  // namespace rostrum::viewer
