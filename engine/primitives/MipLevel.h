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

/// A picture at a power of two would flicker between two levels as it turns, so a level's range is moved by this
/// factor.
inline constexpr float MipLeeway = 1.001F;

}  // namespace rostrum
