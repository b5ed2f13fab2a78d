#pragma once

#include <cstdint>

namespace rostrum {

/// Names a reduced copy of a texture by how many times each side has been halved. The two differ for a picture that is
/// squeezed more one way than the other: 512 x 512 texels drawn 50 x 512 pixels are read from level (3, 0).
struct MipLevel {
    std::uint8_t X = 0;
    std::uint8_t Y = 0;

    friend constexpr bool operator==(MipLevel, MipLevel) = default;
};

/// A side of `size` texels after it has been halved so many times. Each halving rounds up.
[[nodiscard]] constexpr int GetLevelSize(int size, int halvings) { return ((size - 1) >> halvings) + 1; }

/// Texels along one side of a picture, from First up to End.
struct TexelRange {
    int First;
    int End;

    [[nodiscard]] constexpr bool IsEmpty() const { return First >= End; }
};

/// The texels of a halved side that are made only of those from `first` up to `end`, of the `size` that it had.
[[nodiscard]] constexpr TexelRange FindTexelsInside(int first, int end, int size, int halvings) {
    return {(first + (1 << halvings) - 1) >> halvings, end == size ? GetLevelSize(size, halvings) : end >> halvings};
}

// Images and flat triangles choose a level by one rule, for each side of the picture by itself. The side's *footprint*
// is the square of the most texels that a step of one pixel crosses. Down to half size, a footprint of 4, the side is
// not halved. Below that it is halved floor(log2(footprint) / 2) times, and so is shown at more than half of its new
// size.

/// A picture at a power of two would flicker between two levels as it turns, so their borders are moved by this factor.
inline constexpr float MipLeeway = 1.001F;
inline constexpr float FirstLevelFootprint = 4 * MipLeeway;

}  // namespace rostrum
