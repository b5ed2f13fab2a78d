// The two commands that need no window.
#pragma once

#include "Options.h"

namespace rostrum::viewer {

/// Writes a picture, or the frames of a fly-through.
void Render(const Options& options);

/// Describes the file, or what lies at one point of it.
void PrintInfo(const Options& options);

}  // namespace rostrum::viewer
