// Recording blits. DrawImage finds out whether a picture is one. Small text knows that already, and comes straight
// here.
#pragma once

#include <bit>

#include "canvas/Recorder.h"

namespace rostrum {

/// Blits that follow one another share a command. This is few enough that threads can share a frame out by commands.
inline constexpr int BlitsPerCommand = 64;

/// Returns the new style's index.
std::uint32_t AddBlitStyle(Recorder& recorder, const Texture& texture, Color tint);
/// Adds a command for the blits that follow.
void StartBlits(DrawList& list);

/// Draws a small picture over the frame with its first texel on pixel (left, top), or culls it. Returns false, having
/// done neither, if a clip may cut it. `tint` is the bytes of a Color.
[[gnu::always_inline]] inline bool TryAddBlit(Recorder& recorder, const Texture& texture, int left, int top,
                                              std::uint32_t tint) {
    const TextureData& picture = *texture.GetData();
    ROSTRUM_ASSERT(std::max(picture.Width, picture.Height) <= MaxBlitSide && recorder.State.Blend == BlendMode::Over);
    const PixelBox pixels{left, top, left + picture.Width, top + picture.Height};
    if (pixels.Intersection(recorder.State.Clips.Outer).IsEmpty()) return true;
    // Only the frame cuts a blit down, so in a clipped group it could otherwise reach tiles that the group does not.
    if (!recorder.State.Clips.Inner.Contains(pixels)) return false;

    DrawList& list = recorder.List;
    std::uint32_t& style = recorder.RecentBlitStyles[picture];
    if (style >= list.BlitStyles.GetSize() || list.BlitStyles[style].Data != &picture ||
        list.BlitStyles[style].TintAsGiven != tint) [[unlikely]]
        style = AddBlitStyle(recorder, texture, std::bit_cast<Color>(tint));

    const bool joinsLastCommand = !list.Commands.IsEmpty() && list.Commands.GetLast().Role == CommandRole::DrawBlits &&
                                  list.Commands.GetLast().Count < BlitsPerCommand;
    if (!joinsLastCommand) [[unlikely]]
        StartBlits(list);
    list.Blits.Add({pixels.Left, pixels.Top, style});
    ++list.Commands.GetLast().Count;
    return true;
}

}  // namespace rostrum
