#include "render/Bins.h"

namespace rostrum {
namespace {

int DivideUp(int value, int divisor) { return (value + divisor - 1) / divisor; }

/// Cuts the closed contour from points[first] to the last point into runs, and returns `bounds` grown to hold it.
FixedBox AddRuns(const std::vector<FixedPoint>& points, std::size_t first, std::vector<EdgeRun>& runs,
                 FixedBox bounds) {
    for (; first + 1 < points.size(); first += MaxRunEdges) {
        const std::size_t edgeCount = std::min<std::size_t>(MaxRunEdges, points.size() - 1 - first);
        FixedBox box{points[first], points[first]};
        for (std::size_t i = 1; i <= edgeCount; ++i) box.Include(points[first + i]);
        runs.push_back({static_cast<std::uint32_t>(first), static_cast<int>(edgeCount), box.Min, box.Max});
        bounds.Include(box.Min);
        bounds.Include(box.Max);
    }
    return bounds;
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
    const bool shared = threadCount > 1 && (list.Commands.size() > 2048 || list.Outlines.size() > 1);
    m_batchCount = shared ? std::min(8 * threadCount, 64) : 1;
    if (std::ssize(m_batches) < m_batchCount) m_batches.resize(m_batchCount);
    m_traced.resize(list.Outlines.size());
}

void Bins::Fill(const DrawList& list, int batchIndex, Outliner& outliner) {
    Batch& batch = m_batches[batchIndex];
    if (std::ssize(batch.Tiles) < GetTileCount()) batch.Tiles.resize(GetTileCount());
    for (std::vector<BinEntry>& entries : batch.Tiles) entries.clear();
    batch.Points.clear();
    batch.Runs.clear();

    const std::size_t count = list.Commands.size(), end = count * (batchIndex + 1) / m_batchCount;
    for (std::size_t index = count * batchIndex / m_batchCount; index < end; ++index) {
        const Command& command = list.Commands[index];
        const PixelBox bounds =
            command.Shape == ShapeKind::Outline ? Trace(list, command, batchIndex, outliner) : command.Bounds.Unpack();
        if (command.Role == CommandRole::Clip || bounds.IsEmpty()) continue;
        Add(batch,
            {.Index = static_cast<std::uint32_t>(index) & (MaxCommands - 1),
             .MayHide = command.MayHide,
             .StartsGroup = command.Role == CommandRole::StartGroup || command.Role == CommandRole::StartTiling,
             .EndsGroup = command.Role == CommandRole::EndGroup},
            bounds);
    }
}

void Bins::Add(Batch& batch, BinEntry entry, PixelBox bounds) const {
    for (int top = bounds.Top & -TileHeight; top < bounds.Bottom; top += TileHeight) {
        for (int left = bounds.Left & -TileWidth; left < bounds.Right; left += TileWidth) {
            entry.Box = GetBlocks(bounds, {.Left = left, .Top = top});
            batch.Tiles[top / TileHeight * m_columns + left / TileWidth].push_back(entry);
        }
    }
}

/// Turns a command's outline into runs of edges, and returns the pixels that it really reaches.
PixelBox Bins::Trace(const DrawList& list, const Command& command, int batchIndex, Outliner& outliner) {
    Batch& batch = m_batches[batchIndex];
    const OutlineSource source = list.Outlines[command.Geometry];
    const std::size_t firstRun = batch.Runs.size();
    FixedBox reached = FixedBox::Empty();
    if (source.Path == NoIndex) {
        const auto points = std::span(list.Points).subspan(source.FirstPoint, source.EdgeCount + 1);
        batch.Points.insert(batch.Points.end(), points.begin(), points.end());
        reached = AddRuns(batch.Points, batch.Points.size() - points.size(), batch.Runs, reached);
    } else {
        const Outline& outline = outliner.Trace(list.Paths, source.Path, m_frame.ToRect());
        std::uint32_t start = 0;
        for (const std::uint32_t end : outline.Ends) {
            const std::size_t first = batch.Points.size();
            batch.Points.resize(first + (end - start) + 1);
            std::transform(outline.Points.data() + start, outline.Points.data() + end, &batch.Points[first], ToFixed);
            batch.Points.back() = batch.Points[first];
            reached = AddRuns(batch.Points, first, batch.Runs, reached);
            start = end;
        }
    }
    m_traced[command.Geometry] = {static_cast<std::uint32_t>(batchIndex), static_cast<std::uint32_t>(firstRun),
                                  static_cast<std::uint32_t>(batch.Runs.size() - firstRun)};
    return reached.GetTouchedPixels().Intersection(command.Bounds.Unpack());
}

PixelBox Bins::GetTilePixels(int tile) const {
    const int left = tile % m_columns * TileWidth, top = tile / m_columns * TileHeight;
    return m_frame.Intersection({left, top, left + TileWidth, top + TileHeight});
}

void Bins::GetEntries(int tile, std::vector<BinEntry>& entries) const {
    entries.clear();
    for (const Batch& batch : std::span(m_batches).first(m_batchCount))
        entries.insert(entries.end(), batch.Tiles[tile].begin(), batch.Tiles[tile].end());
}

Contours Bins::GetOutline(const Command& command) const {
    const Traced traced = m_traced[command.Geometry];
    const Batch& batch = m_batches[traced.BatchIndex];
    return {batch.Points.data(), std::span(batch.Runs).subspan(traced.FirstRun, traced.RunCount),
            command.Rule == FillRule::EvenOdd, command.Style};
}

}  // namespace rostrum
