#include "render/bin/Bins.h"

#include <bit>

namespace rostrum {
namespace {

/// What was recorded lies in the cache of the core that recorded it, so it is asked for this far ahead of need.
constexpr std::ptrdiff_t BytesAhead = 1024;

/// One batch's lists, by the column and row of their tiles.
struct TileLists {
    Buffer<BinEntry>* Tiles;
    unsigned Columns;

    /// With `keep` false the entry is written and forgotten, which costs less than a branch that cannot be foreseen.
    [[gnu::always_inline]] void Add(unsigned column, unsigned row, BinEntry entry, bool keep = true) const {
        Buffer<BinEntry>& entries = Tiles[row * Columns + column];
        BinEntry* const last = entries.Prepare(1);
        entries.Commit(keep);
        *last = entry;
        PrefetchLine(last, 16 * sizeof(BinEntry));  // there are more lists than the processor can follow
    }
};

// This and AddBlits pack the second half of an entry by shifts, so that it is built in a register and stored once.
void AddCommand(TileLists lists, std::uint32_t indexAndFlags, PixelBox bounds) {
    // The first and last blocks that it reaches, counted over the whole frame.
    const unsigned left = static_cast<unsigned>(bounds.Left) / BlockSide;
    const unsigned top = static_cast<unsigned>(bounds.Top) / BlockSide;
    const unsigned right = static_cast<unsigned>(bounds.Right - 1) / BlockSide;
    const unsigned bottom = static_cast<unsigned>(bounds.Bottom - 1) / BlockSide;
    const auto addToTile = [=](unsigned column, unsigned row, unsigned lastColumn, unsigned lastRow) {
        const unsigned box = column % TileColumns | row % TileRows << 8 | (lastColumn % TileColumns + 1) << 16 |
                             (lastRow % TileRows + 1) << 24;
        lists.Add(column / TileColumns, row / TileRows,
                  {.IndexAndFlags = indexAndFlags, .Box = std::bit_cast<BlockBox>(box)});
    };
    const bool isInOneTile = (left ^ right) / TileColumns + (top ^ bottom) / TileRows == 0;
    if (isInOneTile) return addToTile(left, top, right, bottom);

    const auto lastInTile = [](unsigned block, unsigned tileSide) { return block | (tileSide - 1); };
    for (unsigned row = top; row <= bottom; row = lastInTile(row, TileRows) + 1)
        for (unsigned column = left; column <= right; column = lastInTile(column, TileColumns) + 1)
            addToTile(column, row, std::min(right, lastInTile(column, TileColumns)),
                      std::min(bottom, lastInTile(row, TileRows)));
}

[[gnu::noinline]] void AddBlits(TileLists lists, const DrawList& list, const Command& command,
                                const std::uint32_t* blitIndices) {
    static_assert(MaxBlitSide <= std::min(TileWidth, TileHeight), "so a blit reaches at most 2 x 2 tiles");
    const PixelBox frame = list.GetFrame();
    for (const RecordedBlit& recorded : list.GetBlits(command)) {
        PrefetchLine(&recorded, BytesAhead);
        const RecordedBlit blit = recorded;
        const std::uint32_t indexAndFlags = blitIndices[blit.Style];
        const auto addToTile = [&](unsigned column, unsigned row, bool keep) {
            const unsigned corner = (blit.Left - column * TileWidth) % 65536 | (blit.Top - row * TileHeight) << 16;
            lists.Add(column, row, {.IndexAndFlags = indexAndFlags, .Corner = std::bit_cast<BinEntry::Offset>(corner)},
                      keep);
        };
        const PixelBox bounds = list.GetBounds(blit).Intersection(frame);
        ROSTRUM_ASSERT(!bounds.IsEmpty());
        const unsigned left = bounds.Left / unsigned{TileWidth};
        const unsigned top = bounds.Top / unsigned{TileHeight};
        const unsigned right = (bounds.Right - 1) / unsigned{TileWidth};
        const unsigned bottom = (bounds.Bottom - 1) / unsigned{TileHeight};
        // A blit in one row of tiles is written to the same list twice, and kept the second time.
        addToTile(left, bottom, bottom != top);
        addToTile(left, top, true);
        if (right == left) continue;
        addToTile(right, bottom, bottom != top);
        addToTile(right, top, true);
    }
}

/// A few commands are not worth waking a thread for. More batches even out the work, but each tile reads them all.
int ChooseBatchCount(std::size_t calls, int threadCount) {
    if (threadCount == 1 || calls <= 2048) return 1;
    const int batchesPerThread = std::clamp(static_cast<int>(calls / 4096) / threadCount, 1, 8);
    return std::min(batchesPerThread * threadCount, 64);
}

}  // namespace

void Bins::Prepare(const DrawList& list, const Textures& pictures, const Outlines& outlines, const TileGrid& grid,
                   Executor& executor) {
    ROSTRUM_ASSERT(list.CountCalls() <= MaxCalls);
    m_blitIndices.clear();
    for (const BlitStyle& style : list.BlitStyles.GetAll()) {
        const bool mayOcclude = style.Tint >> 24 == 255 && pictures[style.Picture].GetBlitSource().HidesAnyBlock;
        const auto index = static_cast<std::uint32_t>(m_blitIndices.size());
        m_blitIndices.push_back(BinEntry::Pack(index, CommandRole::DrawBlits, mayOcclude));
    }
    m_batchCount = ChooseBatchCount(list.CountCalls(), executor.GetThreadCount());
    if (std::ssize(m_batches) < m_batchCount) m_batches.resize(m_batchCount);
    executor.ForEach(m_batchCount, [&](int batch, int /*thread*/) { FillBatch(list, outlines, grid, batch); });
    CountEntries(list, grid);
}

void Bins::FillBatch(const DrawList& list, const Outlines& outlines, const TileGrid& grid, int batchIndex) {
    std::vector<Buffer<BinEntry>>& tiles = m_batches[batchIndex].Tiles;
    if (std::ssize(tiles) < grid.GetCount()) tiles.resize(grid.GetCount());
    for (Buffer<BinEntry>& entries : tiles) entries.Clear();
    const TileLists lists{tiles.data(), static_cast<unsigned>(grid.Columns)};

    const std::span<const Command> commands = list.Commands.GetAll();
    const std::size_t end = commands.size() * (batchIndex + 1) / m_batchCount;
    for (std::size_t index = commands.size() * batchIndex / m_batchCount; index < end; ++index) {
        const Command& command = commands[index];
        PrefetchLine(&command, BytesAhead);
        if (command.Role == CommandRole::DrawBlits) {
            AddBlits(lists, list, command, m_blitIndices.data());
            continue;
        }
        const PixelBox bounds = command.Shape == ShapeKind::Outline ? outlines.GetPixels(command) : command.GetBounds();
        if (command.Role == CommandRole::Clip || bounds.IsEmpty()) continue;
        AddCommand(lists, BinEntry::Pack(static_cast<std::uint32_t>(index), command.Role, command.MayOcclude), bounds);
    }
}

void Bins::CountEntries(const DrawList& list, const TileGrid& grid) {
    const auto isLayer = [&](BinEntry entry) {
        if (!entry.IsBox()) return false;
        const Command& command = list.Commands[entry.GetIndex()];
        return !command.HasPoints() && command.GetBounds().GetWidth() == list.Width;
    };
    m_rowHoldsOnlyLayers.assign(grid.Rows, true);
    m_mostEntries = 0;
    for (int tile = 0; tile < grid.GetCount(); ++tile) {
        std::size_t count = 0;
        for (const Batch& batch : std::span(m_batches).first(m_batchCount)) {
            const std::span<const BinEntry> entries = batch.Tiles[tile].GetAll();
            count += entries.size();
            if (count > MostLayers || !std::ranges::all_of(entries, isLayer))
                m_rowHoldsOnlyLayers[tile / grid.Columns] = false;
        }
        m_mostEntries = std::max(m_mostEntries, count);
    }
}

std::span<const BinEntry> Bins::GetEntries(int tile, Buffer<BinEntry>& scratch) const {
    if (m_batchCount == 1) return m_batches[0].Tiles[tile].GetAll();
    // Each batch's may have to come from another core, so ask for them all before waiting for any.
    const std::span batches = std::span(m_batches).first(m_batchCount);
    for (const Batch& batch : batches) {
        const Buffer<BinEntry>& own = batch.Tiles[tile];
        Prefetch(own.GetData(), std::min<std::size_t>(own.GetSize(), 64) * sizeof(BinEntry));
    }
    scratch.Clear();
    for (const Batch& batch : batches) {
        const std::span<const BinEntry> own = batch.Tiles[tile].GetAll();
        std::ranges::copy(own, scratch.Prepare(own.size()));
        scratch.Commit(own.size());
    }
    return scratch.GetAll();
}

}  // namespace rostrum
