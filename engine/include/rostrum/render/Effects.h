// What can be done to a group as a whole. Lengths are in the coordinates of the next call, so they turn and zoom with
// the camera.
#pragma once

#include <rostrum/image/Color.h>
#include <rostrum/math/Vector2D.h>

#include <array>
#include <functional>
#include <optional>

namespace rostrum {

class Canvas;

/// Recolours a picture. Each row gives one of red, green, blue and alpha from those four and 1. All run from 0 to 1,
/// with straight alpha. A clear pixel stays clear.
struct ColorMatrix {
    std::array<std::array<double, 5>, 4> Rows = {{{1, 0, 0, 0, 0}, {0, 1, 0, 0, 0}, {0, 0, 1, 0, 0}, {0, 0, 0, 1, 0}}};

    /// Takes the colour out: none of it at 0, and all at 1. Below 0 it strengthens the colour.
    [[nodiscard]] static ColorMatrix Grey(double amount = 1);
    /// Multiplies red, green and blue.
    [[nodiscard]] static ColorMatrix Brightness(double factor);
    /// Turns hues from red towards green, and keeps their brightness.
    [[nodiscard]] static ColorMatrix HueRotation(double degrees);
    /// Mixes in one colour: none of it at 0, and nothing else at 1. Alpha is left alone.
    [[nodiscard]] static ColorMatrix MixTowards(Color color, double amount);

    /// Applies `second` after `first`.
    friend ColorMatrix operator*(const ColorMatrix& second, const ColorMatrix& first);
};

/// A blurred copy of a shape in one colour, to lie behind it.
struct Shadow {
    Color Tint = {0, 0, 0, 128};
    Vector2D Offset;
    double Blur = 4;  ///< A Gaussian's standard deviation: half of what CSS calls the blur radius.
};

/// What of a mask's drawing says how much of the group shows.
enum class MaskChannel : std::uint8_t { Alpha, Brightness };

/// A group is recoloured, then blurred, then given its shadow, then masked, and then faded.
struct GroupOptions {
    double Opacity = 1;
    double Blur = 0;  ///< A Gaussian's standard deviation.
    std::optional<Shadow> DropShadow;
    std::optional<ColorMatrix> Colors;
    std::function<void(Canvas&)> Mask;  ///< Draws the mask. BeginGroup calls it once, with the present transform.
    MaskChannel MaskBy = MaskChannel::Alpha;
};

}  // namespace rostrum
