// Groups. A group's commands lie between a StartGroup and an EndGroup in the draw list. The renderer paints them into a
// clear buffer, and then blends that onto the tile as the EndGroup command says.
#pragma once

#include "canvas/Recorder.h"

namespace rostrum {

/// Saves the state and starts a group or a tiling. Returns the saved state's serial number.
std::uint64_t OpenNewGroup(Recorder& recorder, CommandRole role, double opacity);

/// Ends the group on top of the saved states, and restores its state. If it throws, it has changed nothing.
void CloseGroup(Recorder& recorder);

/// Ends that group likewise, but drops all that was drawn in it.
void DiscardGroup(Recorder& recorder) noexcept;

}  // namespace rostrum
