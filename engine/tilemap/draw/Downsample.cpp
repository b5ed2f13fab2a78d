#include "tilemap/draw/Downsample.h"

#include <bit>

#include "core/Assert.h"
#include "raster/paint/Rows.h"
#include "tilemap/draw/Blit.h"
#include "tilemap/draw/BoxFilter.h"
#include "tilemap/draw/ForEachTile.h"

namespace rostrum {
namespace {

/// A box of more pixels than this is composited in bands.
constexpr std::int64_t MaxBandPixels = 1 << 16;

/// The finalizer of SplitMix64, which lets every bit of the input reach every bit of the result.
std::uint64_t MixHash(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) + 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9;
    hash = (hash ^ hash >> 27) * 0x94D049BB133111EB;
    return hash ^ hash >> 31;
}

/// Four numbers as one, by Horner's rule with a large odd base.
std::uint64_t HashNumbers(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t d) {
    constexpr std::uint64_t base = 0xD1342543DE82EF95;
    return ((static_cast<std::uint64_t>(a) * base + b) * base + c) * base + d;
}

bool AreOpaque(PixelView texels) {
    for (int y = 0; y < texels.Height; ++y)
        if (!IsAllOpaque({texels.GetRow(y), static_cast<std::size_t>(texels.Width)})) return false;
    return true;
}

/// The tiles that touch one box.
struct Signature {
    std::uint64_t Hash = 0;
    std::uint32_t Tiles = 0;
    bool OnContrast = false;  ///< The lowest that shows is opaque, and hides contrast.
};

class Downsampler {
public:
    Downsampler(const Composition& composition, PixelView target)
        : m_composition(composition),
          m_lattice(composition.GetLattice()),
          m_target(target),
          m_stepWidth(m_lattice.GetAxisX(composition.Level).HalfTexels / 2),
          m_stepHeight(m_lattice.GetAxisY(composition.Level).HalfTexels / 2),
          m_steps(PixelsToTexels({m_stepWidth, 1}, {m_stepHeight, 1}, composition.Texels)),
          m_signatures(m_steps.GetWidth() * m_steps.GetHeight()) {
        ROSTRUM_ASSERT(composition.Level > 0);
    }

    /// Signs the boxes for tiles of any size and place.
    void SignOverlapping() {
        const LatticeAxis stepsX{m_lattice.GetAxisX(0).HalfPixels, 2};  // a level with one texel to a step
        const LatticeAxis stepsY{m_lattice.GetAxisY(0).HalfPixels, 2};
        std::vector<std::optional<GridBox>> stepsByIndex(m_composition.Sprites->GetLevel(0).Bitmaps.size());
        ForEachTileOfAll([&](std::int64_t layer, std::int64_t column, std::int64_t row, PaletteIndex index) {
            std::optional<GridBox>& fromCell = stepsByIndex[index];
            if (!fromCell)
                fromCell = PixelsToTexels(stepsX, stepsY, (*m_composition.Sprites)[index].GetExtent().Pixels);
            const std::int64_t across = m_lattice.GetStepsAcross(column, row);
            const GridBox touched = fromCell->Moved(across, row).Intersection(m_steps);
            for (std::int64_t y = touched.Top; y < touched.Bottom; ++y)
                for (std::int64_t x = touched.Left; x < touched.Right; ++x)
                    Sign(GetSignature(x, y), HashNumbers(layer, index, x - across, y - row));
        });
    }

    /// Signs the boxes for tiles that stay in their cells. A box is then a cell, and an opaque tile may hide the rest.
    void SignStacked() {
        const std::vector<const TileBitmap*>& bitmaps = m_composition.Sprites->GetLevel(m_composition.Level).Bitmaps;
        const GridBox cell{0, 0, m_stepWidth, m_stepHeight};
        ForEachTileOfAll([&](std::int64_t layer, std::int64_t column, std::int64_t row, PaletteIndex index) {
            const TileBitmap& bitmap = *bitmaps[index];
            Signature& signature = GetSignature(column, row);
            if (bitmap.Opaque && bitmap.Box == cell && m_composition.Layers[layer].Tint.A == 255)
                signature = {.OnContrast = bitmap.HidesContrast};
            Sign(signature, HashNumbers(layer, index, 0, 0));
        });
    }

    /// Paints each box for which `isWanted(signature, texels)` holds.
    template <class IsWanted>
    void Paint(const IsWanted& isWanted) {
        m_firstBoxes.resize(std::bit_ceil(2 * m_signatures.size()));
        for (std::int64_t y = m_steps.Top; y < m_steps.Bottom; ++y)
            for (std::int64_t x = m_steps.Left; x < m_steps.Right; ++x) {
                const GridBox all{x * m_stepWidth, y * m_stepHeight, (x + 1) * m_stepWidth, (y + 1) * m_stepHeight};
                const GridBox texels = all.Intersection(m_composition.Texels);
                const PixelView view = Crop(texels);
                const Signature& signature = GetSignature(x, y);
                if (isWanted(signature, view)) PaintOrCopy(x, y, signature, texels.Moved(-all.Left, -all.Top), view);
            }
    }

private:
    /// An entry of a hash table with open addressing: where the first box with a signature was painted.
    struct FirstBox {
        std::uint64_t Hash = 0;
        const Pixel* Texels = nullptr;
    };

    template <class Visit>
    void ForEachTileOfAll(const Visit& visit) const {
        for (std::int64_t place = 0; place < std::ssize(m_composition.Layers); ++place) {
            const Composition::Layer& layer = m_composition.Layers[place];
            ForEachTile(
                layer.Pages, m_composition.GetSlots(layer), m_lattice,
                [&](std::int64_t column, std::int64_t row, PaletteIndex index) { visit(place, column, row, index); });
        }
    }

    static void Sign(Signature& signature, std::uint64_t tile) {
        signature.Hash = MixHash(signature.Hash, tile);
        ++signature.Tiles;
    }

    Signature& GetSignature(std::int64_t x, std::int64_t y) {
        ROSTRUM_ASSERT(m_steps.Contains(MakeUnitBox(x, y)));
        return m_signatures[(y - m_steps.Top) * m_steps.GetWidth() + (x - m_steps.Left)];
    }

    [[nodiscard]] PixelView Crop(const GridBox& texels) const {
        const IntBox<int> box = texels.Moved(-m_composition.Texels.Left, -m_composition.Texels.Top).As<int>();
        return m_target.Crop({box.Left, box.Top, box.GetWidth(), box.GetHeight()});
    }

    /// `part` is the texels of the box (x, y) that lie in the composition, from the box's corner. `view` shows them.
    void PaintOrCopy(std::int64_t x, std::int64_t y, const Signature& signature, const GridBox& part, PixelView view) {
        // Where a step is not whole pixels, even and odd boxes are cut differently.
        const std::int64_t parity = m_lattice.HasHalfPixelSteps() ? 2 * (x & 1) + (y & 1) : 0;
        const std::uint64_t hash =
            MixHash(signature.Hash + parity, HashNumbers(part.Left, part.Top, part.Right, part.Bottom));
        const std::size_t mask = m_firstBoxes.size() - 1;
        std::size_t place = hash & mask;
        while (m_firstBoxes[place].Texels != nullptr && m_firstBoxes[place].Hash != hash) place = (place + 1) & mask;

        FirstBox& first = m_firstBoxes[place];
        if (first.Texels == nullptr) {
            PaintBox(x, y, part, view);
            first = {hash, view.GetRow(0)};
            return;
        }
        for (int row = 0; row < view.Height; ++row)
            std::copy_n(first.Texels + (view.GetRow(row) - view.GetRow(0)), view.Width, view.GetRow(row));
    }

    void PaintBox(std::int64_t x, std::int64_t y, const GridBox& part, PixelView view) {
        const std::int64_t left = m_lattice.GetAxisX(0).GetTexel(x);
        const std::int64_t top = m_lattice.GetAxisY(0).GetTexel(y);
        const LatticeAxis axisX{m_lattice.GetAxisX(0).GetTexel(x + 1) - left, m_stepWidth};
        const LatticeAxis axisY{m_lattice.GetAxisY(0).GetTexel(y + 1) - top, m_stepHeight};
        const GridBox pixels = TexelsToPixels(axisX, axisY, part);

        const int level = m_composition.Level;
        const bool byHalves = axisX.HalfPixels == m_stepWidth << level && axisY.HalfPixels == m_stepHeight << level;
        if (byHalves && pixels.GetWidth() * pixels.GetHeight() <= MaxBandPixels) {
            HalveInto(CompositePixels(pixels.Moved(left, top)), view);
            return;
        }
        m_filter.Start(axisX, axisY, part);
        const GridBox covered = pixels.Intersection(BoundTiles(pixels.Moved(left, top)).Moved(-left, -top));
        const std::int64_t bandHeight = std::max<std::int64_t>(MaxBandPixels / pixels.GetWidth(), 1);
        for (std::int64_t row = covered.Top; !covered.IsEmpty() && row < covered.Bottom; row += bandHeight) {
            const GridBox band{covered.Left, row, covered.Right, std::min(row + bandHeight, covered.Bottom)};
            CompositePixels(band.Moved(left, top));
            m_filter.Add(band, m_pixels.Texels);
        }
        m_filter.Finish(view);
    }

    /// A box round what tiles can cover of `pixels`. With small tiles on a huge grid it is far less.
    [[nodiscard]] GridBox BoundTiles(const GridBox& pixels) const {
        if (pixels.GetWidth() * pixels.GetHeight() <= MaxBandPixels) return pixels;
        GridBox bounds{};
        for (const Composition::Layer& layer : m_composition.Layers) {
            const GridBox slots = m_lattice.GetSlotsTouching(pixels, layer.Extent, 0);
            ForEachTile(layer.Pages, slots, m_lattice, [&](std::int64_t column, std::int64_t row, PaletteIndex index) {
                const std::int64_t left = m_lattice.GetAxisX(0).GetTexel(m_lattice.GetStepsAcross(column, row));
                const std::int64_t top = m_lattice.GetAxisY(0).GetTexel(row);
                const GridBox tile = (*m_composition.Sprites)[index].GetExtent().Pixels.Moved(left, top);
                bounds = Unite(bounds, tile.Intersection(pixels));
            });
        }
        return bounds;
    }

    PixelView CompositePixels(const GridBox& pixels) {
        m_pixels.Box = pixels;
        m_pixels.Texels.assign(pixels.GetWidth() * pixels.GetHeight(), 0);
        BlitLayers(m_composition, 0, pixels, m_pixels.GetView());
        return m_pixels.GetView();
    }

    /// Halves `pixels` in place until one more halving gives the size of `target`, and puts that there.
    static void HalveInto(PixelView pixels, PixelView target) {
        while (pixels.Width > target.Width) {
            const bool isLast = pixels.Width == 2 * target.Width;
            const PixelView half = isLast ? target : pixels.Crop({0, 0, pixels.Width / 2, pixels.Height / 2});
            for (int y = 0; y < half.Height; ++y)
                HalveRows(pixels.GetRow(2 * y), pixels.GetRow(2 * y + 1), half.GetRow(y), pixels.Width);
            pixels = half;
        }
    }

    const Composition& m_composition;
    const Lattice& m_lattice;
    PixelView m_target;
    std::int64_t m_stepWidth;  ///< In texels.
    std::int64_t m_stepHeight;
    GridBox m_steps;  ///< The boxes that the composition touches.
    std::vector<Signature> m_signatures;
    std::vector<FirstBox> m_firstBoxes;
    TileBitmap m_pixels;
    BoxFilter m_filter;
};

}  // namespace

void DownsampleAll(const Composition& composition, PixelView target) {
    Downsampler downsampler(composition, target);
    downsampler.SignOverlapping();
    downsampler.Paint([](const Signature& signature, PixelView /*texels*/) { return signature.Tiles > 0; });
}

// One tile alone is right as it is. So, nearly, are tiles on an opaque one of an even colour, which is most of most
// maps. That leaves the cells where tiles together are not opaque, or hide a part of one that has contrast.
void DownsampleStackedCells(const Composition& composition, PixelView target) {
    if (!composition.Sprites->GetLevel(composition.Level).AnyOpaqueHidesContrast && AreOpaque(target)) return;
    Downsampler downsampler(composition, target);
    downsampler.SignStacked();
    downsampler.Paint([](const Signature& signature, PixelView texels) {
        return signature.Tiles > 1 && (signature.OnContrast || !AreOpaque(texels));
    });
}

}  // namespace rostrum
