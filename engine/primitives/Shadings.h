// The numbers that describe paints which vary, as the canvas records them and the rasterizer reads them.
#pragma once

#include <rostrum/image/Color.h>

#include <array>
#include <cstdint>

namespace rostrum {

/// A pixel's centre often lies exactly between two texels. The nearest filter moves it on by this share of a pixel,
/// which keeps rounding from choosing.
inline constexpr float NearestBias = 1.0F / 1024;

/// How a gradient finds a pixel's place along it, from 0 to 1, from the pixel's coordinates (U, V).
enum class GradientShape : std::uint8_t {
    Linear,  ///< U.
    Radial,  ///< The length of (U, V).
    Conic,   ///< The angle of (U, V), in turns.
    Focal,   ///< The length of (U, V), plus a share of U. Only a tile has it, for circles that lie within one another.
    TwoCircles,  ///< See GradientCircles.
};

/// At place t, a gradient between two circles is the circle round (t Distance, 0) of radius StartRadius + t Growth.
/// A pixel takes the greatest t whose circle passes through it, and is clear if there is none.
struct GradientCircles {
    double Distance = 0;
    double StartRadius = 0;
    double Growth = 0;
};

/// One colour of a gradient.
struct GradientStop {
    double Offset;
    float RoughOffset;  ///< The same, for kernels to load.
    Pixel Color;
};

/// A rounded rectangle round the origin, in standard deviations of the Gaussian that blurs it.
struct BlurredBox {
    float HalfWidth;
    float HalfHeight;
    float Radius;
};

/// How far a Gaussian reaches, in standard deviations. Beyond this, on one side, lies a third of one shade in 255.
inline constexpr double GaussianReach = 3;

/// How bright red, green and blue look, as sRGB has it.
inline constexpr std::array<double, 3> Luminance{0.2126, 0.7152, 0.0722};

/// A ColorMatrix, or else the change from brightness to alpha that a mask needs.
struct Recoloring {
    std::array<std::array<float, 5>, 4> Rows;
    bool OnPremultiplied;  ///< Whether the rows act on the channels as they are stored, and not on straight ones.
};

}  // namespace rostrum
