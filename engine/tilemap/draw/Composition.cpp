#include "tilemap/draw/Composition.h"

#include "core/Assert.h"
#include "raster/paint/Rows.h"
#include "tilemap/draw/Blit.h"
#include "tilemap/draw/Downsample.h"
#include "tilemap/draw/ForEachTile.h"

namespace rostrum {
namespace {

/// Each island is a texture and a draw call, so with more tiles than this one whole texture is the cheaper.
constexpr std::int64_t MaxTilesInIslands = 200;

std::int64_t GetArea(const GridBox& box) { return box.GetWidth() * box.GetHeight(); }

/// About how many tiles there are, taking each page's to be spread evenly.
std::int64_t EstimateTiles(const Composition& composition) {
    std::int64_t tiles = 0;
    for (const Composition::Layer& layer : composition.Layers) {
        const GridBox slots = composition.GetSlots(layer);
        for (const SharedPage& page : layer.Pages)
            tiles += DivideUp(page.Cells->TileCount * GetArea(page.Slots.Intersection(slots)), GetArea(page.Slots));
    }
    return tiles;
}

/// Adds `box` to boxes that do not overlap, merging it with those that it meets.
void AddIsland(GridBox box, std::vector<GridBox>& islands) {
    const auto meets = [&](const GridBox& island) { return !island.Intersection(box).IsEmpty(); };
    for (auto met = std::ranges::find_if(islands, meets); met != islands.end();
         met = std::ranges::find_if(islands, meets)) {
        box = box.Including(*met);
        islands.erase(met);
    }
    islands.push_back(box);
}

}  // namespace

void Composition::Paint(PixelView target) const {
    ROSTRUM_ASSERT(target.Width == Texels.GetWidth() && target.Height == Texels.GetHeight());
    ROSTRUM_ASSERT(Level <= GetLattice().GetCellLevel());
    FillRows(target, 0);
    if (Level > 0 && !StaysInCells()) {
        DownsampleAll(*this, target);
        return;
    }
    BlitLayers(*this, Level, Texels, target);
    if (Level > 0 && Layers.size() > 1) DownsampleStackedCells(*this, target);
}

AnimationMask Composition::FindAnimations(const TilePalette& palette) const {
    AnimationMask found = 0;
    for (const Layer& layer : Layers) {
        const GridBox slots = GetSlots(layer);
        for (const SharedPage& page : layer.Pages) {
            if ((page.Cells->Animations & ~found) == 0) continue;
            if (slots.Contains(page.Slots)) {
                found |= page.Cells->Animations;
                continue;
            }
            ForEachTile({&page, 1}, slots, GetLattice(),
                        [&](std::int64_t, std::int64_t, PaletteIndex index) { found |= palette[index].Animation; });
        }
    }
    return found;
}

std::vector<GridBox> Composition::FindIslands(const TilePalette& palette) const {
    if (EstimateTiles(*this) > MaxTilesInIslands) return {Texels};
    const Lattice& lattice = GetLattice();
    const LatticeAxis axisX = lattice.GetAxisX(Level);
    const LatticeAxis axisY = lattice.GetAxisY(Level);
    std::vector<GridBox> islands;
    for (const Layer& layer : Layers)
        ForEachTile(layer.Pages, GetSlots(layer), lattice,
                    [&](std::int64_t column, std::int64_t row, PaletteIndex index) {
                        const GridBox inCell = PixelsToTexels(axisX, axisY, palette[index].Extent.Pixels);
                        const GridBox tile =
                            inCell.Moved(axisX.GetTexel(lattice.GetStepsAcross(column, row)), axisY.GetTexel(row));
                        if (!tile.Intersection(Texels).IsEmpty())
                            AddIsland(tile.Grown(1).Intersection(Texels), islands);
                    });
    std::int64_t area = 0;
    for (const GridBox& island : islands) area += GetArea(island);
    if (2 * area > GetArea(Texels)) return {Texels};
    return islands;
}

}  // namespace rostrum
