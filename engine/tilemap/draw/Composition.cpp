#include "tilemap/draw/Composition.h"

#include <cstring>

#include "core/Prefetch.h"
#include "raster/paint/Rows.h"

namespace rostrum {
namespace {

/// Lays rows of texels over the target, tinted.
class TintedBlender {
public:
    explicit TintedBlender(Color tint) : m_tint(tint.ToPixel()) {}

    void operator()(const Pixel* source, Pixel* target, int count, bool opaque) {
        if (m_tint != 0xFFFFFFFF) {
            BlendRowOver(Tint(source, count), target, count);
        } else if (opaque) {
            std::copy_n(source, count, target);
        } else {
            BlendRowOver(source, target, count);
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
    std::vector<Pixel> m_row;
};

// Two shrunken tiles that meet inside a texel each cover a part of it. "Over" takes those parts to overlap at random,
// so two halves would make three quarters, and a seam. Here they are taken to overlap as little as they can:
//     result = source + target * min(1, (1 - sourceAlpha) / targetAlpha)
void BlendRowSideBySide(const Pixel* source, Pixel* target, int count, bool /*opaque*/) {
    for (int x = 0; x < count; ++x) {
        const Pixel room = 255 - (source[x] >> 24), below = target[x], belowAlpha = below >> 24;
        if (belowAlpha <= room) {
            target[x] = source[x] + below;
        } else if (room == 0) {
            target[x] = source[x];
        } else {
            const Pixel kept = (room << 16) / belowAlpha;  // of 65536
            const auto channel = [&](int shift) { return ((below >> shift & 255) * kept + 0x8000) >> 16 << shift; };
            target[x] = source[x] + (room << 24 | channel(16) | channel(8) | channel(0));
        }
    }
}

/// Calls `visit` with each index of [first, end), or with the same ones backwards.
template <class Visit>
void Sweep(std::int64_t first, std::int64_t end, bool backwards, const Visit& visit) {
    for (std::int64_t i = first; i < end; ++i) visit(backwards ? first + end - 1 - i : i);
}

/// Calls `visit(column, row, index)` for each of `slots` that is not empty, in the order of drawing.
template <class Visit>
void ForEachTile(std::span<const SharedBlock> blocks, const GridBox& slots, const Lattice& lattice,
                 const Visit& visit) {
    const bool leftwards = !lattice.IsBricked() && lattice.GetGrid().RightToLeft;
    const bool upwards = !lattice.IsBricked() && lattice.GetGrid().BottomToTop;
    while (!blocks.empty()) {
        // A row of slots runs through all the blocks of one band.
        const GridBox rows = (upwards ? blocks.back() : blocks.front()).Slots;
        const auto band = std::ranges::equal_range(blocks, rows.Top, {}, [](auto& block) { return block.Slots.Top; });
        Sweep(std::max(rows.Top, slots.Top), std::min(rows.Bottom, slots.Bottom), upwards, [&](std::int64_t row) {
            Sweep(0, std::ssize(band), leftwards, [&](std::int64_t place) {
                const SharedBlock& block = band[place];
                const GridBox inside = block.Slots.Intersection(slots);
                const auto& indices = block.Cells->Rows[row - rows.Top];
                Sweep(inside.Left, inside.Right, leftwards, [&](std::int64_t column) {
                    if (const PaletteIndex index = indices[column - block.Slots.Left]) visit(column, row, index);
                });
            });
        });
        blocks = upwards ? blocks.first(blocks.size() - band.size()) : blocks.subspan(band.size());
    }
}

/// Draws a layer a tile at a time.
template <class Blend>
void LayDecals(const Composition& piece, const Composition::Layer& layer, PixelView target, Blend&& blend) {
    const Lattice& lattice = piece.Decals->GetLattice();
    const LatticeAxis axisX = lattice.GetAxisX(piece.Level), axisY = lattice.GetAxisY(piece.Level);
    const auto& images = piece.Decals->GetLevel(piece.Level).Images;
    const GridBox slots = lattice.GetSlotsTouching(piece.Texels, layer.Reach, piece.Level);
    const GridBox whole{0, 0, target.Width, target.Height};
    ForEachTile(layer.Blocks, slots, lattice, [&](std::int64_t column, std::int64_t row, PaletteIndex index) {
        const DecalImage& image = *images[index];
        const RowNudge nudge = layer.Nudges[row & 1];
        const std::int64_t left = axisX.GetTexel(lattice.GetStepsAcross(column, row)) + nudge.X - piece.Texels.Left;
        const std::int64_t top = axisY.GetTexel(row) + nudge.Y - piece.Texels.Top;
        const GridBox box = image.Box.Moved(left, top).Intersection(whole);
        if (box.IsEmpty()) return;
        for (std::int64_t y = box.Top; y < box.Bottom; ++y)
            blend(image.GetAt(box.Left - left, y - top), target.GetRow(static_cast<int>(y)) + box.Left,
                  static_cast<int>(box.GetWidth()), image.Opaque);
    });
}

/// Draws a layer a row of texels at a time. For tiles that stay in their cells, and are `Across` texels wide: so small
/// that a branch for each would cost more than drawing it.
template <int Across>
void GatherTiles(const Composition& piece, const Composition::Layer& layer, PixelView target) {
    const DecalSet::Level& decals = piece.Decals->GetLevel(piece.Level);
    const std::int64_t down = piece.Decals->GetLattice().GetAxisY(piece.Level).HalfTexels / 2;
    TintedBlender blend(layer.Tint);
    std::array<Pixel, std::size_t{Across} * CellBlock::Side> gathered;
    for (const SharedBlock& block : layer.Blocks) {
        const CellBlock& next = *(&block == &layer.Blocks.back() ? &block : &block + 1)->Cells;
        const GridBox& slots = block.Slots;
        const GridBox all{slots.Left * Across, slots.Top * down, slots.Right * Across, slots.Bottom * down};
        const GridBox box = all.Intersection(piece.Texels);
        const int skipped = static_cast<int>(box.Left - all.Left), count = static_cast<int>(box.GetWidth());
        const int firstColumn = skipped / Across, endColumn = (skipped + count + Across - 1) / Across;
        std::int64_t row = (box.Top - all.Top) / down, rowInCell = (box.Top - all.Top) % down;
        for (std::int64_t y = box.Top; y < box.Bottom; ++y) {
            for (const int half : {0, CellBlock::Side / 2}) PrefetchLine(&next.Rows[row][half]);
            const PaletteIndex* indices = block.Cells->Rows[row].data();
            const Pixel* texels = &decals.CellTexels[rowInCell * decals.Images.size() * Across];
            for (int column = firstColumn; column < endColumn; ++column)
                std::memcpy(&gathered[column * Across], texels + std::size_t{indices[column]} * Across,
                            Across * sizeof(Pixel));
            Pixel* out = target.GetRow(static_cast<int>(y - piece.Texels.Top)) + (box.Left - piece.Texels.Left);
            blend(&gathered[skipped], out, count, false);
            if (++rowInCell == down) rowInCell = 0;
            if (rowInCell == 0) ++row;
        }
    }
}

void PaintTileLayer(const Composition& piece, const Composition::Layer& layer, PixelView target) {
    const Lattice& lattice = piece.Decals->GetLattice();
    const bool inCells = !lattice.IsBricked() && lattice.GetCellBox().Including(layer.Reach) == lattice.GetCellBox();
    if (inCells && !piece.Decals->GetLevel(piece.Level).CellTexels.empty()) {
        constexpr std::array gather{GatherTiles<1>, GatherTiles<2>, GatherTiles<3>, GatherTiles<4>};
        static_assert(gather.size() == DecalSet::MaxCellTexelsAcross);
        gather[lattice.GetAxisX(piece.Level).HalfTexels / 2 - 1](piece, layer, target);
    } else if (inCells || piece.Level == 0) {
        LayDecals(piece, layer, target, TintedBlender(layer.Tint));
    } else {
        Image joined(target.Width, target.Height);
        LayDecals(piece, layer, joined.GetView(), BlendRowSideBySide);
        TintedBlender blend(layer.Tint);
        for (int y = 0; y < target.Height; ++y) blend(joined.GetRow(y).data(), target.GetRow(y), target.Width, false);
    }
}

}  // namespace

void Composition::Paint(PixelView target) const {
    FillRows(target, 0);
    for (const Layer& layer : Layers) PaintTileLayer(*this, layer, target);
}

AnimationMask Composition::FindAnimations(const TilePalette& palette) const {
    const Lattice& lattice = Decals->GetLattice();
    AnimationMask found = 0;
    for (const Layer& layer : Layers) {
        const GridBox slots = lattice.GetSlotsTouching(Texels, layer.Reach, Level);
        for (const SharedBlock& block : layer.Blocks) {
            if ((block.Cells->Animations & ~found) == 0) continue;
            if (block.Slots.Intersection(slots) == block.Slots) {
                found |= block.Cells->Animations;
                continue;
            }
            ForEachTile({&block, 1}, slots, lattice,
                        [&](std::int64_t, std::int64_t, PaletteIndex index) { found |= palette[index].Animation; });
        }
    }
    return found;
}

}  // namespace rostrum
