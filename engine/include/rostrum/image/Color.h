#pragma once

#include <algorithm>
#include <cstdint>

namespace rostrum {

/// A pixel as images hold it: 0xAARRGGBB, with the colour already multiplied by the alpha.
using Pixel = std::uint32_t;

/// round(a * b / 255): multiplies two bytes that stand for fractions of 1.
[[nodiscard]] constexpr std::uint8_t MultiplyBytes(std::uint32_t a, std::uint32_t b) {
    return static_cast<std::uint8_t>((a * b + 128) * 257 >> 16);
}

/// A colour with straight alpha: A says how opaque it is and does not change R, G or B.
struct Color {
    std::uint8_t R = 0;
    std::uint8_t G = 0;
    std::uint8_t B = 0;
    std::uint8_t A = 255;

    /// An opaque colour from 0xRRGGBB.
    [[nodiscard]] static constexpr Color FromHex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    /// Hue in degrees (0 red, 120 green, 240 blue); saturation and value from 0 to 1.
    [[nodiscard]] static Color FromHsv(double hue, double saturation, double value);

    /// Undoes ToPixel as nearly as 8 bits allow. A clear pixel has no colour left and comes back as all zeros.
    [[nodiscard]] static constexpr Color FromPixel(Pixel pixel) {
        const std::uint32_t alpha = pixel >> 24;
        if (alpha == 255) return FromHex(pixel);
        if (alpha == 0) return {0, 0, 0, 0};
        const auto straight = [&](int shift) {
            return static_cast<std::uint8_t>(std::min(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255U));
        };
        return {straight(16), straight(8), straight(0), static_cast<std::uint8_t>(alpha)};
    }

    [[nodiscard]] constexpr Pixel ToPixel() const {
        const Pixel straight = Pixel{A} << 24 | Pixel{R} << 16 | Pixel{G} << 8 | B;
        if (A == 255) return straight;
        return Pixel{A} << 24 | Pixel{MultiplyBytes(R, A)} << 16 | Pixel{MultiplyBytes(G, A)} << 8 |
               MultiplyBytes(B, A);
    }

    [[nodiscard]] constexpr Color WithAlpha(std::uint8_t alpha) const { return {R, G, B, alpha}; }

    /// With its alpha multiplied by `opacity`, which is clamped to 0…1. NaN counts as 0.
    [[nodiscard]] constexpr Color Faded(double opacity) const {
        if (opacity >= 1) return *this;
        return WithAlpha(static_cast<std::uint8_t>(opacity > 0 ? (static_cast<int>(2 * A * opacity) + 1) / 2 : 0));
    }

    /// Tints one colour by another, channel by channel.
    friend constexpr Color operator*(Color a, Color b) {
        return {MultiplyBytes(a.R, b.R), MultiplyBytes(a.G, b.G), MultiplyBytes(a.B, b.B), MultiplyBytes(a.A, b.A)};
    }
    friend constexpr bool operator==(Color, Color) = default;
};

/// The colour at `t` of a gradient that has `from` at 0 and `to` at 1. t is clamped. The clearer a colour, the less
/// it counts, so white that fades to Transparent stays white.
[[nodiscard]] Color Mix(Color from, Color to, double t);

/// A small palette whose colours go together.
namespace colors {
inline constexpr Color Transparent{0, 0, 0, 0};
inline constexpr Color Black{0, 0, 0};
inline constexpr Color White{255, 255, 255};
inline constexpr Color Slate{32, 40, 48};
inline constexpr Color Grey{134, 146, 158};
inline constexpr Color Red{232, 84, 76};
inline constexpr Color Orange{244, 152, 60};
inline constexpr Color Yellow{250, 212, 84};
inline constexpr Color Green{92, 190, 110};
inline constexpr Color Teal{56, 190, 188};
inline constexpr Color Blue{72, 144, 236};
inline constexpr Color Purple{160, 116, 224};
}  // namespace colors

}  // namespace rostrum
