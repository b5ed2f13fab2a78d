// Groups. A group's commands lie between a StartGroup and an EndGroup in the draw list. The renderer paints them into a
// clear buffer, and then blends that onto the tile as the EndGroup command says.
#pragma once

#include "canvas/Recorder.h"

namespace rostrum {

/// The box round all that the commands from `first` on draw.
[[nodiscard]] PixelBox GetDrawnBounds(const DrawList& list, std::size_t first);

/// Saves the state, and sets it as any kind of group starts with it. The caller fills in what it returns.
OpenGroup& SaveForGroup(Recorder& recorder);

/// Saves the state and starts a group or a tiling. Returns the saved state's serial number.
std::uint64_t OpenNewGroup(Recorder& recorder, CommandRole role, double opacity);

/// Ends the group on top of the saved states, and restores its state. If it throws, it has changed nothing.
void CloseGroup(Recorder& recorder);

/// Ends that group likewise, but drops all that was drawn in it.
void DiscardGroup(Recorder& recorder) noexcept;

/// Makes the parts of one call act as one picture, as Canvas::Isolate does. But copying a group would wipe all of the
/// clip, so in a mode that always replaces they are drawn one by one.
[[nodiscard]] inline Canvas::Scope IsolateUnlessCopying(Canvas& canvas) {
    return AlwaysReplaces(canvas.GetBlendMode()) ? canvas.Save() : canvas.Isolate();
}

/// Makes one call under an unbounded blend mode. Its shape is only a part of what it changes, so it is drawn as a
/// group, which reaches as far as the clips allow.
template <class Call>
[[gnu::noinline, gnu::cold]] void DrawAsGroup(Canvas& canvas, const Call& call) {
    const Canvas::Scope group = canvas.Isolate();
    call();
}

}  // namespace rostrum
