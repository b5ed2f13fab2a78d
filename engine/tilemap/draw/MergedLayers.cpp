#include "tilemap/draw/MergedLayers.h"

#include <limits>

#include "tilemap/draw/Backing.h"

namespace rostrum {
namespace {

bool HasArea(const Rect& rect) { return rect.Min.X < rect.Max.X && rect.Min.Y < rect.Max.Y; }

/// The texels of a chunk, with the border that filters read.
GridBox GetChunkTexels(std::int64_t x, std::int64_t y) {
    return Refine(MakeUnitBox(x, y), MergedLayers::ChunkSide).Grown(1);
}

Texture MakeChunkTexture(const GridBox& texels, std::function<void(PixelView)> paint) {
    return Texture::Deferred(static_cast<int>(texels.GetWidth()), static_cast<int>(texels.GetHeight()),
                             std::move(paint), {.Mips = false});
}

std::function<void(PixelView)> KeepingOpaque(std::function<void(PixelView)> paint, int rim) {
    return [paintAll = std::move(paint), rim](PixelView target) {
        paintAll(target);
        KeepOpaque(target, rim);
    };
}

}  // namespace

GridBox MapCells::GetBox() {
    const MapGrid& grid = Layout.GetGrid();
    if (!grid.Infinite) return {0, 0, grid.Columns, grid.Rows};
    GridBox box{};
    for (CellStore& layer : Layers) box = Unite(box, layer.GetCells(Layout));
    return box;
}

std::size_t MergedLayers::Entry::GetBytes() const {
    constexpr std::size_t overhead = 1024;  // even an empty chunk counts, so that few are kept
    std::size_t bytes = overhead + (Pyramid ? OverviewPyramid::Bytes : 0);
    for (const ChunkQuad& quad : Quads)
        bytes += 2 * overhead + sizeof(Pixel) * quad.Texels.GetWidth() * quad.Texels.GetHeight();
    return bytes;
}

TileExtent MergedLayers::GetExtent() const {
    TileExtent extent;
    for (const MergedLayer& layer : m_layers) extent.Include(m_cells.Layers[layer.Index].GetExtent());
    return extent;
}

GridBox MergedLayers::GetChunks(int level) const {
    GridBox texels{};
    for (const MergedLayer& layer : m_layers) {
        const CellStore& store = m_cells.Layers[layer.Index];
        texels = Unite(texels, m_cells.Layout.GetTexelsTouchedBy(store.GetSlots(), store.GetExtent().Pixels, level));
    }
    return texels.IsEmpty() ? texels : Coarsen(texels.Grown(1), ChunkSide);
}

std::span<const ChunkQuad> MergedLayers::GetQuads(int level, std::int64_t x, std::int64_t y, const MapEdge& edge) {
    const Key key{level, x, y};
    auto chunk = m_entries.find(key);
    const bool edgeMoved = chunk != m_entries.end() && chunk->second.CellBox != edge.GetCells() &&
                           (chunk->second.AtEdge || edge.Concerns(GetChunkTexels(x, y)));
    if (chunk == m_entries.end() || edgeMoved) {
        chunk = m_entries.insert_or_assign(key, MakeChunk(key, edge)).first;
        m_grown = true;
    }
    chunk->second.CellBox = edge.GetCells();
    chunk->second.LastDraw = m_draw;
    return chunk->second.Quads;
}

MergedLayers::Entry MergedLayers::MakeChunk(const Key& key, const MapEdge& edge) {
    const GridBox texels = GetChunkTexels(key.X, key.Y);
    const Rect area = texels.Grown(-1).ToRect();
    Entry chunk{.AtEdge = edge.Concerns(texels)};
    if (!chunk.AtEdge || !edge.IsCut()) {
        AddQuads(key.Level, area, texels, edge, chunk);
        return chunk;
    }
    if (!IsBacking()) AddFringes(key.Level, area, edge, chunk);
    // A texel that the edge passes through is of neither side. Its neighbours are clamped over it.
    for (const Rect& part : edge.Cut(texels.ToRect())) {
        const GridBox whole = MapEdge::GetWholeTexels(part);
        const Rect drawn = part.Intersection(area);
        if (HasArea(drawn) && !whole.IsEmpty()) AddQuads(key.Level, drawn, whole, edge, chunk);
    }
    return chunk;
}

void MergedLayers::AddQuads(int level, const Rect& area, const GridBox& texels, const MapEdge& edge, Entry& chunk) {
    const auto add = [&](const GridBox& island, Painter paint) {
        // Where an island ends with the texels, it is clamped up to the end of the area.
        const Rect box = island.ToRect();
        const Rect reach{
            {island.Left == texels.Left ? area.Min.X : box.Min.X, island.Top == texels.Top ? area.Min.Y : box.Min.Y},
            {island.Right == texels.Right ? area.Max.X : box.Max.X,
             island.Bottom == texels.Bottom ? area.Max.Y : box.Max.Y}};
        const Rect drawn = reach.Intersection(area);
        if (!paint || !HasArea(drawn)) return;
        const Rect seamless = texels.Grown(-1).Contains(island) ? drawn : area;
        if (IsBacking()) {
            const Texture opaque = MakeChunkTexture(island, KeepingOpaque(std::move(paint), level > 0 ? 1 : 0));
            chunk.Quads.push_back({ChunkQuad::Role::Backing, drawn, seamless, island, opaque});
            return;
        }
        if (chunk.AtEdge && m_cells.Layout.HasShiftedRows()) {
            const auto paintUnderlay = [paint, edge, island](PixelView target) {
                paint(target);
                edge.MakeUnderlay(island, target);
            };
            chunk.Quads.push_back(
                {ChunkQuad::Role::Underlay, drawn, seamless, island, MakeChunkTexture(island, paintUnderlay)});
        }
        chunk.Quads.push_back(
            {ChunkQuad::Role::Tiles, drawn, seamless, island, MakeChunkTexture(island, std::move(paint))});
    };

    if (level > m_cells.Layout.GetCellLevel()) return add(texels, MakePainter(level, texels, chunk));
    Composition whole = Compose(level, texels);
    const std::vector<GridBox> islands = whole.FindIslands(m_cells.Palette);
    if (islands.size() == 1 && islands.front() == texels) return add(texels, MakePainter(std::move(whole), chunk));
    for (const GridBox& island : islands) add(island, MakePainter(level, island, chunk));
}

void MergedLayers::AddFringes(int level, const Rect& area, const MapEdge& edge, Entry& chunk) {
    const Rect& inside = edge.GetInside();
    const Rect part = inside.Intersection(area);
    const GridBox texels = MapEdge::GetWholeTexels(inside.Intersection(area.Grown(1)));
    if (!HasArea(part) || texels.IsEmpty()) return;
    const auto add = [&](const Rect& line, const GridBox& outermost) {
        Painter paint = MakePainter(level, outermost, chunk);
        if (!paint) return;
        const Texture opaque = MakeChunkTexture(outermost, KeepingOpaque(std::move(paint), 0));
        chunk.Quads.push_back({ChunkQuad::Role::Fringe, line, line, outermost, opaque});
    };
    const auto [left, top, right, bottom] = texels;
    if (part.Min.X == inside.Min.X) add({part.Min, {part.Min.X, part.Max.Y}}, {left, top, left + 1, bottom});
    if (part.Max.X == inside.Max.X) add({{part.Max.X, part.Min.Y}, part.Max}, {right - 1, top, right, bottom});
    if (part.Min.Y == inside.Min.Y) add({part.Min, {part.Max.X, part.Min.Y}}, {left, top, right, top + 1});
    if (part.Max.Y == inside.Max.Y) add({{part.Min.X, part.Max.Y}, part.Max}, {left, bottom - 1, right, bottom});
}

Composition MergedLayers::Compose(int level, const GridBox& texels) const {
    Composition composition{m_cells.Palette.GetSprites(), level, texels};
    for (const MergedLayer& layer : m_layers) {
        CellStore& store = m_cells.Layers[layer.Index];
        const GridBox& extent = store.GetExtent().Pixels;
        std::vector<SharedPage> pages = store.Share(m_cells.Layout.GetSlotsTouching(texels, extent, level));
        if (!pages.empty())
            composition.Layers.push_back(
                {layer.Tint, layer.Blend, extent, layer.Offsets, layer.Part, std::move(pages)});
    }
    return composition;
}

MergedLayers::Painter MergedLayers::MakePainter(int level, const GridBox& texels, Entry& chunk) {
    if (level > m_cells.Layout.GetCellLevel()) return MakeOverviewPainter(level, texels, chunk);
    return MakePainter(Compose(level, texels), chunk);
}

MergedLayers::Painter MergedLayers::MakePainter(Composition source, Entry& chunk) {
    if (source.Layers.empty()) return {};
    chunk.Animations |= source.FindAnimations(m_cells.Palette);

    // At the cell level a chunk holds the bases of a few pyramids. Handing its texels on to them halves the work of the
    // frame in which the camera moves further out.
    std::vector<std::shared_ptr<OverviewPyramid>> heirs;
    const bool atCellLevel = source.Level == m_cells.Layout.GetCellLevel();
    const GridBox touched = atCellLevel ? Coarsen(source.Texels, OverviewPyramid::Side) : GridBox{};
    for (std::int64_t y = touched.Top; y < touched.Bottom; ++y)
        for (std::int64_t x = touched.Left; x < touched.Right; ++x) {
            const bool isHeld = source.Texels.Contains(Refine(MakeUnitBox(x, y), OverviewPyramid::Side));
            if (isHeld && !m_entries.contains({PyramidLevel, x, y})) heirs.push_back(GetPyramid(x, y).Pyramid);
        }
    return [composition = std::move(source), pyramids = std::move(heirs)](PixelView target) {
        composition.Paint(target);
        for (const auto& pyramid : pyramids) pyramid->Adopt(composition, target);
    };
}

const MergedLayers::Entry& MergedLayers::GetPyramid(std::int64_t x, std::int64_t y) {
    Entry& entry = m_entries[{PyramidLevel, x, y}];
    if (!entry.Pyramid) {
        Composition base = Compose(m_cells.Layout.GetCellLevel(), Refine(MakeUnitBox(x, y), OverviewPyramid::Side));
        entry.Animations = base.FindAnimations(m_cells.Palette);
        entry.Pyramid = std::make_shared<OverviewPyramid>(std::move(base));
    }
    entry.LastDraw = m_draw;
    return entry;
}

MergedLayers::Painter MergedLayers::MakeOverviewPainter(int level, const GridBox& texels, Entry& chunk) {
    const Lattice& lattice = m_cells.Layout;
    const int cellLevel = lattice.GetCellLevel();
    const int halvings = level - cellLevel;
    const GridBox wanted = Refine(texels, std::int64_t{1} << halvings);

    // Going from the pages to their pyramids never visits empty space, of which there may be any amount.
    std::vector<Key> keys;
    for (const MergedLayer& layer : m_layers) {
        CellStore& store = m_cells.Layers[layer.Index];
        const GridBox& extent = store.GetExtent().Pixels;
        const GridBox slots = lattice.GetSlotsTouching(texels, extent, level).Intersection(store.GetSlots());
        for (const GridBox& page : store.ListPages(slots)) {
            const GridBox touched = lattice.GetTexelsTouchedBy(page, extent, cellLevel).Intersection(wanted);
            const GridBox box = Coarsen(touched, OverviewPyramid::Side);
            for (std::int64_t y = box.Top; y < box.Bottom; ++y)
                for (std::int64_t x = box.Left; x < box.Right; ++x) {
                    const Key key{PyramidLevel, x, y};
                    if (keys.empty() || keys.back() != key) keys.push_back(key);
                }
        }
    }
    if (keys.empty()) return {};
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());

    std::vector<std::shared_ptr<OverviewPyramid>> pyramids;
    for (const Key& key : keys) {
        const Entry& entry = GetPyramid(key.X, key.Y);
        chunk.Animations |= entry.Animations;
        pyramids.push_back(entry.Pyramid);
    }
    return [=, all = std::move(pyramids)](PixelView target) { PaintOverview(all, halvings, texels, target); };
}

void MergedLayers::Forget(int layer, const GridBox& slots) {
    const Lattice& lattice = m_cells.Layout;
    const GridBox& extent = m_cells.Layers[layer].GetExtent().Pixels;
    constexpr std::int64_t least = std::numeric_limits<std::int64_t>::min();
    for (auto next = m_entries.begin(); next != m_entries.end();) {  // once for each level that has entries
        const int level = next->first.Level;
        const bool ofPyramids = level == PyramidLevel;
        const GridBox texels = lattice.GetTexelsTouchedBy(slots, extent, ofPyramids ? lattice.GetCellLevel() : level);
        const GridBox box = ofPyramids ? Coarsen(texels, OverviewPyramid::Side) : Coarsen(texels.Grown(1), ChunkSide);
        for (std::int64_t x = box.Left; x < box.Right; ++x)
            m_entries.erase(m_entries.lower_bound({level, x, box.Top}), m_entries.lower_bound({level, x, box.Bottom}));
        next = m_entries.lower_bound({level + 1, least, least});
    }
}

}  // namespace rostrum
