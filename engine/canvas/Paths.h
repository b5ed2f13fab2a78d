// Phase 2 of recording, for paths. A path is only bounded and remembered here, in its own coordinates and with its
// matrix. Turning it into edges is work enough to share between threads, so render/Outlines does that.
#pragma once

#include "canvas/Recorder.h"

namespace rostrum {

/// Gives `command` the shape of a path's fill, or if `stroke` is not null, of its stroke.
/// Returns false if that is out of sight.
bool SetPath(Recorder& recorder, Command& command, const Path& path, const Stroke* stroke);

/// Gives `command` a shape whose edges the renderer has yet to find.
void SetOutline(DrawList& list, Command& command, OutlineSource source);

}  // namespace rostrum
