// The first half of filling a polygon: each edge notes how it changes the winding number in the blocks that it enters.
// Compiled once for each SIMD target.
#if defined(ROSTRUM_WINDING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_WINDING_INL_H
#undef ROSTRUM_WINDING_INL_H
#else
#define ROSTRUM_WINDING_INL_H
#endif

#include "raster/coverage/PolygonWalk-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// The accumulation buffer of one box of blocks. Its rows have no gaps between them, so small shapes reuse the same
/// cache lines.
struct BoxWindings {
    WindingBuffer& Buffer;
    std::size_t Columns;

    HWY_INLINE WindingBuffer::Block& Touch(std::size_t column, std::size_t row) const {
        ROSTRUM_ASSERT(column < Columns && row < TileRows);
        Buffer.Touched[row] |= RowMask{1} << column;
        return Buffer.Blocks[row * Columns + column];
    }
};

/// Rounds to the nearest. The value must fit, which spares the test that NearestInt makes on x86.
HWY_INLINE Ints RoundToInts(Floats value) {
#ifdef ROSTRUM_X86
    return Ints{ROSTRUM_X86(cvtps_epi32)(value.raw)};
#else
    return hn::NearestInt(value);
#endif
}

/// A visitor for WalkEdges that adds smooth edges to the buffer.
template <bool MayOverlap>
class WindingWriter {
public:
    HWY_INLINE explicit WindingWriter(BoxWindings buffer) : m_buffer(buffer) {}

    HWY_INLINE void SetUp(const RightwardEdges& edges, int first) {
        const Floats run = ToPixels(edges.EndX - edges.X) + All(0x1p-24F);  // never quite upright
        Floats rise = ToPixels(edges.EndY - edges.Y);
        if constexpr (MayOverlap) rise = hn::IfThenElse(rise == All(0.0F), All(0x1p-24F), rise);  // nor quite level
        hn::Store(ToPixels(edges.X), floats, m_startX + first);
        hn::Store(ToPixels(edges.Y), floats, m_startY + first);
        hn::Store(rise / run, floats, m_yPerX + first);
        hn::Store(run / (rise + rise), floats, m_halfXPerY + first);
        hn::Store(hn::Min(rise, All(0.0F)), floats, m_top + first);
        hn::Store(hn::Max(rise, All(0.0F)), floats, m_bottom + first);
        const Ints sign = hn::IfThenElse(edges.WereLeftward, All(-OneWinding), All(OneWinding));
        hn::Store(hn::ConvertTo(floats, sign), floats, m_sign + first);
    }

    HWY_INLINE void Add(std::span<const Visit> visits) const {
        const BoxWindings buffer = m_buffer;
        for (const Visit& visit : visits) AddVisit(visit, buffer);
    }

private:
    // Within one pixel, an edge enters at height `in` and leaves at height `out`. Every pixel further right gains
    // out - in. This one lacks the trapezoid to the edge's left: out - in, times the mean distance from its left side.
    // Both heights are the line's at the pixel's two sides, clamped to the pixel's row and to the edge's own extent,
    // which also makes them equal in every pixel that the edge misses. So a whole block is done with no test.
    HWY_INLINE void AddVisit(const Visit& visit, BoxWindings buffer) const {
        const std::size_t edge = visit.Edge;
        const std::size_t column = visit.Column;
        const std::size_t row = visit.Row;
        WindingBuffer::Block& sums = buffer.Touch(column, row);
        const Floats left = GetPixelX(column) - All(m_startX[edge]);
        const Floats atLeft = left * All(m_yPerX[edge]);
        const Floats atRight = (left + All(1.0F)) * All(m_yPerX[edge]);
        const Floats halfXPerY = All(m_halfXPerY[edge]);
        for (int part = 0; part < Parts; ++part) {
            const Floats above = GetPixelY(row, part) - All(m_startY[edge]);
            const Floats min = hn::Max(above, All(m_top[edge]));
            const Floats max = hn::Min(above + All(1.0F), All(m_bottom[edge]));
            const Floats in = Clamp(atLeft, min, max);
            const Floats out = Clamp(atRight, min, max);
            const Floats cover = (out - in) * All(m_sign[edge]);
            Accumulate(sums.Cover + part * LaneCount, cover);
            Accumulate(sums.Area + part * LaneCount, cover * ((in + out) * halfXPerY - left));
            if constexpr (MayOverlap) Accumulate(sums.Width + part * LaneCount, cover * halfXPerY);
        }
    }

    static HWY_INLINE void Accumulate(std::int32_t* sums, Floats value) {
        hn::Store(hn::Load(ints, sums) + RoundToInts(value), ints, sums);
    }

    static constexpr int Capacity = EdgeBatch::Capacity;

    // Each edge's line, in pixels. Its top and bottom count from its start.
    alignas(64) float m_startX[Capacity], m_startY[Capacity], m_yPerX[Capacity], m_halfXPerY[Capacity];
    alignas(64) float m_top[Capacity], m_bottom[Capacity], m_sign[Capacity];
    BoxWindings m_buffer;
};

template <bool MayOverlap>
HWY_NOINLINE void AddSmoothEdges(const EdgeBatch& batch, BoxWindings buffer) {
    WindingWriter<MayOverlap> writer(buffer);
    WalkEdges(batch, writer);
}

/// Sums are meant to wrap round, which only unsigned ones may.
HWY_INLINE void AddWrapping(std::int32_t& sum, std::int32_t value) {
    sum = static_cast<std::int32_t>(static_cast<std::uint32_t>(sum) + static_cast<std::uint32_t>(value));
}

/// Each pixel row whose centre the edge crosses steps at the first centre on or past the edge. The sums run from
/// the edge's upper end whichever way it points, so two shapes that share it agree on every pixel.
HWY_INLINE void AddHardEdge(FixedPoint from, FixedPoint to, FixedPoint last, BoxWindings buffer) {
    const int step = from.Y < to.Y ? OneWinding : -OneWinding;
    if (from.Y > to.Y) std::swap(from, to);
    const int firstY = std::max(GetPixelFrom(from.Y), 0);
    const int endY = std::min(GetPixelFrom(to.Y), GetPixelFrom(last.Y));
    if (firstY >= endY || std::min(from.X, to.X) > last.X) return;
    const double xPerY = static_cast<double>(to.X - from.X) / (to.Y - from.Y);
    for (int y = firstY; y < endY; ++y) {
        const int centreY = y * SubpixelsPerPixel + SubpixelsPerPixel / 2;
        const unsigned x = std::max(GetPixelFrom(from.X + static_cast<int>((centreY - from.Y) * xPerY)), 0);
        if (x / BlockSide < buffer.Columns)
            AddWrapping(buffer.Touch(x / BlockSide, y >> 2).Cover[(y & 3) * BlockSide + x % BlockSide], step);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
