#include "render/Bins.h"

#include <bit>

#include "core/Prefetch.h"

namespace rostrum {
namespace {

constexpr std::size_t EntriesAhead = 16;

int DivideUp(int value, int divisor) { return (value + divisor - 1) / divisor; }

/// Closes the contour of `count` points that lies in the room of `points`, keeps it, and cuts it into runs.
void KeepContour(Buffer<FixedPoint, MaxRunEdges>& points, std::size_t count, Buffer<EdgeRun>& runs, FixedBox& reached) {
    const std::size_t start = points.GetSize();
    points.Keep(count + 1);
    points[start + count] = points[start];
    for (std::size_t first = start; first < start + count; first += MaxRunEdges) {
        const std::size_t edgeCount = std::min<std::size_t>(MaxRunEdges, start + count - first);
        FixedBox box{points[first], points[first]};
        for (std::size_t i = 1; i <= edgeCount; ++i) box.Include(points[first + i]);
        runs.Add({static_cast<std::uint32_t>(first), static_cast<int>(edgeCount), box.Min, box.Max});
        reached.Include(box.Min);
        reached.Include(box.Max);
    }
}

std::uint32_t GetFlags(const Command& command) {
    if (command.Role == CommandRole::Draw) [[likely]]
        return command.MayHide ? BinEntry::MayHideBit : 0;
    return command.Role == CommandRole::EndGroup ? BinEntry::EndsGroupBit : BinEntry::StartsGroupBit;
}

/// Adds an entry to each tile that `bounds` reaches.
void AddEntries(Buffer<BinEntry>* tiles, int tilesAcross, std::uint32_t indexAndFlags, PixelBox bounds) {
    const auto toBlock = [](int pixel) { return static_cast<unsigned>(pixel) / BlockSide; };
    const unsigned left = toBlock(bounds.Left), right = toBlock(bounds.Right - 1);
    const unsigned top = toBlock(bounds.Top), bottom = toBlock(bounds.Bottom - 1);
    const auto add = [=](unsigned column, unsigned row, unsigned lastColumn, unsigned lastRow) {
        const unsigned box = column % TileColumns | row % TileRows << 8 | (lastColumn % TileColumns + 1) << 16 |
                             (lastRow % TileRows + 1) << 24;
        Buffer<BinEntry>& entries = tiles[row / TileRows * tilesAcross + column / TileColumns];
        BinEntry* entry = entries.GetRoom(1);
        *entry = {indexAndFlags, std::bit_cast<BlockBox>(box)};
        entries.Keep(1);
        PrefetchLine(entry,
                     EntriesAhead * sizeof(BinEntry));  // there are more lists than the processor can follow by itself
    };
    if ((left ^ right) / TileColumns + (top ^ bottom) / TileRows == 0) return add(left, top, right, bottom);
    for (unsigned row = top; row <= bottom; row = (row | (TileRows - 1)) + 1)
        for (unsigned column = left; column <= right; column = (column | (TileColumns - 1)) + 1)
            add(column, row, std::min(right, column | (TileColumns - 1)), std::min(bottom, row | (TileRows - 1)));
}

}  // namespace

BlockBox GetBlocks(PixelBox pixels, PixelBox tile) {
    const auto toBlock = [](int offset, int limit) {
        return static_cast<std::uint8_t>(std::clamp(offset >> 2, 0, limit));
    };
    static_assert(BlockSide == 1 << 2);
    return {toBlock(pixels.Left - tile.Left, TileColumns), toBlock(pixels.Top - tile.Top, TileRows),
            toBlock(pixels.Right - tile.Left + BlockSide - 1, TileColumns),
            toBlock(pixels.Bottom - tile.Top + BlockSide - 1, TileRows)};
}

void Bins::Start(const DrawList& list, int threadCount) {
    m_frame = {0, 0, list.Width, list.Height};
    m_columns = DivideUp(list.Width, TileWidth);
    m_rows = DivideUp(list.Height, TileHeight);
    // Outlines differ widely in cost, so several batches to a thread even out the work. A few commands are not worth
    // waking a thread for.
    const bool shared = threadCount > 1 && (list.Commands.GetSize() > 2048 || list.Outlines.size() > 1);
    m_batchCount = shared ? std::min(8 * threadCount, 64) : 1;
    if (std::ssize(m_batches) < m_batchCount) m_batches.resize(m_batchCount);
    m_traced.resize(list.Outlines.size());
}

void Bins::Fill(const DrawList& list, int batchIndex) {
    Batch& batch = m_batches[batchIndex];
    if (std::ssize(batch.Tiles) < GetTileCount()) batch.Tiles.resize(GetTileCount());
    for (Buffer<BinEntry>& entries : batch.Tiles) entries.Clear();
    batch.Points.Clear();
    batch.Runs.Clear();

    const std::size_t count = list.Commands.GetSize(), end = count * (batchIndex + 1) / m_batchCount;
    const Command* const commands = list.Commands.GetData();
    Buffer<BinEntry>* const tiles = batch.Tiles.data();
    const int tilesAcross = m_columns;
    for (std::size_t index = count * batchIndex / m_batchCount; index < end; ++index) {
        const Command& command = commands[index];
        const PixelBox bounds =
            command.Shape == ShapeKind::Outline ? Trace(list, command, batchIndex) : command.Bounds.Unpack();
        if (command.Role == CommandRole::Clip || bounds.IsEmpty()) continue;
        AddEntries(tiles, tilesAcross, static_cast<std::uint32_t>(index) << BinEntry::FlagBits | GetFlags(command),
                   bounds);
    }
}

/// Turns a command's outline into runs of edges, and returns the pixels that it really reaches.
PixelBox Bins::Trace(const DrawList& list, const Command& command, int batchIndex) {
    Batch& batch = m_batches[batchIndex];
    const OutlineSource source = list.Outlines[command.Geometry];
    const std::size_t firstRun = batch.Runs.GetSize();
    FixedBox reached = FixedBox::Empty();
    if (source.Path == NoIndex) {
        std::copy_n(&list.Points[source.FirstPoint], source.EdgeCount, batch.Points.GetRoom(source.EdgeCount + 1));
        KeepContour(batch.Points, source.EdgeCount, batch.Runs, reached);
    } else {
        const Outline& outline = batch.Tracer.Trace(list.Paths, source.Path, m_frame.ToRect());
        std::uint32_t start = 0;
        for (const std::uint32_t end : outline.Ends) {
            std::transform(outline.Points.data() + start, outline.Points.data() + end,
                           batch.Points.GetRoom(end - start + 1), [](Vector2D pixel) { return ToFixed(pixel); });
            KeepContour(batch.Points, end - start, batch.Runs, reached);
            start = end;
        }
    }
    m_traced[command.Geometry] = {static_cast<std::uint32_t>(batchIndex), static_cast<std::uint32_t>(firstRun),
                                  static_cast<std::uint32_t>(batch.Runs.GetSize() - firstRun)};
    return reached.GetTouchedPixels().Intersection(command.Bounds.Unpack());
}

PixelBox Bins::GetTilePixels(int tile) const {
    const int left = tile % m_columns * TileWidth, top = tile / m_columns * TileHeight;
    return m_frame.Intersection({left, top, left + TileWidth, top + TileHeight});
}

std::size_t Bins::CountEntries(int tile) const {
    std::size_t count = 0;
    for (const Batch& batch : std::span(m_batches).first(m_batchCount)) count += batch.Tiles[tile].GetSize();
    return count;
}

void Bins::GetEntries(int tile, Buffer<BinEntry>& entries) const {
    entries.Clear();
    for (const Batch& batch : std::span(m_batches).first(m_batchCount)) {
        const std::span<const BinEntry> own = batch.Tiles[tile].GetAll();
        std::ranges::copy(own, entries.GetRoom(own.size()));
        entries.Keep(own.size());
    }
}

Contours Bins::GetOutline(const Command& command) const {
    const Traced traced = m_traced[command.Geometry];
    const Batch& batch = m_batches[traced.BatchIndex];
    return {batch.Points.GetData(), batch.Runs.GetAll().subspan(traced.FirstRun, traced.RunCount),
            command.Rule == FillRule::EvenOdd, command.Style};
}

}  // namespace rostrum
