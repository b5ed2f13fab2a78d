// What is worked out once for each triangle on a tile. Compiled once for each SIMD target.
#if defined(ROSTRUM_TRIANGLE_SETUP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_TRIANGLE_SETUP_INL_H
#undef ROSTRUM_TRIANGLE_SETUP_INL_H
#else
#define ROSTRUM_TRIANGLE_SETUP_INL_H
#endif

#include "raster/paint/Blend-inl.h"
#include "raster/triangles/Records-inl.h"
#include "raster/triangles/Triangles.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

template <class Record>
struct CornerRecords {
    const Record* Records;
    const ScreenTriangle* Triangles;
    int Corner;

    [[nodiscard]] HWY_INLINE const Record* Get(int i) const { return Records + Triangles[i].Corners[Corner]; }
};

HWY_INLINE Floats AsFloats(Ints bits) { return hn::BitCast(floats, bits); }
HWY_INLINE Floats ToFloats(Ints values) { return hn::ConvertTo(floats, values); }

/// Triangles are set up this many at a time, a lane to each.
constexpr int SetupCount = 64;

/// One number for each of those triangles.
template <class Number>
struct alignas(64) PerTriangle {
    Number Values[SetupCount];

    [[nodiscard]] HWY_INLINE Number operator[](int triangle) const { return Values[triangle]; }
    HWY_INLINE void Store(hn::Vec<hn::Rebind<Number, decltype(pixels)>> values, int first) {
        hn::Store(values, hn::Rebind<Number, decltype(pixels)>{}, Values + first);
    }
};

/// How fast something changes for each pixel across and down.
struct Slopes {
    PerTriangle<float> PerX, PerY;

    HWY_INLINE void Store(Floats perX, Floats perY, int first) {
        PerX.Store(perX, first);
        PerY.Store(perY, first);
    }
    [[nodiscard]] HWY_INLINE Floats Rise(int triangle, Floats x, Floats y) const {
        return x * All(PerX[triangle]) + y * All(PerY[triangle]);
    }
};

/// Something that each corner has: its value at corner 0, and how far it is from there to the other two.
struct Interpolant {
    PerTriangle<float> AtFirst, ToSecond, ToThird;
    Slopes Weighted;  ///< Of ToSecond * weight 1 + ToThird * weight 2.
};

// The *edge function* of the side from a to b is Cross(b - a, p - a): twice the area of the triangle a, b, p. It is
// linear in p, and p is inside where all three are positive. Divided by their sum, they are also the shares that the
// opposite corners have in p. Those shares are right for depth, which is linear on the screen. All else is linear in
// space, and there a corner's share shrinks with its W. So its *weight* is its edge function / W.
struct TriangleSetup {
    /// Edge k lies opposite corner k. At pixel (x, y) of the tile it is EdgeStart + x EdgePerX + y EdgePerY, rounded so
    /// that it is at least 0 just where the pixel belongs to the triangle. EdgeStart holds only for small triangles.
    PerTriangle<std::int32_t> EdgeStart[3], EdgePerX[3], EdgePerY[3];
    PerTriangle<std::int32_t> Left, Top, Right, Bottom;  ///< Its box, in blocks.
    PerTriangle<std::int32_t> Extent;                    ///< The longer side of its whole box, in VertexSteps.

    PerTriangle<float> OriginX, OriginY;  ///< Corner 0, counted from the centre of the tile's first pixel.
    PerTriangle<float> Depth, Nearest, Farthest;
    Slopes DepthSlopes;
    PerTriangle<float> FirstWeight;  ///< At corner 0, where the other two are 0.
    Slopes Weights[3], TotalWeight;
    Interpolant U, V;
    PerTriangle<std::int32_t> Tints[3], MaterialKey;
};

/// The top-left rule: a centre exactly on an edge belongs to the triangle to its right, or else to the one below.
HWY_INLINE Ints GetEdgeBias(Ints perX, Ints perY) {
    return hn::VecFromMask(ints, hn::Or(perX < All(0), hn::And(perX == All(0), perY < All(0))));
}

/// The blocks, from `first` up to `end`, that hold the pixel centres from `least` to `most`.
HWY_INLINE void StoreBlockRange(Ints least, Ints most, int lowLimit, int highLimit, PerTriangle<std::int32_t>& first,
                                PerTriangle<std::int32_t>& end, int lane) {
    first.Store(hn::Max(hn::ShiftRight<VertexBits + 2>(least + All(VertexSteps - 1)), All(lowLimit)), lane);
    end.Store(hn::Min(hn::ShiftRight<VertexBits + 2>(most) + All(1), All(highLimit)), lane);
}

HWY_INLINE void StoreAttribute(const Ints (&values)[3], const Floats (&weightPerX)[3], const Floats (&weightPerY)[3],
                               Interpolant& interpolant, int first) {
    const Floats toSecond = AsFloats(values[1]) - AsFloats(values[0]);
    const Floats toThird = AsFloats(values[2]) - AsFloats(values[0]);
    interpolant.AtFirst.Store(AsFloats(values[0]), first);
    interpolant.ToSecond.Store(toSecond, first);
    interpolant.ToThird.Store(toThird, first);
    interpolant.Weighted.Store(toSecond * weightPerX[1] + toThird * weightPerX[2],
                               toSecond * weightPerY[1] + toThird * weightPerY[2], first);
}

/// Sets up a vector's worth of triangles, as numbers `first` and on.
HWY_INLINE void SetUp(const TriangleTile& tile, const TriangleList& list, const ScreenTriangle* triangles, int first,
                      TriangleSetup& setup) {
    Ints x[3], y[3], u[3], v[3];
    Floats depth[3], inverseW[3];
    for (int k = 0; k < 3; ++k) {
        const Fields place = LoadFields(CornerRecords<VertexPosition>{list.Positions, triangles, k});
        x[k] = place.First - All(tile.Left * VertexSteps + VertexSteps / 2);
        y[k] = place.Second - All(tile.Top * VertexSteps + VertexSteps / 2);
        depth[k] = AsFloats(place.Third);
        inverseW[k] = AsFloats(place.Fourth);
        const Fields attributes = LoadFields(CornerRecords<VertexAttributes>{list.Attributes, triangles, k});
        u[k] = attributes.First;
        v[k] = attributes.Second;
        setup.Tints[k].Store(attributes.Third, first);
        if (k == 0) setup.MaterialKey.Store(hn::ShiftLeft<FootprintBits>(attributes.Fourth), first);
    }

    const Ints minX = hn::Min(hn::Min(x[0], x[1]), x[2]);
    const Ints maxX = hn::Max(hn::Max(x[0], x[1]), x[2]);
    const Ints minY = hn::Min(hn::Min(y[0], y[1]), y[2]);
    const Ints maxY = hn::Max(hn::Max(y[0], y[1]), y[2]);
    StoreBlockRange(minX, maxX, tile.Box.Left, tile.Box.Right, setup.Left, setup.Right, first);
    StoreBlockRange(minY, maxY, tile.Box.Top, tile.Box.Bottom, setup.Top, setup.Bottom, first);
    setup.Extent.Store(hn::Max(maxX - minX, maxY - minY), first);

    alignas(64) float areas[LaneCount];
    for (int i = 0; i < LaneCount; ++i) areas[i] = triangles[i].DoubleArea;
    const Floats toShare = All(float{VertexSteps}) / hn::Load(floats, areas);
    Floats sharePerX[3], sharePerY[3], weightPerX[3], weightPerY[3];
    for (int k = 0; k < 3; ++k) {
        const int a = (k + 1) % 3;
        const int b = (k + 2) % 3;
        const Ints perX = y[a] - y[b];
        const Ints perY = x[b] - x[a];
        const Ints fraction = All(VertexSteps - 1);
        // Whole pixels and fractions are taken apart, so that nothing overflows before it is rounded down.
        const Ints rest = GetEdgeBias(perX, perY) - perX * (x[a] & fraction) - perY * (y[a] & fraction);
        setup.EdgeStart[k].Store(hn::ShiftRight<VertexBits>(rest) - perX * hn::ShiftRight<VertexBits>(x[a]) -
                                     perY * hn::ShiftRight<VertexBits>(y[a]),
                                 first);
        setup.EdgePerX[k].Store(perX, first);
        setup.EdgePerY[k].Store(perY, first);
        sharePerX[k] = ToFloats(perX) * toShare;
        sharePerY[k] = ToFloats(perY) * toShare;
        weightPerX[k] = sharePerX[k] * inverseW[k];
        weightPerY[k] = sharePerY[k] * inverseW[k];
        setup.Weights[k].Store(weightPerX[k], weightPerY[k], first);
    }

    setup.OriginX.Store(ToFloats(x[0]) * All(1.0F / VertexSteps), first);
    setup.OriginY.Store(ToFloats(y[0]) * All(1.0F / VertexSteps), first);
    const Floats toSecond = depth[1] - depth[0];
    const Floats toThird = depth[2] - depth[0];
    setup.Depth.Store(depth[0], first);
    setup.Nearest.Store(hn::Max(hn::Max(depth[0], depth[1]), depth[2]), first);
    setup.Farthest.Store(hn::Min(hn::Min(depth[0], depth[1]), depth[2]), first);
    setup.DepthSlopes.Store(toSecond * sharePerX[1] + toThird * sharePerX[2],
                            toSecond * sharePerY[1] + toThird * sharePerY[2], first);
    setup.FirstWeight.Store(inverseW[0], first);
    setup.TotalWeight.Store(weightPerX[0] + weightPerX[1] + weightPerX[2],
                            weightPerY[0] + weightPerY[1] + weightPerY[2], first);
    StoreAttribute(u, weightPerX, weightPerY, setup.U, first);
    StoreAttribute(v, weightPerX, weightPerY, setup.V, first);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
