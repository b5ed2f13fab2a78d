// A group that is blurred, or casts a shadow, cannot be painted tile by tile, since each pixel needs its neighbours. It
// is an *effect pass*: a small frame of its own, with its own draw list, that is rendered and blurred first. The
// enclosing list then draws the result as a texture.
//
//     +--------------------+     the pass's frame: what is visible, and a margin for what bleeds in from outside
//     |   +------------+   |
//     |   |  visible  ####  |     #### is the content. Only that, and the reach of the blur round it, is worked on.
//     |   +-----------####  |
//     +--------------------+
//
// When a picture is rendered in bands, a pass keeps its frame, but has a band of its own: the rows that its blurs read
// to make those that the enclosing band shows.
#pragma once

#include <optional>

#include "canvas/DrawList.h"

namespace rostrum {

/// A band starts at a multiple of so many rows, with a tile. Tiles count texels from their corner, and round from
/// there.
inline constexpr int BandAlignment = 128;

/// How to make one texture from a pass's content.
///
/// A wide blur leaves no fine detail, so the content is first halved until the Gaussian is 2 to 4 pixels wide. That
/// makes the cost the same for any radius. The texture is magnified again when it is drawn.
struct BlurPlan {
    int Halvings = 0;
    Vector2D Deviation;  ///< What is then left of the Gaussian, across and down, in halved pixels.
    PixelBox Band{};     ///< The halved rows that the enclosing band shows.
    PixelBox Area{};     ///< The halved pixels that the texture holds.
};

/// The pixels that `box` touches once it has been halved so many times.
[[nodiscard]] constexpr PixelBox HalveBox(PixelBox box, int halvings) {
    const int side = 1 << halvings;
    return {DivideDown(box.Left, side), DivideDown(box.Top, side), DivideUp(box.Right, side),
            DivideUp(box.Bottom, side)};
}

struct EffectPass {
    /// What the group drew. While it is open, the recorder's list and this one have changed places.
    DrawList List;
    PixelBox Band{};     ///< The rows that matter to the enclosing band.
    PixelBox Content{};  ///< Holds all that it drew in those. Empty if the pass is not to be rendered.
    BlurPlan Picture;
    std::optional<BlurPlan> ShadowShape;  ///< Its texture is white, with the content's alpha.

    // What the recorder needs to end the group.
    Matrix3x3 OuterFromPass;
    Matrix3x3 OuterPixelFromScreen;
    Vector2D ShadowOffset;  ///< In the pass's pixels.
    Color ShadowTint;
};

/// A pass's two textures are numbered 2 * pass and 2 * pass + 1.
[[nodiscard]] constexpr std::uint32_t GetEffectOutput(std::size_t pass, bool shadow) {
    return static_cast<std::uint32_t>(2 * pass + (shadow ? 1 : 0));
}

}  // namespace rostrum
