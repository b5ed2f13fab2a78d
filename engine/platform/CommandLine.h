#pragma once

#include <rostrum/platform/Window.h>

#include <span>

namespace rostrum {

/// Puts --frames, --screenshot, --size and --input into `options`, and returns the other arguments.
/// Throws an Error for a value that is missing or makes no sense.
std::vector<std::string> TakeWindowOptions(std::span<const char* const> arguments, WindowOptions& options);

}  // namespace rostrum
