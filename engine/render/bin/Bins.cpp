#include "render/bin/Bins.h"

#include <bit>

#include "raster/coverage/Runs.h"

namespace rostrum {
namespace {

constexpr std::size_t EntriesAhead = 16;
/// What was recorded lies in the cache of the core that recorded it, which may be far from this one.
constexpr std::ptrdiff_t BytesAhead = 1024;

int DivideUp(int value, int divisor) { return (value + divisor - 1) / divisor; }

std::uint32_t GetFlags(const Command& command) {
    if (command.Role == CommandRole::Draw) [[likely]]
        return command.MayHide ? BinEntry::MayHideBit : 0;
    return command.Role == CommandRole::EndGroup ? BinEntry::EndsGroupBit : BinEntry::StartsGroupBit;
}

/// The lists of entries that one batch has, one for each tile.
struct TileLists {
    Buffer<BinEntry>* Tiles;
    unsigned Across;

    /// With `keep` false it is written and forgotten, which costs less than a branch that cannot be foreseen.
    [[gnu::always_inline]] void Add(unsigned column, unsigned row, BinEntry entry, bool keep = true) const {
        Buffer<BinEntry>& entries = Tiles[row * Across + column];
        BinEntry* const room = entries.GetRoom(1);
        entries.Keep(keep);
        *room = entry;
        PrefetchLine(room, EntriesAhead * sizeof(BinEntry));  // there are more lists than the processor can follow
    }
};

// This and AddStamps pack the second half of an entry by shifts, so that it is built in a register and stored once.
void AddCommand(TileLists lists, std::uint32_t indexAndFlags, PixelBox bounds) {
    const auto toBlock = [](int pixel) { return static_cast<unsigned>(pixel) / BlockSide; };
    const unsigned left = toBlock(bounds.Left), right = toBlock(bounds.Right - 1);
    const unsigned top = toBlock(bounds.Top), bottom = toBlock(bounds.Bottom - 1);
    const auto add = [=](unsigned column, unsigned row, unsigned lastColumn, unsigned lastRow) {
        const unsigned box = column % TileColumns | row % TileRows << 8 | (lastColumn % TileColumns + 1) << 16 |
                             (lastRow % TileRows + 1) << 24;
        lists.Add(column / TileColumns, row / TileRows,
                  {.IndexAndFlags = indexAndFlags, .Box = std::bit_cast<BlockBox>(box)});
    };
    if ((left ^ right) / TileColumns + (top ^ bottom) / TileRows == 0) return add(left, top, right, bottom);
    for (unsigned row = top; row <= bottom; row = (row | (TileRows - 1)) + 1)
        for (unsigned column = left; column <= right; column = (column | (TileColumns - 1)) + 1)
            add(column, row, std::min(right, column | (TileColumns - 1)), std::min(bottom, row | (TileRows - 1)));
}

[[gnu::noinline]] void AddStamps(TileLists lists, const DrawList& list, const Command& command) {
    static_assert(Stamp::MaxSide <= std::min(TileWidth, TileHeight), "so a stamp reaches at most 2 x 2 tiles");
    const PixelBox frame{0, 0, list.Width, list.Height};
    for (const RecordedStamp& recorded : list.GetStamps(command)) {
        PrefetchLine(&recorded, BytesAhead);
        const RecordedStamp stamp = recorded;
        const bool mayHide = list.StampStyles[stamp.Style].Tint >> 24 == 255;
        const std::uint32_t indexAndFlags =
            stamp.Style << BinEntry::FlagBits | BinEntry::StampBit | (mayHide ? BinEntry::MayHideBit : 0);
        const PixelBox bounds = list.GetBounds(stamp).Intersection(frame);
        const unsigned left = bounds.Left / unsigned{TileWidth}, right = (bounds.Right - 1) / unsigned{TileWidth};
        const unsigned top = bounds.Top / unsigned{TileHeight}, bottom = (bounds.Bottom - 1) / unsigned{TileHeight};
        const auto add = [&](unsigned column, unsigned row, bool keep) {
            const unsigned corner = (stamp.Left - column * TileWidth) % 65536 | (stamp.Top - row * TileHeight) << 16;
            lists.Add(column, row, {.IndexAndFlags = indexAndFlags, .Corner = std::bit_cast<BinEntry::Offset>(corner)},
                      keep);
        };
        // A stamp in one row of tiles is written to the same list twice, and kept the second time.
        add(left, bottom, bottom != top);
        add(left, top, true);
        if (right == left) continue;
        add(right, bottom, bottom != top);
        add(right, top, true);
    }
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
    // A few commands are not worth waking a thread for. Outlines differ widely in cost, so more batches even out the
    // work, but each tile has to gather its entries from them all.
    const bool shared = threadCount > 1 && (list.CountCalls() > 2048 || list.Outlines.size() > 1);
    const auto wanted = static_cast<int>(list.CountCalls() / 4096 + list.Outlines.size() / 16);
    m_batchCount = shared ? std::min(std::clamp(wanted / threadCount, 1, 8) * threadCount, 64) : 1;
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
    const TileLists lists{batch.Tiles.data(), static_cast<unsigned>(m_columns)};
    for (std::size_t index = count * batchIndex / m_batchCount; index < end; ++index) {
        const Command& command = commands[index];
        PrefetchLine(&command, BytesAhead);
        if (command.Shape == ShapeKind::Stamps) {
            AddStamps(lists, list, command);
            continue;
        }
        const PixelBox bounds =
            command.Shape == ShapeKind::Outline ? Trace(list, command, batchIndex) : command.Bounds.Unpack();
        if (command.Role == CommandRole::Clip || bounds.IsEmpty()) continue;
        AddCommand(lists, static_cast<std::uint32_t>(index) << BinEntry::FlagBits | GetFlags(command), bounds);
    }
}

std::size_t Bins::Finish() {
    m_rowHasEntries.assign(m_rows, false);
    std::size_t mostEntries = 0;
    for (int tile = 0; tile < GetTileCount(); ++tile) {
        std::size_t count = 0;
        for (const Batch& batch : std::span(m_batches).first(m_batchCount)) count += batch.Tiles[tile].GetSize();
        if (count > 0) m_rowHasEntries[tile / m_columns] = true;
        mostEntries = std::max(mostEntries, count);
    }
    return mostEntries;
}

/// Turns a command's outline into runs of edges, and returns the pixels that it really reaches.
PixelBox Bins::Trace(const DrawList& list, const Command& command, int batchIndex) {
    Batch& batch = m_batches[batchIndex];
    const OutlineSource source = list.Outlines[command.Geometry];
    const auto firstPoint = static_cast<std::uint32_t>(batch.Points.GetSize());
    std::span<const std::uint32_t> ends(&source.EdgeCount, 1);
    if (source.Path == NoIndex) {
        std::copy_n(&list.Points[source.FirstPoint], source.EdgeCount + 1, batch.Points.GetRoom(source.EdgeCount + 1));
    } else {
        const Outline& outline = batch.Tracer.Trace(list.Paths, source.Path, m_frame.ToRect());
        ends = outline.Ends;
        ClosePolygons(outline.Points, ends, outline.PixelFromPoint,
                      batch.Points.GetRoom(outline.Points.size() + ends.size()));
    }
    const auto pointCount = static_cast<std::uint32_t>(ends.empty() ? 0 : ends.back() + ends.size());
    batch.Points.Keep(pointCount);

    EdgeRun* const runs = batch.Runs.GetRoom(pointCount / MaxRunEdges + ends.size());
    const auto runCount = static_cast<std::uint32_t>(CutIntoRuns(batch.Points.GetData(), firstPoint, ends, runs));
    m_traced[command.Geometry] = {static_cast<std::uint32_t>(batchIndex),
                                  static_cast<std::uint32_t>(batch.Runs.GetSize()), runCount, firstPoint, pointCount};
    batch.Runs.Keep(runCount);

    FixedBox reached = FixedBox::Empty();
    for (const EdgeRun& run : std::span(runs, runCount)) {
        reached.Include(run.Min);
        reached.Include(run.Max);
    }
    return reached.GetTouchedPixels().Intersection(command.Bounds.Unpack());
}

PixelBox Bins::GetTilePixels(int tile) const {
    const int left = tile % m_columns * TileWidth, top = tile / m_columns * TileHeight;
    return m_frame.Intersection({left, top, left + TileWidth, top + TileHeight});
}

std::optional<Region> Bins::FindEmptyRows(int tile) const {
    if (m_rowHasEntries[tile / m_columns]) return std::nullopt;
    const PixelBox pixels = GetTilePixels(tile);
    const int column = tile % m_columns, height = pixels.Bottom - pixels.Top;
    const int first = height * column / m_columns, end = height * (column + 1) / m_columns;
    return Region{0, pixels.Top + first, m_frame.Right, end - first};
}

std::span<const BinEntry> Bins::GetEntries(int tile, Buffer<BinEntry>& room) const {
    if (m_batchCount == 1) return m_batches[0].Tiles[tile].GetAll();
    // Each batch's may have to come from another core, so ask for them all before waiting for any.
    const std::span batches = std::span(m_batches).first(m_batchCount);
    for (const Batch& batch : batches)
        Prefetch(batch.Tiles[tile].GetData(),
                 std::min<std::size_t>(batch.Tiles[tile].GetSize(), 64) * sizeof(BinEntry));
    room.Clear();
    for (const Batch& batch : batches) {
        const std::span<const BinEntry> own = batch.Tiles[tile].GetAll();
        std::ranges::copy(own, room.GetRoom(own.size()));
        room.Keep(own.size());
    }
    return room.GetAll();
}

Contours Bins::GetOutline(const Command& command) const {
    const Traced traced = m_traced[command.Geometry];
    const Batch& batch = m_batches[traced.BatchIndex];
    return {batch.Points.GetData(), batch.Runs.GetAll().subspan(traced.FirstRun, traced.RunCount),
            command.Rule == FillRule::EvenOdd, command.Style};
}

}  // namespace rostrum
