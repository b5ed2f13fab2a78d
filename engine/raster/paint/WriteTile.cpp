#include "raster/paint/WriteTile.h"

#include <new>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/WriteTile.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Rows-inl.h"
#include "raster/paint/Upright-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

constexpr int BrickWidth = BrickBlocks * BlockSide;

/// The four lines of pixels that a row of blocks is written to.
struct Lines {
    Pixel* First;
    std::ptrdiff_t Pitch;
    /// Bytes to the lines that are asked for ahead of need. A tile's are too short for the processor to see those
    /// coming.
    std::ptrdiff_t Ahead;
};

/// Paints bricks with `source.Get(x, line)`, a vector of pixels.
template <BlendMode Mode, class Source>
HWY_INLINE void PaintBricks(Lines lines, RowMask bricks, const Source& source) {
    for (RowMask rest = bricks & FirstBlocksOfBricks; rest != 0; rest &= rest - 1) {
        const int left = std::countr_zero(rest) * BlockSide;
        // All is read before any is written, so that the compiler can share what the lines have in common.
        Pixels colors[BlockSide][Parts];
        for (int line = 0; line < BlockSide; ++line)
            for (int part = 0; part < Parts; ++part) colors[line][part] = source.Get(left + part * LaneCount, line);
        for (int line = 0; line < BlockSide; ++line) {
            Pixel* const target = lines.First + line * lines.Pitch + left;
            PrefetchLine(target, lines.Ahead);
            for (int part = 0; part < Parts; ++part) {
                Pixel* const at = target + part * LaneCount;
                const Pixels old = AlwaysReplaces(Mode) ? hn::Zero(pixels) : hn::LoadU(pixels, at);
                hn::StoreU(Blend<Mode>(colors[line][part], old), pixels, at);
            }
        }
    }
}

struct FromBlocks {
    const PixelBlock* Blocks;

    [[nodiscard]] HWY_INLINE Pixels Get(int x, int line) const {
        const Pixel* const first = Blocks[static_cast<unsigned>(x) / BlockSide].Pixels + line * BlockSide;
        return LoadPieces<BlockSide>(PitchedRows{first, BlockPixels});
    }
};

struct FromColor {
    Pixel Color;

    [[nodiscard]] HWY_INLINE Pixels Get(int /*x*/, int /*line*/) const { return hn::Set(pixels, Color); }
};

/// A picture that is texel for pixel across.
struct FromTexels {
    const Pixel* Rows[BlockSide];  ///< The texels on pixel Left.
    int Left;
    std::ptrdiff_t Ahead;

    [[nodiscard]] HWY_INLINE Pixels Get(int x, int line) const {
        PrefetchLine(Rows[line] + (x - Left), Ahead);
        return hn::LoadU(pixels, Rows[line] + (x - Left));
    }
};

struct FromShader {
    const UprightShader& Shader;
    int Top;
    std::ptrdiff_t Ahead;

    [[nodiscard]] HWY_INLINE Pixels Get(int x, int line) const {
        PrefetchLine(Shader.GetTexel(x, Top + line), Ahead);
        return Shader.ShadeRow(x, Top + line);
    }
};

template <class Source>
struct Tinted {
    Source Plain;
    Pixel Shade;

    [[nodiscard]] HWY_INLINE Pixels Get(int x, int line) const {
        return Tint(Plain.Get(x, line), hn::Set(pixels, Shade));
    }
};

template <class Source>
HWY_INLINE void PaintPassWith(Lines lines, const RowPass& pass, int row, const Source& source) {
    PaintBricks<BlendMode::Copy>(lines, pass.Replaced[row], source);
    PaintBricks<BlendMode::Over>(lines, pass.Blended[row], source);
}

template <class Source>
HWY_INLINE void PaintTinted(Lines lines, const RowPass& pass, int row, const Source& source) {
    if (pass.Color == NoTint) return PaintPassWith(lines, pass, row, source);
    PaintPassWith(lines, pass, row, Tinted<Source>{source, pass.Color});
}

HWY_NOINLINE void PaintPicture(Lines lines, const RowPass& pass, int row, const UprightShader& shader) {
    const RowMask bricks = pass.Replaced[row] | pass.Blended[row];
    const int left = std::countr_zero(bricks) * BlockSide;
    const int last = static_cast<int>(std::bit_width(bricks)) * BlockSide - 1;
    const int top = row * BlockSide;
    const std::ptrdiff_t ahead = pass.Picture->Ahead;
    const bool isOneToOne =
        pass.Picture->U.Coordinate.PerX == 1 && shader.GetColumnAt(last) - shader.GetColumnAt(left) == last - left;
    if (!isOneToOne) return PaintTinted(lines, pass, row, FromShader{shader, top, ahead});
    FromTexels texels{{}, left, ahead};
    for (int line = 0; line < BlockSide; ++line) texels.Rows[line] = shader.GetTexel(left, top + line);
    PaintTinted(lines, pass, row, texels);
}

/// `source` holds lines that are a tile wide.
HWY_INLINE void CopyLines(const Pixel* source, PixelView target, std::ptrdiff_t ahead) {
    for (int y = 0; y < target.Height; ++y) {
        Pixel* const line = target.GetRow(y);
        for (int x = 0; x < target.Width; x += LaneCount) {
            PrefetchLine(line + x, ahead);
            StoreUpTo(hn::Load(pixels, source + y * TileWidth + x), line + x, target.Width - x);
        }
    }
}

}  // namespace

void WriteTileKernel(const TilePixels& tile, const TileMask& inBlocks, std::span<const RowPass> passes,
                     PixelView target) {
    ROSTRUM_ASSERT(target.Width <= TileWidth && target.Height <= TileHeight && passes.size() <= MaxRowPasses);
    // A union, since making an array of optionals would clear them all.
    union Shader {
        Shader() {}
        UprightShader Upright;
    } shaders[MaxRowPasses];
    for (std::size_t i = 0; i < passes.size(); ++i)
        if (passes[i].Picture) new (&shaders[i].Upright) UprightShader(*passes[i].Picture);

    const std::ptrdiff_t ahead = 2 * BlockSide * target.Stride;
    const RowMask inTarget = GetColumns(0, DivideUp(target.Width, BlockSide));
    for (int row = 0, top = 0; top < target.Height; ++row, top += BlockSide) {
        // Lines that are read back, or that the frame cuts short, are put together on the side.
        const PixelView rows = target.Crop({0, top, target.Width, std::min(BlockSide, target.Height - top)});
        const bool isDirect =
            rows.Height == BlockSide && rows.Width % BrickWidth == 0 &&
            std::ranges::none_of(passes, [row](const RowPass& pass) { return pass.Blended[row] != 0; });
        alignas(64) Pixel scratch[BlockSide * TileWidth];
        const Lines lines = isDirect ? Lines{rows.Pixels, rows.Stride / std::ptrdiff_t{sizeof(Pixel)}, ahead}
                                     : Lines{scratch, TileWidth, 0};

        PaintBricks<BlendMode::Copy>(lines, inBlocks[row] & inTarget,
                                     FromBlocks{&tile[GetSlot(GetBlockIndex(0, row))]});
        for (std::ptrdiff_t i = std::ssize(passes) - 1; i >= 0; --i) {
            const RowPass& pass = passes[i];
            if ((pass.Replaced[row] | pass.Blended[row]) == 0) continue;
            if (pass.Picture) {
                PaintPicture(lines, pass, row, shaders[i].Upright);
            } else {
                PaintPassWith(lines, pass, row, FromColor{pass.Color});
            }
        }
        if (!isDirect) CopyLines(scratch, rows, ahead);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(WriteTileKernel);

void WriteTile(const TilePixels& tile, const TileMask& inBlocks, std::span<const RowPass> passes, PixelView target) {
    HWY_DYNAMIC_DISPATCH(WriteTileKernel)(tile, inBlocks, passes, target);
}

}  // namespace rostrum
#endif
