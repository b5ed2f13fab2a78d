// The second half of filling a polygon: sums the cover from left to right, and turns winding numbers into coverage.
// Compiled once for each SIMD target.
#if defined(ROSTRUM_WINDING_READER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_WINDING_READER_INL_H
#undef ROSTRUM_WINDING_READER_INL_H
#else
#define ROSTRUM_WINDING_READER_INL_H
#endif

#include <utility>

#include "raster/coverage/Winding-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

template <bool EvenOdd, bool MayOverlap>
class WindingReader {
public:
    HWY_INLINE WindingReader(EdgeStyle style, Coverage& coverage, TileMask& overlapping, SampleBuffer& samples)
        : m_rounding(All(style == EdgeStyle::RoundedUp ? OneWinding * 9 / 10 : OneWinding / 2)),
          m_coverage(coverage),
          m_overlapping(overlapping),
          m_samples(samples),
          m_edges(coverage.EdgeBlocks),
          m_amounts(coverage.EdgeCoverage) {}

    /// Reads the blocks of each row that come before the first that was touched, and hands the winding on to that.
    HWY_INLINE void ReadLeftSide(const LeftSide& left, BoxWindings buffer, BlockBox box, const TileMask& visible) {
        left.ForEachRow([&](int row, const std::int32_t(&windings)[BlockSide]) HWY_ATTR {
            const int end = std::min<int>(std::countr_zero(buffer.Buffer.Touched[row]), box.Right - box.Left);
            if (box.Left + end < box.Right)
                HandOn(windings, buffer.Touch(end, row), GetBlockIndex(box.Left + end, box.Top + row));
            for (int part = 0; part < Parts; ++part) {
                m_winding[part] = All(0);
                for (int y = part * LaneCount / BlockSide; y < (part + 1) * LaneCount / BlockSide; ++y)
                    m_winding[part] =
                        hn::IfThenElse(hn::RebindMask(ints, GetPixelY(0, part) == All(static_cast<float>(y))),
                                       All(windings[y]), m_winding[part]);
            }
            ReadGap(GetColumns(box.Left, box.Left + end) & visible[box.Top + row], box.Top + row);
        });
    }

    /// `touched` lists blocks in order, counted from the box's top left, and ends with one in no row of it.
    HWY_INLINE void Read(const BlockIndex* touched, int count, BoxWindings buffer, BlockBox box,
                         const TileMask& visible) {
        const std::size_t first = GetBlockIndex(box.Left, box.Top);
        const std::size_t skipped = TileColumns - buffer.Columns;
        WindingBuffer::Block* const blocks = buffer.Buffer.Blocks;
        const RowMask* const visibleRows = visible.data() + box.Top;
        for (Ints& winding : m_winding) winding = All(0);
        for (std::size_t i = 0, here = touched[0]; i < static_cast<std::size_t>(count); ++i) {
            const std::size_t next = touched[i + 1];
            const std::size_t row = here / TileColumns;
            const std::size_t block = first + here;
            const int sameRow = -static_cast<int>(next / TileColumns == row);  // all ones or none
            const unsigned overlaps = ReadBlock(blocks[here - row * skipped], All(sameRow));
            if (overlaps != 0) [[unlikely]]
                Suspect(static_cast<BlockIndex>(block), overlaps);
            // The block is always written out, but counted only if it is visible.
            m_edges[m_count] = static_cast<BlockIndex>(block);
            m_count += visibleRows[row] >> block % TileColumns & 1;
            if (const int gap = static_cast<int>(next - here - 1) & sameRow; gap != 0) {
                const int column = static_cast<int>(block % TileColumns) + 1;
                ReadGap(GetColumns(column, column + gap) & visibleRows[row], box.Top + static_cast<int>(row));
            }
            here = next;
        }
        m_coverage.EdgeBlockCount = static_cast<int>(m_count);
    }

private:
    /// One side of a pixel, and a tenth more for rounding.
    static constexpr int OverlapLength = OneWinding * 11 / 10;

    /// Notes a block in which signed area may be wrong, by a bit for each pixel that shows it. Edges that only cut the
    /// corner of a block are too short there to be noticed, but they are in the pixels beside it.
    HWY_INLINE void Suspect(BlockIndex block, unsigned pixelBits) {
        const RowMask own = RowMask{1} << GetColumn(block);
        const int row = static_cast<int>(GetRow(block));
        const auto onSide = [&](unsigned side) { return own & (0 - RowMask{(pixelBits & side) != 0}); };
        m_overlapping[row] |= own | onSide(0x3333) >> 1 | onSide(0x8888) << 1;  // a pair shows in its second pixel
        m_overlapping[std::max(row - 1, 0)] |= onSide(0x000F);
        m_overlapping[std::min(row + 1, TileRows - 1)] |= onSide(0xF000);
    }

    /// Adds the winding number on the left of a block to its first column.
    HWY_INLINE void HandOn(const std::int32_t (&windings)[BlockSide], WindingBuffer::Block& sums, BlockIndex block) {
        for (int y = 0; y < BlockSide; ++y) {
            std::int32_t* const cover = sums.Cover + y * BlockSide;
            // Afterwards ReadBlock could not tell what the column's own edges came to.
            const std::int64_t own = cover[0];
            if (MayOverlap && std::max(std::abs(own), std::abs(own + cover[1])) > OverlapLength)
                Suspect(block, 1U << y * BlockSide);
            AddWrapping(cover[0], windings[y]);
        }
    }

    // Turns one block's sums into coverage, and zeroes them.
    //
    // Edges that cross a pixel the same way add up, and those that cross it the other way cancel. So if the sum is over
    // one pixel's height, or width, two edges run along one another there. Returns a bit for each such pixel.
    HWY_INLINE unsigned ReadBlock(WindingBuffer::Block& sums, Ints carryOn) {
        std::uint64_t overlaps = 0;
        for (int part = 0; part < Parts; ++part) {
            // A prefix sum along each row of four pixels, in two steps.
            const Ints own = Take(sums.Cover + part * LaneCount);
            const Ints pairs = own + hn::ShiftLeftLanes<1>(ints, own);
            const Ints cover = pairs + hn::ShiftLeftLanes<2>(ints, pairs);
            Write(m_winding[part] + (cover - Take(sums.Area + part * LaneCount)), part);
            m_winding[part] = (m_winding[part] + hn::Broadcast<3>(cover)) & carryOn;
            if constexpr (MayOverlap) {
                // A diagonal edge shares its height between two pixels, so pairs of them are tested too.
                const Ints halfWidth = hn::Abs(Take(sums.Width + part * LaneCount));
                const Ints longest = hn::Max(halfWidth + halfWidth, hn::Max(hn::Abs(own), hn::Abs(pairs)));
                overlaps |= GetBits(ints, longest > All(OverlapLength)) << part * LaneCount;
            }
        }
        return static_cast<unsigned>(overlaps);
    }

    /// Reads blocks that no edge touched, all of which are like the right side of the last.
    HWY_INLINE void ReadGap(RowMask gap, int row) {
        bool allFull = true;
        bool allEmpty = true;
        for (const Ints& winding : m_winding) {
            const Ints amounts = ToCoverage(winding);
            allFull &= hn::AllTrue(ints, amounts == All(255));
            allEmpty &= hn::AllTrue(ints, amounts == All(0));
        }
        const RowMask full = gap & (0 - RowMask{allFull});
        m_coverage.Full[row] |= full;
        m_coverage.AnyFull |= full != 0;
        if (allFull | allEmpty) [[likely]]
            return;
        // A horizontal edge runs through them. It winds round nothing, so it touched no block.
        for (; gap != 0; gap &= gap - 1) {
            for (int part = 0; part < Parts; ++part) Write(m_winding[part], part);
            m_edges[m_count++] = GetBlockIndex(std::countr_zero(gap), row);
        }
    }

    /// Writes a part of the next edge block.
    HWY_INLINE void Write(Ints winding, int part) {
        StoreCoverage(ToCoverage(winding), m_amounts[m_count], part);
        if constexpr (MayOverlap) hn::Store(winding, ints, m_samples.MeanWindings[m_count] + part * LaneCount);
    }

    static HWY_INLINE Ints Take(std::int32_t* sums) {
        const Ints value = hn::Load(ints, sums);
        hn::Store(All(0), ints, sums);
        return value;
    }

    /// Non-zero coverage rises with the winding number and stays at 1. Even-odd coverage falls again towards 2.
    [[nodiscard]] HWY_INLINE Ints ToCoverage(Ints winding) const {
        if constexpr (EvenOdd) winding = ((winding + All(OneWinding)) & All(2 * OneWinding - 1)) - All(OneWinding);
        const Pixels share = hn::Min(hn::BitCast(pixels, hn::Abs(winding)), hn::Set(pixels, OneWinding));
        return hn::ShiftRight<16>(hn::BitCast(ints, share) * All(255) + m_rounding);
    }

    Ints m_rounding;
    Ints m_winding[Parts];  ///< At the right of the last block read.
    Coverage& m_coverage;
    TileMask& m_overlapping;  ///< The blocks in which signed area may be wrong.
    SampleBuffer& m_samples;
    BlockIndex* m_edges;
    CoverageBlock* m_amounts;
    std::size_t m_count = 0;
};

/// In a box no wider than this, reading the few blocks inside a shape costs less than telling them apart.
constexpr std::size_t NarrowColumns = 8;

template <bool EvenOdd, bool MayOverlap>
HWY_INLINE void ReadWindings(BoxWindings buffer, const LeftSide& left, bool openOnRight, EdgeStyle style, BlockBox box,
                             const TileMask& visible, Coverage& coverage, TileMask& overlapping) {
    coverage.Full = {};
    coverage.AnyFull = false;
    WindingReader<EvenOdd, MayOverlap> reader(style, coverage, overlapping, buffer.Buffer.Samples);
    reader.ReadLeftSide(left, buffer, box, visible);

    // If the polygon leaves by the right, reading the last column too makes what lies before it an ordinary gap.
    const RowMask lastColumn = RowMask{openOnRight} << (buffer.Columns - 1);
    BlockIndex touched[TileBlocks + ListSlack];
    BlockIndex* end = touched;
    for (int row = 0; row < box.Bottom - box.Top; ++row) {
        RowMask mask = std::exchange(buffer.Buffer.Touched[row], 0);
        if (mask == 0) continue;
        mask |= lastColumn;
        if (buffer.Columns <= NarrowColumns)
            mask = GetColumns(std::countr_zero(mask), static_cast<int>(std::bit_width(mask)));
        end = AppendBlocks(mask, row, end);
    }
    *end = TileBlocks;
    reader.Read(touched, static_cast<int>(end - touched), buffer, box, visible);
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
