// The shapes that have a formula. Each says which blocks of a row it touches and fills, and how much of each pixel of a
// block it covers, from 0 to 255. Compiled once for each SIMD target.
#if defined(ROSTRUM_FORMULAS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_FORMULAS_INL_H
#undef ROSTRUM_FORMULAS_INL_H
#else
#define ROSTRUM_FORMULAS_INL_H
#endif

#include <cmath>

#include "raster/Lanes-inl.h"
#include "raster/coverage/SimpleShapes.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// For each of several rows of blocks, the range of x in which a block's centre passes some test. A shape's GetSpans
/// takes the y of those centres, and with `side` 1 gives the blocks that it touches; with -1, those that it fills.
struct Spans {
    Floats From, To;
};

/// A strip whose normal does not point left, and the distance of each pixel along that normal.
struct BlockStrip : Strip {
    HWY_INLINE explicit BlockStrip(const Strip& strip)
        : Strip(strip.NormalX < 0 ? Strip{-strip.NormalX, -strip.NormalY, -strip.Max, -strip.Min} : strip),
          Distance({0, NormalX, NormalY}) {}

    /// The blocks whose centres are in the strip once it has grown by `margin` on both sides.
    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float margin) const {
        const Floats perDistance = All(1 / std::max(NormalX, 1e-9F)), offset = y * All(NormalY);
        return {(All(Min - margin) - offset) * perDistance, (All(Max + margin) - offset) * perDistance};
    }

    [[nodiscard]] HWY_INLINE float GetMiddle() const { return (Min + Max) / 2; }
    [[nodiscard]] HWY_INLINE float GetHalfWidth() const { return (Max - Min) / 2; }

    /// How far a square of side 1 reaches along the normal, from its centre.
    [[nodiscard]] HWY_INLINE float GetPixelReach() const { return (NormalX + std::abs(NormalY)) / 2; }

    BlockPlane Distance;
};

HWY_INLINE Spans Intersect(Spans a, Spans b) { return {hn::Max(a.From, b.From), hn::Min(a.To, b.To)}; }

/// Lets an edge that lies exactly between two blocks touch one and fill the other.
constexpr float Tolerance = 0x1p-10F;

/// Takes each pixel to be one wide along either normal, which is quick at any angle.
struct CrossedStrips {
    BlockStrip First, Second;

    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float side) const {
        const auto getMargin = [side](const BlockStrip& strip) HWY_ATTR {
            return side * ((BlockSide - 1) * strip.GetPixelReach() + 0.5F - Tolerance);
        };
        return Intersect(First.GetSpans(y, getMargin(First)), Second.GetSpans(y, getMargin(Second)));
    }

    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        const auto getOverlap = [&](const BlockStrip& strip) HWY_ATTR {
            const Floats distance = strip.Distance.At(block, part);
            return hn::Max(
                hn::Min(distance + All(0.5F), All(strip.Max)) - hn::Max(distance - All(0.5F), All(strip.Min)),
                All(0.0F));
        };
        return All(255.0F) * getOverlap(First) * getOverlap(Second);
    }
};

// The point e from a pixel's centre d is inside a circle if |d + e|² < r², that is, if d·e < (r² - |d|² - |e|²) / 2.
// With |e|² at its mean of 1/6, that is a straight edge. Over the pixel, d·e is the sum of two even spreads, of widths
// `wide` and `narrow`, so its density is a trapezoid. The coverage is that trapezoid's area up to the right-hand side.
HWY_INLINE Floats CoverByCircle(Floats x, Floats y, float radius) {
    const Floats dx = hn::Abs(x);
    const Floats dy = hn::Abs(y);
    const Floats twiceLimit = All(radius * radius - 1.0F / 6) - (dx * dx + dy * dy);
    const Floats wide = hn::Max(dx, dy) + All(0.01F);
    const Floats narrow = hn::Min(dx, dy) + All(0.01F);
    const Floats reached = hn::Min(hn::Abs(twiceLimit), wide + narrow);
    const Floats intoSlope = hn::Max(reached - (wide - narrow), All(0.0F));
    const Floats pastHalf = (reached * narrow - All(0.25F) * intoSlope * intoSlope) / (wide * narrow);
    return All(127.5F) + hn::CopySignToAbs(All(127.5F) * pastHalf, twiceLimit);
}

struct Disc {
    float X, Y, Radius;

    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float side) const {
        // A block is touched if its nearest point is inside, and filled if its farthest is.
        const Floats half = All(side * BlockSide / 2);
        const Floats down = hn::Max(hn::Abs(y - All(Y)) - half, All(0.0F));
        const Floats across = hn::Sqrt(hn::Max(All(Radius * Radius) - down * down, All(0.0F))) + half;
        return {All(X) - across, All(X) + across};
    }

    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        return CoverByCircle(GetPixelX(GetColumn(block)) + All(0.5F - X),
                             GetPixelY(GetRow(block), part) + All(0.5F - Y), Radius);
    }
};

/// Two strips at a right angle. Each covers its exact share of a pixel, so their product is exact but at the corners.
/// The first is at least MinRotatedRectLength wide, so that a pixel meets only the nearer of its edges.
template <bool Rounded>
class RotatedRect {
public:
    HWY_INLINE RotatedRect(const Strip& length, const Strip& width, float radius)
        : m_length(length), m_width(width), m_radius(radius) {
        const float wide = std::max(m_length.NormalX, m_width.NormalX),
                    narrow = std::min(m_length.NormalX, m_width.NormalX);
        m_flatReach = (wide - narrow) / 2;
        m_reach = (wide + narrow) / 2;
        m_curving = 0.5F / std::max(narrow, 1e-6F);
        m_halfWide = wide / 2;
        m_perWide = 1 / wide;
    }

    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float side) const {
        const float margin = side * (BlockSide * m_reach - Tolerance);
        const Spans length = m_length.GetSpans(y, margin);
        const Spans width = m_width.GetSpans(y, margin);
        if (!Rounded || side > 0) return Intersect(length, width);
        // It is two crossed arms and four discs. Since it is convex, it also fills what lies between those.
        Spans filled{All(1e9F), All(-1e9F)};
        const auto include = [&](Spans piece) HWY_ATTR {
            const auto isReal = piece.From < piece.To;
            filled = {hn::IfThenElse(isReal, hn::Min(filled.From, piece.From), filled.From),
                      hn::IfThenElse(isReal, hn::Max(filled.To, piece.To), filled.To)};
        };
        include(Intersect(m_length.GetSpans(y, margin - m_radius), width));
        include(Intersect(length, m_width.GetSpans(y, margin - m_radius)));
        if (m_radius < LeastRadiusWithBlocks) return filled;
        for (const float u : {m_length.Min + m_radius, m_length.Max - m_radius}) {
            for (const float v : {m_width.Min + m_radius, m_width.Max - m_radius}) {
                const Disc corner{u * m_length.NormalX + v * m_width.NormalX,
                                  u * m_length.NormalY + v * m_width.NormalY, m_radius};
                include(corner.GetSpans(y, side));
            }
        }
        return filled;
    }

    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        const Floats along = m_length.Distance.At(block, part);
        const Floats across = m_width.Distance.At(block, part);
        if constexpr (!Rounded) {
            const Floats fromEnd = hn::Min(along - All(m_length.Min), All(m_length.Max) - along);
            const Floats inWidth = GetPastHalf(across - All(m_width.Min)) + GetPastHalf(All(m_width.Max) - across);
            return (All(m_halfWide) + GetPastHalf(fromEnd)) * inWidth * All(255 * m_perWide * m_perWide);
        }
        // From the centre of the nearest corner's circle. Outside the corners, only the nearest edge can be within
        // reach.
        const Floats fromMiddle[] = {along - All(m_length.GetMiddle()), across - All(m_width.GetMiddle())};
        const Floats u = hn::Abs(fromMiddle[0]) - All(m_length.GetHalfWidth() - m_radius);
        const Floats v = hn::Abs(fromMiddle[1]) - All(m_width.GetHalfWidth() - m_radius);
        const Floats square = All(127.5F) + GetPastHalf(All(m_radius) - hn::Max(u, v)) * All(255 * m_perWide);
        const auto inCorner = hn::Min(u, v) > All(0.0F);
        if (hn::AllFalse(floats, inCorner)) return square;
        const Floats signedV = hn::CopySign(v, fromMiddle[0] * fromMiddle[1]);
        const Floats x = u * All(m_length.NormalX) + signedV * All(m_width.NormalX);
        const Floats y = u * All(m_length.NormalY) + signedV * All(m_width.NormalY);
        return hn::IfThenElse(inCorner, CoverByCircle(x, y, m_radius), square);
    }

private:
    /// A tighter corner fills too few blocks to repay finding them.
    static constexpr float LeastRadiusWithBlocks = 14;

    /// How much more than half of a pixel is inside an edge, times `wide`, when its centre is inside by `depth`. This
    /// is the same trapezoid as in CoverByCircle: level up to m_flatReach, and then sloping down to m_reach.
    [[nodiscard]] HWY_INLINE Floats GetPastHalf(Floats depth) const {
        const Floats reached = Clamp(depth, All(-m_reach), All(m_reach));
        const Floats intoSlope = reached - Clamp(depth, All(-m_flatReach), All(m_flatReach));
        return reached - intoSlope * hn::Abs(intoSlope) * All(m_curving);
    }

    BlockStrip m_length, m_width;
    float m_radius;
    // Along either normal, a pixel's two sides measure `wide` and `narrow`. These follow from those.
    float m_flatReach, m_reach, m_curving, m_halfWide, m_perWide;
};

/// A rounded rectangle that stands upright, as a card or a button does. Its sides then cut a pixel straight across.
struct RoundedBox {
    float X, Y;                   ///< Its centre.
    float CoreWidth, CoreHeight;  ///< From there to the centres of its corners' circles.
    float Radius;

    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float side) const {
        // A disc that has been pulled apart.
        const Floats half = All(side * BlockSide / 2);
        const Floats down = hn::Max(hn::Abs(y - All(Y)) - half - All(CoreHeight), All(0.0F));
        const Floats squared = All(Radius * Radius) - down * down;
        const auto isReached = side > 0 ? squared > All(0.0F) : squared >= All(0.0F);
        const Floats reach = hn::Sqrt(hn::Max(squared, All(0.0F))) + half + All(CoreWidth - side * Tolerance);
        const Floats across = hn::IfThenElse(isReached, reach, All(-1e9F));
        return {All(X) - across, All(X) + across};
    }

    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        const Floats x = hn::Abs(GetPixelX(GetColumn(block)) + All(0.5F - X)) - All(CoreWidth);
        const Floats y = hn::Abs(GetPixelY(GetRow(block), part) + All(0.5F - Y)) - All(CoreHeight);
        const Floats square = Clamp(All(Radius + 0.5F) - hn::Max(x, y), All(0.0F), All(1.0F)) * All(255.0F);
        const auto inCorner = hn::Min(x, y) > All(0.0F);
        if (hn::AllFalse(floats, inCorner)) return square;
        return hn::IfThenElse(inCorner, CoverByCircle(x, y, Radius), square);
    }
};

/// A triangle, by exact area. Each block sums the three edges itself, so hidden blocks cost nothing.
class SmallTriangle {
public:
    HWY_INLINE explicit SmallTriangle(const TileTriangle& corners) {
        for (int i = 0; i < 3; ++i) {
            const auto [fromX, fromY] = corners[i];
            const auto [toX, toY] = corners[(i + 1) % 3];
            constexpr float Epsilon = 0x1p-24F;  // never quite upright or level
            const float run = (toX - fromX) + Epsilon;
            const float rise = (toY - fromY) + Epsilon;
            const float xPerY = run / rise;
            const float downward = std::copysign(1.0F, xPerY);
            const float startY = fromY + (std::copysign(0.5F, -run) + 0.5F) * (toY - fromY);
            m_edges[i] = {.X = std::min(fromX, toX),
                          .Y = startY,
                          .XPerY = xPerY,
                          .Downward = downward,
                          .FirstAbove = (downward - 1) / 2 - downward * startY,
                          .Height = std::abs(toY - fromY),
                          .YPerX = std::abs(rise / run),
                          .Inward = std::copysign(1.0F, -rise)};
        }
    }

    [[nodiscard]] HWY_INLINE Spans GetSpans(Floats y, float side) const {
        Spans spans{All(-1e9F), All(1e9F)};
        for (const Edge& edge : m_edges) {
            const float margin = side * (BlockSide / 2.0F - Tolerance) * (1 + std::abs(edge.XPerY));
            const Floats x = (y - All(edge.Y)) * All(edge.XPerY) + All(edge.X - edge.Inward * margin);
            // An edge limits one side. Moved far away, it leaves the other alone.
            spans = Intersect(spans, {x + All((edge.Inward - 1) * 1e30F), x + All((edge.Inward + 1) * 1e30F)});
        }
        return spans;
    }

    // An edge counts the area on its right. Going along it from its left end, that is all of the pixel's row from
    // `first` until it leaves the pixel, less the trapezoid on its left; see EdgeWalker::AddVisit.
    [[nodiscard]] HWY_INLINE Floats GetCoverage(BlockIndex block, int part) const {
        const Floats x = GetPixelX(GetColumn(block));
        const Floats y = GetPixelY(GetRow(block), part);
        Floats area = All(0.0F);
        for (const Edge& edge : m_edges) {
            const Floats left = x - All(edge.X);
            const Floats above = y * All(edge.Downward) + All(edge.FirstAbove);
            const Floats first = hn::Max(above, All(0.0F));
            const Floats last = hn::Min(above + All(1.0F), All(edge.Height));
            const Floats in = Clamp(left * All(edge.YPerX), first, last);
            const Floats out = Clamp((left + All(1.0F)) * All(edge.YPerX), first, last);
            const Floats trapezoid = (out - in) * ((in + out) * All(std::abs(edge.XPerY) / 2) - left);
            area = area + (hn::Max(out - first, All(0.0F)) - trapezoid) * All(255 * edge.Inward);
        }
        return Clamp(area, All(0.0F), All(255.0F));
    }

private:
    struct Edge {
        float X, Y;  ///< Its left end.
        float XPerY;
        float Downward;    ///< -1 if it rises to the right. Heights then count upwards, so that they always grow.
        float FirstAbove;  ///< The height, from its left end, at which the tile's first row of pixels starts.
        float Height;
        float YPerX;   ///< Positive.
        float Inward;  ///< 1 if the triangle is on its right, else -1.
    };

    Edge m_edges[3];
};

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
