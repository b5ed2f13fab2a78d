// Coordinates on the frame. Once a point has been through the camera in doubles, it is narrowed to a fixed-point number
// of pixels: 2.5 px is 2.5 * 4096 = 10240 subpixels. Whole numbers tell exactly which pixels an edge enters.
#pragma once

#include <rostrum/image/Image.h>

#include <cmath>
#include <cstdint>

#include "core/Assert.h"
#include "core/IntBox.h"

namespace rostrum {

inline constexpr int SubpixelBits = 12;
inline constexpr int SubpixelsPerPixel = 1 << SubpixelBits;

/// A point of the frame, in subpixels.
struct FixedPoint {
    std::int32_t X, Y;
};

/// A box of whole pixels.
using PixelBox = IntBox<int>;
/// A box of subpixels.
using FixedBox = IntBox<std::int32_t>;

/// Coordinates up to this many pixels from the frame's corner fit a FixedPoint, and so do their differences.
inline constexpr double FixedRange = 131072;

[[nodiscard]] inline bool FitsFixedPoint(Vector2D pixels) {
    return std::abs(pixels.X) <= FixedRange && std::abs(pixels.Y) <= FixedRange;
}

[[nodiscard, gnu::always_inline]] inline FixedPoint ToFixed(Vector2D pixels) {
    ROSTRUM_ASSERT(FitsFixedPoint(pixels));
    return {static_cast<std::int32_t>(std::lrint(pixels.X * SubpixelsPerPixel)),
            static_cast<std::int32_t>(std::lrint(pixels.Y * SubpixelsPerPixel))};
}

/// Narrows a box to subpixels. A side beyond FixedRange is moved in to it.
[[nodiscard, gnu::always_inline]] inline FixedBox ToFixed(const Rect& pixels) {
    const auto limit = [](double value) { return std::min(std::max(value, -FixedRange), FixedRange); };
    const FixedPoint min = ToFixed(Vector2D{limit(pixels.Min.X), limit(pixels.Min.Y)});
    const FixedPoint max = ToFixed(Vector2D{limit(pixels.Max.X), limit(pixels.Max.Y)});
    return {min.X, min.Y, max.X, max.Y};
}

/// The box that is just one point. Including it in another makes that reach the point.
[[nodiscard]] constexpr FixedBox GetBoxAt(FixedPoint point) { return {point.X, point.Y, point.X, point.Y}; }

[[nodiscard]] constexpr bool IsOnWholePixels(FixedBox box) {
    return ((box.Left | box.Top | box.Right | box.Bottom) & (SubpixelsPerPixel - 1)) == 0;
}

[[nodiscard]] constexpr FixedBox ToSubpixels(PixelBox box) {
    return {box.Left * SubpixelsPerPixel, box.Top * SubpixelsPerPixel, box.Right * SubpixelsPerPixel,
            box.Bottom * SubpixelsPerPixel};
}

/// The first pixel whose centre is at or past a coordinate in subpixels.
[[nodiscard]] constexpr int GetPixelFrom(int subpixels) {
    return (subpixels + SubpixelsPerPixel / 2 - 1) >> SubpixelBits;
}

/// The pixels that a box covers any part of.
[[nodiscard]] constexpr PixelBox GetTouchedPixels(FixedBox box) {
    constexpr int AlmostOne = SubpixelsPerPixel - 1;
    return {box.Left >> SubpixelBits, box.Top >> SubpixelBits, (box.Right + AlmostOne) >> SubpixelBits,
            (box.Bottom + AlmostOne) >> SubpixelBits};
}

/// The pixels whose centres a box holds.
[[nodiscard]] constexpr PixelBox GetPixelsByCentre(FixedBox box) {
    return {GetPixelFrom(box.Left), GetPixelFrom(box.Top), GetPixelFrom(box.Right), GetPixelFrom(box.Bottom)};
}

[[nodiscard]] constexpr Region ToRegion(PixelBox box) { return {box.Left, box.Top, box.GetWidth(), box.GetHeight()}; }

}  // namespace rostrum
