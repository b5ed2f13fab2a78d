#include "raster/coverage/Supersample.h"

#include <algorithm>
#include <bit>

#include "raster/coverage/Polygon.h"

namespace rostrum {
namespace {

constexpr int SamplesPerPixel = SampleBuffer::SamplesPerPixel;
constexpr int SamplesPerBlock = SampleBuffer::SamplesPerBlock;
constexpr int SubpixelsPerSample = SubpixelsPerPixel / SamplesPerPixel;
constexpr int SubpixelsPerBlock = SubpixelsPerPixel * BlockSide;

/// The first of `count` samples whose centre is at or past a coordinate in subpixels, or `count` if none is.
int GetSampleFrom(int subpixels, int count) {
    return std::clamp(DivideUp(subpixels - SubpixelsPerSample / 2, SubpixelsPerSample), 0, count);
}

/// Samples some blocks of one row of a tile.
class RowSampler {
public:
    /// `corner` is the row's top left.
    RowSampler(FixedPoint corner, RowMask blocks, SampleBuffer& buffer)
        : m_corner(corner), m_blocks(blocks), m_columns(buffer.Columns.data()) {
        std::fill_n(m_columns, std::popcount(blocks) * SamplesPerBlock + 1, SampleBuffer::Column{});
        for (int column = 0; column <= TileColumns; ++column)
            m_blocksBefore[column] = static_cast<std::uint8_t>(std::popcount(blocks & ColumnsBefore[column]));
    }

    void AddRun(const EdgeRun& run, const FixedPoint* allPoints) {
        const FixedBox box = run.Box.Moved(-m_corner.X, -m_corner.Y);
        if (box.Bottom <= 0 || box.Top >= SubpixelsPerBlock) return;
        const FixedPoint* points = allPoints + run.FirstPoint;
        // A run that passes between the sampled blocks acts as one edge from its first point to its last.
        if (FindColumn(box.Left) == FindColumn(box.Right)) return AddEdge(points[0], points[run.EdgeCount]);
        for (int i = 0; i < run.EdgeCount; ++i) AddEdge(points[i], points[i + 1]);
    }

    /// Reads the next sampled block, from the left, and corrects those of its pixels that signed area gets wrong.
    void ReadBlock(bool evenOdd, CoverageBlock& coverage) {
        const std::int16_t insideBits = evenOdd ? 1 : -1;
        for (int x = 0; x < BlockSide; ++x) {
            // For each row of samples through this column of pixels:
            SampleBuffer::Column winding = m_winding;
            SampleBuffer::Column inside{};
            SampleBuffer::Column least;
            SampleBuffer::Column most;
            least.fill(INT16_MAX);
            most.fill(INT16_MIN);
            for (const SampleBuffer::Column& change : std::span(m_columns, SamplesPerPixel)) {
                for (int y = 0; y < SamplesPerBlock; ++y) {
                    winding[y] = static_cast<std::int16_t>(winding[y] + change[y]);
                    inside[y] = static_cast<std::int16_t>(inside[y] + ((winding[y] & insideBits) != 0));
                    least[y] = std::min(least[y], winding[y]);
                    most[y] = std::max(most[y], winding[y]);
                }
            }
            m_winding = winding;
            m_columns += SamplesPerPixel;

            for (int y = 0; y < BlockSide; ++y) {
                std::int16_t count = 0;
                std::int16_t low = INT16_MAX;
                std::int16_t high = INT16_MIN;
                for (int i = 0; i < SamplesPerPixel; ++i) {
                    count = static_cast<std::int16_t>(count + inside[y * SamplesPerPixel + i]);
                    low = std::min(low, least[y * SamplesPerPixel + i]);
                    high = std::max(high, most[y * SamplesPerPixel + i]);
                }
                constexpr int All = SamplesPerPixel * SamplesPerPixel;
                if (high - low > 1)
                    coverage.Bytes[y * BlockSide + x] = static_cast<std::uint8_t>((count * 255 + All / 2) / All);
            }
        }
    }

private:
    /// The first column of samples that an edge at `x`, in subpixels from the row's corner, is to the left of.
    [[nodiscard]] int FindColumn(int x) const {
        const int sample = GetSampleFrom(x, TileColumns * SamplesPerBlock);
        const int block = sample / SamplesPerBlock;
        const bool isSampled = block < TileColumns && (m_blocks >> block & 1) != 0;
        return m_blocksBefore[block] * SamplesPerBlock + (isSampled ? sample % SamplesPerBlock : 0);
    }

    // It works from the edge's upper end whichever way it points, so two contours that share it agree on every sample.
    void AddEdge(FixedPoint from, FixedPoint to) {
        const int direction = from.Y < to.Y ? 1 : -1;
        if (from.Y > to.Y) std::swap(from, to);
        const int firstY = GetSampleFrom(from.Y - m_corner.Y, SamplesPerBlock);
        const int endY = GetSampleFrom(to.Y - m_corner.Y, SamplesPerBlock);
        if (firstY == endY) return;
        const double xPerY = static_cast<double>(to.X - from.X) / (to.Y - from.Y);
        const auto findColumnAt = [&](int y) {
            const int below = m_corner.Y + y * SubpixelsPerSample + SubpixelsPerSample / 2 - from.Y;
            return FindColumn(from.X - m_corner.X + static_cast<int>(below * xPerY));
        };
        const int firstColumn = findColumnAt(firstY);
        const bool staysInColumn = firstColumn == findColumnAt(endY - 1);
        for (int y = firstY; y < endY; ++y) {
            std::int16_t& change = m_columns[staysInColumn ? firstColumn : findColumnAt(y)][y];
            change = static_cast<std::int16_t>(change + direction);
        }
    }

    FixedPoint m_corner;
    RowMask m_blocks;
    SampleBuffer::Column* m_columns;
    std::array<std::uint8_t, TileColumns + 1> m_blocksBefore;  ///< How many are sampled left of each column.
    SampleBuffer::Column m_winding{};                          ///< At the right of the last block read.
};

/// For each row of a tile's blocks, the stretch of the polygon's runs that holds all those which cross it.
std::array<std::span<const EdgeRun>, TileRows> FindRunsByRow(std::span<const EdgeRun> runs, FixedPoint corner) {
    std::array<std::span<const EdgeRun>, TileRows> byRow;
    for (const EdgeRun& run : runs) {
        if (run.Box.Left - corner.X > TileColumns * SubpixelsPerBlock) continue;
        const int first = std::max(DivideDown(run.Box.Top - corner.Y, SubpixelsPerBlock), 0);
        const int end = std::min(DivideUp(run.Box.Bottom - corner.Y, SubpixelsPerBlock), TileRows);
        for (int row = first; row < end; ++row) byRow[row] = {byRow[row].empty() ? &run : byRow[row].data(), &run + 1};
    }
    return byRow;
}

}  // namespace

void SupersampleBlocks(const Contours& polygon, FixedPoint corner, const TileMask& blocks, SampleBuffer& buffer,
                       Coverage& coverage) {
    TileMask sampled{};
    std::array<CoverageBlock*, TileBlocks> results;
    for (int i = 0; i < coverage.EdgeBlockCount; ++i) {
        const BlockIndex block = coverage.EdgeBlocks[i];
        if (!Holds(blocks, block)) continue;
        Insert(sampled, block);
        results[block] = &coverage.EdgeCoverage[i];
    }
    if (sampled == TileMask{}) return;

    const auto runsByRow = FindRunsByRow(polygon.Runs, corner);
    for (int row = 0; row < TileRows; ++row) {
        if (sampled[row] == 0) continue;
        RowSampler sampler({corner.X, corner.Y + row * SubpixelsPerBlock}, sampled[row], buffer);
        for (const EdgeRun& run : runsByRow[row]) sampler.AddRun(run, polygon.Points);
        for (RowMask rest = sampled[row]; rest != 0; rest &= rest - 1)
            sampler.ReadBlock(polygon.EvenOdd, *results[GetBlockIndex(std::countr_zero(rest), row)]);
    }
}

}  // namespace rostrum
