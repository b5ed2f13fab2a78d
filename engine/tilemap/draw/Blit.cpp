#include "tilemap/draw/Blit.h"

#include <cstring>

#include "core/Assert.h"
#include "core/Prefetch.h"
#include "image/BlendTraits.h"
#include "raster/paint/Rows.h"
#include "tilemap/draw/ForEachTile.h"

namespace rostrum {
namespace {

/// Puts rows of texels on the target, with a layer's tint and blend mode.
class RowBlender {
public:
    explicit RowBlender(const Composition::Layer& layer)
        : m_tint(layer.Tint.ToPixel()), m_mode(layer.Blend), m_blendRow(GetBlendRow(layer.Blend)) {}

    void Blend(const Pixel* source, Pixel* target, int count, bool opaque) {
        if (m_tint != 0xFFFFFFFF) {
            m_blendRow(Tint(source, count), target, count);
        } else if (Hides(m_mode, opaque)) {
            std::copy_n(source, count, target);
        } else {
            m_blendRow(source, target, count);
        }
    }

private:
    const Pixel* Tint(const Pixel* source, int count) {
        m_row.resize(count);
        const Pixel tint = m_tint;
        std::transform(source, source + count, m_row.begin(), [tint](Pixel texel) {
            const auto channel = [&](int shift) {
                return Pixel{MultiplyBytes(texel >> shift & 255, tint >> shift & 255)} << shift;
            };
            return channel(0) | channel(8) | channel(16) | channel(24);
        });
        return m_row.data();
    }

    Pixel m_tint;
    BlendMode m_mode;
    BlendRowFunction m_blendRow;
    std::vector<Pixel> m_row;
};

/// Draws a layer a tile at a time.
void BlitTiles(const SpriteTable& sprites, const Composition::Layer& layer, int level, const GridBox& texels,
               PixelView target) {
    ROSTRUM_ASSERT(level <= 0 || layer.Offsets == RowOffsets{});
    // Below level 0, a cell starts where it does at level 0. Its bitmap could be huge, so only what shows is made.
    const int storedLevel = std::max(level, 0);
    const std::int64_t magnification = std::int64_t{1} << (storedLevel - level);
    const Lattice& lattice = sprites.GetLattice();
    const LatticeAxis axisX = lattice.GetAxisX(storedLevel);
    const LatticeAxis axisY = lattice.GetAxisY(storedLevel);
    const std::vector<const TileBitmap*>& bitmaps = sprites.GetLevel(storedLevel).Bitmaps;
    RowBlender blender(layer);
    std::optional<PlyPeeler> peeler;
    if (layer.Part != Ply{}) peeler.emplace(layer.Part, texels);
    TileBitmap magnified;

    const GridBox slots = lattice.GetSlotsTouching(texels, layer.Extent, level);
    ForEachTile(layer.Pages, slots, lattice, [&](std::int64_t column, std::int64_t row, PaletteIndex index) {
        const RowOffset offset = layer.Offsets[row & 1];
        const std::int64_t left = magnification * (axisX.GetTexel(lattice.GetStepsAcross(column, row)) + offset.X);
        const std::int64_t top = magnification * (axisY.GetTexel(row) + offset.Y);
        const TileBitmap* bitmap = bitmaps[index];
        const GridBox box = Refine(bitmap->Box, magnification).Intersection(texels.Moved(-left, -top));
        if (box.IsEmpty()) return;
        if (level < 0) {
            magnified = sprites[index].Sample(box, level);
            bitmap = &magnified;
        }
        for (std::int64_t y = box.Top; y < box.Bottom; ++y) {
            Pixel* out = target.GetRow(static_cast<int>(top + y - texels.Top)) + (left + box.Left - texels.Left);
            const int count = static_cast<int>(box.GetWidth());
            const Pixel* source = bitmap->GetAt(box.Left, y);
            if (peeler) source = peeler->Peel(source, left + box.Left, top + y, count);
            blender.Blend(source, out, count, bitmap->Opaque && !peeler);
        }
    });
}

/// Draws a layer a row of texels at a time. For tiles that stay in their cells, and are `Across` texels wide: so small
/// that a branch for each would cost more than drawing it.
template <int Across>
void GatherTiles(const Composition& composition, const Composition::Layer& layer, PixelView target) {
    ROSTRUM_ASSERT(composition.StaysInCells(layer) && layer.Part == Ply{});
    const GridBox& texels = composition.Texels;
    const SpriteTable::Level& sprites = composition.Sprites->GetLevel(composition.Level);
    const std::int64_t down = composition.GetLattice().GetAxisY(composition.Level).HalfTexels / 2;
    RowBlender blender(layer);
    std::array<Pixel, std::size_t{Across} * CellPage::Side> gathered;
    for (const SharedPage& page : layer.Pages) {
        const CellPage& next = *(&page == &layer.Pages.back() ? &page : &page + 1)->Cells;
        const GridBox& slots = page.Slots;
        const GridBox all{slots.Left * Across, slots.Top * down, slots.Right * Across, slots.Bottom * down};
        const GridBox box = all.Intersection(texels);
        const int skipped = static_cast<int>(box.Left - all.Left);
        const int count = static_cast<int>(box.GetWidth());
        const int endColumn = DivideUp(skipped + count, Across);
        std::int64_t row = (box.Top - all.Top) / down;
        std::int64_t rowInCell = (box.Top - all.Top) % down;
        for (std::int64_t y = box.Top; y < box.Bottom; ++y) {
            for (const int half : {0, CellPage::Side / 2}) PrefetchLine(&next.Rows[row][half]);
            const PaletteIndex* indices = page.Cells->Rows[row].data();
            const Pixel* source = &sprites.CellTexels[rowInCell * sprites.Bitmaps.size() * Across];
            for (int column = skipped / Across; column < endColumn; ++column)
                std::memcpy(&gathered[column * Across], source + std::size_t{indices[column]} * Across,
                            Across * sizeof(Pixel));
            Pixel* out = target.GetRow(static_cast<int>(y - texels.Top)) + (box.Left - texels.Left);
            blender.Blend(&gathered[skipped], out, count, false);
            if (++rowInCell == down) rowInCell = 0;
            if (rowInCell == 0) ++row;
        }
    }
}

}  // namespace

void BlitLayers(const Composition& composition, int level, const GridBox& texels, PixelView target) {
    ROSTRUM_ASSERT(target.Width == texels.GetWidth() && target.Height == texels.GetHeight());
    constexpr std::array gather{GatherTiles<1>, GatherTiles<2>, GatherTiles<3>, GatherTiles<4>};
    static_assert(gather.size() == SpriteTable::MaxCellTexelsAcross);
    const bool isWhole = level == composition.Level && texels == composition.Texels;
    const bool tinyCells = isWhole && level >= 0 && !composition.Sprites->GetLevel(level).CellTexels.empty();
    for (const Composition::Layer& layer : composition.Layers) {
        if (tinyCells && composition.StaysInCells(layer)) {
            gather[composition.GetLattice().GetAxisX(level).HalfTexels / 2 - 1](composition, layer, target);
        } else {
            BlitTiles(*composition.Sprites, layer, level, texels, target);
        }
    }
}

}  // namespace rostrum
