// What the rasterizer's kernels can draw. The canvas picks a kernel for each call by these limits.
#pragma once

#include <cstdint>

namespace rostrum {

/// How the pixels that a shape's edge passes through are covered.
enum class EdgeStyle : std::uint8_t {
    Smooth,     ///< By the area inside.
    RoundedUp,  ///< By that area rounded up, so that shapes which share a pixel leave none of it over.
    Hard,       ///< Wholly if the centre is inside, else not at all.
};

/// The most edges in a *run*: a stretch of an outline that is culled as one. A longer polygon is cut into several.
inline constexpr int MaxRunEdges = 16;

/// The radii, in pixels, for which the formula for a circle is accurate.
inline constexpr double MinFormulaRadius = 1.5;
inline constexpr double MaxFormulaRadius = 2048;

/// The shortest rotated rectangle that its formula can do, in pixels.
inline constexpr double MinRotatedRectLength = 2;
/// The roundest corner that it is quick for. Past this, the square round a corner has too many blocks that it misses.
inline constexpr double MaxRotatedRectRadius = 64;

/// The widest triangle that its formula can do, in pixels. Past this, floats no longer hold the corners exactly.
inline constexpr int MaxFormulaTriangle = 256;

/// A formula may tinge pixels up to this far outside its shape's box, since it works on whole blocks of them.
inline constexpr int FormulaOverreach = 3;

/// The longest side of a *blit*: a picture that is copied texel for pixel, with no filter.
inline constexpr int MaxBlitSide = 128;

}  // namespace rostrum
