// The samples of Supersample.h. Each block is sampled by itself, from the edges that enter it.
//
// A sample's winding number is reached from the block's top left corner: down its left side, then along the sample's
// line. The first step meets the edges that come in from the left, and the second those that cross the line. That gives
// every sample but for one constant, the corner's own winding number, and signed area supplies that.
//
// A byte is a sample, and the four bytes of a lane are in one pixel. Compiled once for each SIMD target.
#if defined(ROSTRUM_SUPERSAMPLE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_SUPERSAMPLE_INL_H
#undef ROSTRUM_SUPERSAMPLE_INL_H
#else
#define ROSTRUM_SUPERSAMPLE_INL_H
#endif

#include "raster/coverage/Winding-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

constexpr hn::Repartition<std::int8_t, decltype(pixels)> sampleTag;
using Samples = hn::Vec<decltype(sampleTag)>;

constexpr int LinesPerPixel = 16;
constexpr int LinesPerBlock = LinesPerPixel * BlockSide;
constexpr int LineBits = SubpixelBits - 4;
constexpr int PlacesPerPixel = 32;  ///< Along a line.
constexpr int PlacesPerBlock = PlacesPerPixel * BlockSide;

/// The places of the two samples on each line. No place is used twice, and the pairing was annealed so that a straight
/// strip at any angle holds close to its share of them.
constexpr int SamplePlaces[LinesPerPixel][2] = {{5, 10}, {19, 24}, {1, 26},  {16, 29}, {6, 11}, {17, 22},
                                                {2, 30}, {8, 14},  {18, 27}, {3, 23},  {7, 12}, {21, 31},
                                                {9, 15}, {0, 28},  {20, 25}, {4, 13}};

/// For each layer, the place after each sample's own in its block, less half a block so that it fits a signed byte.
alignas(16) constexpr auto PlacesAfterSamples = [] {
    std::array<std::array<std::int8_t, 16>, SampleBuffer::Layers> places{};
    for (int layer = 0; layer < SampleBuffer::Layers; ++layer)
        for (int i = 0; i < 16; ++i)
            places[layer][i] = static_cast<std::int8_t>(
                i / 4 * PlacesPerPixel + SamplePlaces[layer / 2 * 4 + i % 4][layer % 2] + 1 - PlacesPerBlock / 2);
    return places;
}();

constexpr int LinesPerTile = TileRows * LinesPerBlock;

/// Zeros, and from the middle on -1. Loading a stretch of it tells which lines are at or below some line.
constexpr auto LineSteps = [] {
    std::array<std::int8_t, 2 * LinesPerTile> steps{};
    std::fill(steps.begin() + LinesPerTile, steps.end(), -1);
    return steps;
}();

HWY_INLINE Samples AllSamples(int value) { return hn::Set(sampleTag, static_cast<std::int8_t>(value)); }

/// Calls `visit(layer, a, b)` for each layer. The vectors come with a byte for each line of the block, and are handed
/// on with a byte for each sample of the layer.
template <class VisitLayer>
HWY_INLINE void SpreadOverLayers(Samples a, Samples b, const VisitLayer& visit) {
    const auto spread = [&](auto lane) HWY_ATTR {
        const Samples spreadA = hn::BitCast(sampleTag, hn::Broadcast<decltype(lane)::value>(hn::BitCast(ints, a)));
        const Samples spreadB = hn::BitCast(sampleTag, hn::Broadcast<decltype(lane)::value>(hn::BitCast(ints, b)));
        visit(2 * lane, spreadA, spreadB);
        visit(2 * lane + 1, spreadA, spreadB);
    };
    spread(std::integral_constant<int, 0>());
    spread(std::integral_constant<int, 1>());
    spread(std::integral_constant<int, 2>());
    spread(std::integral_constant<int, 3>());
}

/// The blocks that are being sampled, counted from the top left of the polygon's box, and where their samples are.
struct SampledBlocks {
    [[nodiscard]] HWY_INLINE SampleBuffer::Block& Get(std::size_t column, std::size_t row) const {
        return Buffer.Blocks[Before[row] + std::popcount(Mask[row] & ColumnsBefore[column])];
    }

    SampleBuffer& Buffer;
    TileMask Mask = {};
    std::array<int, TileRows> Before = {};  ///< How many there are in the rows above.
};

/// A visitor for WalkEdges. Its box starts one column left of the polygon's, so that no block which it samples has an
/// edge that was cut at its left side.
class SampleWriter {
public:
    HWY_INLINE explicit SampleWriter(const SampledBlocks& blocks) : m_blocks(blocks) {}

    HWY_INLINE void SetUp(const RightwardEdges& edges, int first) {
        const auto getLineFrom = [](Ints y)
                                     HWY_ATTR { return hn::ShiftRight<LineBits>(y + All((1 << LineBits) / 2 - 1)); };
        const auto leftward = edges.WereLeftward;
        hn::Store(getLineFrom(hn::IfThenElse(leftward, edges.EndY, edges.Y)), ints, m_fromLine + first);
        hn::Store(getLineFrom(hn::IfThenElse(leftward, edges.Y, edges.EndY)), ints, m_toLine + first);
        hn::Store(hn::ShiftRight<BlockBits>(hn::IfThenElse(leftward, edges.EndX, edges.X)), ints, m_fromColumn + first);
        hn::Store(hn::ShiftRight<BlockBits>(hn::IfThenElse(leftward, edges.X, edges.EndX)), ints, m_toColumn + first);
        const Floats rise = ToPixels(hn::IfThenElse(edges.EndY == edges.Y, All(1), edges.EndY - edges.Y));
        hn::Store(ToPixels(edges.EndX - edges.X) * All(1.0F * PlacesPerPixel / LinesPerPixel) / rise, floats,
                  m_placesPerLine + first);
        hn::Store(ToPixels(edges.X) * All(1.0F * PlacesPerPixel) + All(0.5F), floats, m_startPlace + first);
        hn::Store(ToPixels(edges.Y) * All(1.0F * LinesPerPixel) - All(0.5F), floats, m_startLine + first);
    }

    HWY_INLINE void Add(std::span<const Visit> visits) const {
        // Each is written whether or not it counts, which costs less than a branch that cannot be foreseen.
        Visit wanted[MostVisitsAtOnce];
        std::size_t count = 0;
        for (const Visit& visit : visits) {
            wanted[count] = visit;
            const unsigned column = (visit.Column - 1U) % TileColumns;  // in the polygon's box, unless left of it
            const RowMask isInBox{visit.Column != 0};
            count += (m_blocks.Mask[visit.Row] >> column) & isInBox;
        }
        for (const Visit& visit : std::span(wanted, count)) AddVisit(visit);
    }

private:
    /// For each line, the first place of the block that is right of the edge, as in PlacesAfterSamples.
    [[nodiscard]] HWY_INLINE Samples FindCrossings(const Visit& visit, int part) const {
        const Floats slope = All(m_placesPerLine[visit.Edge]);
        const Floats lines = (hn::Iota(floats, 0) + All(1.0F * static_cast<float>(part * LaneCount))) * All(4.0F);
        const Floats below =
            lines + (GetBlockStart(visit.Row) * All(1.0F * LinesPerPixel) - All(m_startLine[visit.Edge]));
        Floats place =
            below * slope + All(m_startPlace[visit.Edge] - static_cast<float>(visit.Column * PlacesPerBlock));
        const auto takeNext = [&]() HWY_ATTR {
            const Ints whole = Truncate(Clamp(place, All(0.0F), All(1.0F * PlacesPerBlock)));
            place = place + slope;
            return hn::BitCast(pixels, whole);
        };
        Pixels packed = takeNext();
        packed = packed | hn::ShiftLeft<8>(takeNext());
        packed = packed | hn::ShiftLeft<16>(takeNext());
        packed = packed | hn::ShiftLeft<24>(takeNext());
        return hn::BitCast(sampleTag, packed) - AllSamples(PlacesPerBlock / 2);
    }

    HWY_INLINE void AddVisit(const Visit& visit) const {
        SampleBuffer::Block& block = m_blocks.Get(visit.Column - 1, visit.Row);
        const std::int8_t* const steps = LineSteps.data() + LinesPerTile + visit.Row * LinesPerBlock;
        const Ints column = All(int{visit.Column});
        const Samples comesFromLeft =
            hn::BitCast(sampleTag, hn::ShiftRight<31>(All(m_fromColumn[visit.Edge]) - column));
        const Samples goesToLeft = hn::BitCast(sampleTag, hn::ShiftRight<31>(All(m_toColumn[visit.Edge]) - column));
        for (int part = 0; part < Parts; ++part) {
            const int offset = part * 4 * LaneCount;
            // As in LeftSide, an edge is one that runs down from its start, less one from its end.
            const Samples belowFrom = hn::LoadU(sampleTag, steps + offset - m_fromLine[visit.Edge]);
            const Samples belowTo = hn::LoadU(sampleTag, steps + offset - m_toLine[visit.Edge]);
            // An end that is left of the block is shared with an edge that stays there. The two cancel.
            const Samples onLeft = (belowFrom & comesFromLeft) - (belowTo & goesToLeft);
            hn::Store(hn::Load(sampleTag, block.Lines + offset) + onLeft, sampleTag, block.Lines + offset);
            const auto addToLayer = [&](int layer, Samples crossing, Samples change) HWY_ATTR {
                const auto isRight = hn::LoadDup128(sampleTag, PlacesAfterSamples[layer].data()) > crossing;
                const Samples sums = hn::Load(sampleTag, block.Samples[layer] + offset);
                hn::Store(hn::IfThenElse(isRight, sums + change, sums), sampleTag, block.Samples[layer] + offset);
            };
            SpreadOverLayers(FindCrossings(visit, part), belowTo - belowFrom, addToLayer);
        }
    }

    static constexpr int Capacity = EdgeBatch::Capacity;

    alignas(64) float m_startPlace[Capacity], m_startLine[Capacity], m_placesPerLine[Capacity];
    alignas(64) std::int32_t m_fromLine[Capacity], m_toLine[Capacity], m_fromColumn[Capacity], m_toColumn[Capacity];
    const SampledBlocks& m_blocks;
};

/// Reads the samples of one block.
class SampleReader {
public:
    HWY_INLINE explicit SampleReader(const SampleBuffer::Block& block) {
        for (int part = 0; part < Parts; ++part) {
            const int offset = part * 4 * LaneCount;
            const Samples lines = hn::Load(sampleTag, block.Lines + offset);
            SpreadOverLayers(lines, lines, [&](int layer, Samples shared, Samples) HWY_ATTR {
                m_samples[part][layer] = hn::Load(sampleTag, block.Samples[layer] + offset) + shared;
            });
        }
    }

    /// Corrects the pixels that signed area gets wrong. `windings` are their mean winding numbers by signed area.
    HWY_INLINE void Correct(const std::int32_t* windings, bool evenOdd, CoverageBlock& coverage) const {
        Ints spreads[Parts];
        Ints lacking[Parts];  // what the mean of each pixel's samples lacks
        for (int part = 0; part < Parts; ++part) {
            const Samples* samples = m_samples[part];
            const Samples least = Reduce(samples, [](Samples a, Samples b) HWY_ATTR { return hn::Min(a, b); });
            const Samples most = Reduce(samples, [](Samples a, Samples b) HWY_ATTR { return hn::Max(a, b); });
            spreads[part] = hn::BitCast(ints, most - least) & All(255);
            const Ints overLeast = Sum(samples, [least](Samples sample) HWY_ATTR { return sample - least; });
            const Ints mean = hn::ShiftLeft<16>(hn::BitCast(ints, least)) + overLeast * All(OneWinding / SampleCount);
            lacking[part] = hn::Load(ints, windings + part * LaneCount) - mean;
        }
        const int corner = FindCorner(spreads, lacking);

        const Samples insideBits = AllSamples(evenOdd ? 1 : -1);
        for (int part = 0; part < Parts; ++part) {
            const Ints inside = Sum(m_samples[part], [&](Samples sample) HWY_ATTR {
                return hn::IfThenZeroElse(((sample + AllSamples(corner)) & insideBits) == AllSamples(0), AllSamples(1));
            });
            const Ints amounts = hn::ShiftRight<5>(inside * All(255) + All(SampleCount / 2));
            // A sliver of many contours may pass between the samples, but signed area counts it many times over.
            const Ints surplus = hn::ShiftRight<8>(hn::ShiftLeft<8>(lacking[part] - All(corner * OneWinding)));
            const auto isWrong = hn::Or(spreads[part] > All(1), hn::Abs(surplus) > All(OneWinding / 8));
            // A byte would take a winding number of 256 for 0. Signed area is right enough so deep inside.
            const auto isShallow = hn::Abs(hn::Load(ints, windings + part * LaneCount)) < All(128 * OneWinding);
            constexpr hn::Rebind<std::uint8_t, decltype(pixels)> narrow;
            const Ints byArea = hn::PromoteTo(ints, hn::LoadU(narrow, coverage.Bytes + part * LaneCount));
            StoreCoverage(hn::IfThenElse(hn::And(isWrong, isShallow), amounts, byArea), coverage, part);
        }
    }

private:
    static constexpr int SampleCount = 4 * SampleBuffer::Layers;
    static_assert(SampleCount == 1 << 5 && OneWinding == 1 << 16);

    // Each pixel is a witness to the corner's winding number. The best is the one whose samples differ least, and of
    // those the one that gives the nearest to a whole number. If no more than a row agree with it, it may hold a sliver
    // of many contours that the samples miss, and the next best is taken.
    static HWY_INLINE int FindCorner(const Ints* spreads, const Ints* lacking) {
        int rejected = -1;
        while (true) {
            Ints wholes[Parts];
            Ints best = All(INT32_MAX);
            for (int part = 0; part < Parts; ++part) {
                const Ints whole = hn::ShiftRight<16>(lacking[part] + All(OneWinding / 2));
                const Ints fraction = hn::Abs(lacking[part] - hn::ShiftLeft<16>(whole));
                wholes[part] = whole & All(255);
                const Ints rank = hn::ShiftLeft<16>(spreads[part]) | (fraction & All(0xFF00)) | wholes[part];
                best = hn::IfThenElse(wholes[part] == All(rejected), best, hn::Min(best, rank));
            }
            const int corner = hn::GetLane(hn::MinOfLanes(ints, best)) & 255;
            std::size_t agreeing = 0;
            for (const Ints& whole : wholes) agreeing += hn::CountTrue(ints, whole == All(corner));
            if (agreeing > BlockSide || rejected >= 0) return corner;
            rejected = corner;
        }
    }

    /// Combines the samples of each pixel, and leaves the result in all four of its bytes.
    template <class Combine>
    static HWY_INLINE Samples Reduce(const Samples* layers, const Combine& combine) {
        alignas(16) static constexpr std::uint8_t Neighbour[16] = {1, 0, 3,  2,  5,  4,  7,  6,
                                                                   9, 8, 11, 10, 13, 12, 15, 14};
        alignas(16) static constexpr std::uint8_t OtherPair[16] = {2,  3,  0, 1, 6,  7,  4,  5,
                                                                   10, 11, 8, 9, 14, 15, 12, 13};
        Samples all = layers[0];
        for (int layer = 1; layer < SampleBuffer::Layers; ++layer) all = combine(all, layers[layer]);
        all = combine(all, hn::BitCast(sampleTag, ShuffleBytes(all, Neighbour)));
        return combine(all, hn::BitCast(sampleTag, ShuffleBytes(all, OtherPair)));
    }

    /// The sum over each pixel of `get(sample)`, which is right while that stays from 0 to 31.
    template <class Get>
    static HWY_INLINE Ints Sum(const Samples* layers, const Get& get) {
        Samples sum = get(layers[0]);
        for (int layer = 1; layer < SampleBuffer::Layers; ++layer) sum = sum + get(layers[layer]);
        const Ints pairs = hn::BitCast(ints, MultiplyAddPairs(hn::BitCast(bytes, sum), hn::Set(bytes, 1)));
        return (pairs & All(0xFFFF)) + hn::ShiftRight<16>(pairs);
    }

    Samples m_samples[Parts][SampleBuffer::Layers];  ///< Winding numbers, less the corner's.
};

HWY_INLINE void WriteSamples(const Contours& polygon, FixedPoint origin, BlockBox box, const SampledBlocks& blocks) {
    const auto meetsAny = [&](FixedBox run) HWY_ATTR {
        RowMask columns = 0;
        const int lastRow = std::min(run.Bottom >> BlockBits, TileRows - 1);
        for (int row = std::max(run.Top >> BlockBits, 0); row <= lastRow; ++row) columns |= blocks.Mask[row];
        return (columns & GetColumns(std::max((run.Left >> BlockBits) - 1, 0),
                                     std::min(run.Right >> BlockBits, TileColumns))) != 0;
    };
    EdgeCutter<true> cutter({{origin.X - (1 << BlockBits), origin.Y}, box.GetWidth() + 1, box.GetHeight()});
    SampleWriter writer(blocks);
    cutter.Cut(polygon, meetsAny, [&](const EdgeBatch& batch) HWY_ATTR { WalkEdges(batch, writer); });
}

/// Corrects the coverage of the edge blocks that are in `suspects`. `origin` is the top left of `box`.
inline HWY_NOINLINE void SupersampleBlocks(const Contours& polygon, FixedPoint origin, BlockBox box,
                                           const TileMask& suspects, SampleBuffer& buffer, Coverage& coverage) {
    const int firstBlock = GetBlockIndex(box.Left, box.Top);
    for (int next = 0; next < coverage.EdgeBlockCount;) {
        // As many as the buffer holds, by their places in the list of edge blocks.
        int chosen[SampleBuffer::Capacity];
        int count = 0;
        for (; next < coverage.EdgeBlockCount && count < SampleBuffer::Capacity; ++next) {
            chosen[count] = next;
            count += Holds(suspects, coverage.EdgeBlocks[next]);
        }
        if (count == 0) return;
        const auto getBlock = [&](int i) { return static_cast<BlockIndex>(coverage.EdgeBlocks[i] - firstBlock); };

        SampledBlocks blocks{buffer};
        for (const int i : std::span(chosen, count)) Insert(blocks.Mask, getBlock(i));
        for (int row = 1; row < box.GetHeight(); ++row)
            blocks.Before[row] = blocks.Before[row - 1] + std::popcount(blocks.Mask[row - 1]);
        std::memset(buffer.Blocks, 0, count * sizeof(SampleBuffer::Block));
        WriteSamples(polygon, origin, box, blocks);
        for (const int i : std::span(chosen, count))
            SampleReader(blocks.Get(GetColumn(getBlock(i)), GetRow(getBlock(i))))
                .Correct(buffer.MeanWindings[i], polygon.EvenOdd, coverage.EdgeCoverage[i]);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
