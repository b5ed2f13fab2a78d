#include "raster/paint/Boxes.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Boxes.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/coverage/Box-inl.h"
#include "raster/paint/Blend-inl.h"
#include "raster/paint/Blend.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

using Inside = hn::Mask<decltype(ints)>;

/// A box on whole pixels, each of which is either inside or not.
struct HardEdges {
    FixedBox Sides;

    [[nodiscard]] HWY_INLINE Inside GetAcross(int column) const {
        return IsBetween(GetPixelLefts(column), Sides.Left, Sides.Right);
    }
    [[nodiscard]] HWY_INLINE Inside GetDown(int row, int part) const {
        return IsBetween(GetPixelTops(row, part), Sides.Top, Sides.Bottom);
    }
    [[nodiscard]] static HWY_INLINE Inside Cover(Inside down) { return down; }
    [[nodiscard]] static HWY_INLINE Inside Cover(Inside down, Inside across) { return hn::And(down, across); }

    template <BlendMode Mode>
    [[nodiscard]] static HWY_INLINE Pixels Paint(Pixels source, Pixels old, Inside inside) {
        const auto shown = hn::RebindMask(pixels, inside);
        if constexpr (AlwaysReplaces(Mode)) return hn::IfThenElse(shown, source, old);
        return Blend<Mode>(hn::IfThenElseZero(shown, source), old);
    }

private:
    [[nodiscard]] static HWY_INLINE Inside IsBetween(Ints starts, int min, int max) {
        return hn::AndNot(starts < All(min), starts < All(max));
    }
};

struct SmoothEdges : SmoothBox {
    [[nodiscard]] static HWY_INLINE Shorts Cover(Ints down) { return Cover(down, All(SubpixelsPerPixel)); }
    [[nodiscard]] static HWY_INLINE Shorts Cover(Ints down, Ints across) {
        return ToWeight(SpreadAlpha(ToTopByte(down * across)));
    }

    template <BlendMode Mode>
    [[nodiscard]] static HWY_INLINE Pixels Paint(Pixels source, Pixels old, Shorts coverage) {
        return Blend<Mode>(source, old, coverage);
    }
};

struct OneColor {
    Pixels Color;

    HWY_INLINE void MoveTo(int /*row*/, int /*part*/) const {}
    [[nodiscard]] HWY_INLINE Pixels Get(int /*column*/) const { return Color; }
};

/// A picture, texel for pixel. A block that hangs over its left or right reads a few texels beside it, which a
/// TexelGrid allows. One that hangs over its top or bottom reads the nearest row again.
template <bool Tinted>
class OneToOne {
public:
    HWY_INLINE explicit OneToOne(const PlacedBox& box) : m_box(box), m_pixels(GetTouchedPixels(box.Sides)) {}

    HWY_INLINE void MoveTo(int row, int part) {
        for (int i = 0; i < Lines; ++i) {
            const int y = std::clamp(row * BlockSide + part * Lines + i - m_pixels.Top, 0, m_pixels.GetHeight() - 1);
            m_offsets[i] = std::ptrdiff_t{y} * m_box.Pitch - m_pixels.Left;
        }
    }
    [[nodiscard]] HWY_INLINE Pixels Get(int column) const {
        const Pixels texels = LoadPieces<BlockSide>(Column{m_box.Texels, m_offsets, column * BlockSide});
        return Tinted ? Tint(texels, hn::Set(pixels, m_box.Color)) : texels;
    }

private:
    static constexpr int Lines = LaneCount / BlockSide;

    struct Column {
        const Pixel* Texels;
        const std::ptrdiff_t* Offsets;
        std::ptrdiff_t X;

        [[nodiscard]] HWY_INLINE const Pixel* Get(int line) const { return Texels + (Offsets[line] + X); }
    };

    PlacedBox m_box;
    PixelBox m_pixels;
    std::ptrdiff_t m_offsets[Lines] = {};
};

template <BlendMode Mode, class Edges, class Source>
HWY_INLINE void PaintBox(TilePixels& tile, BlockBox blocks, Edges edges, Source source) {
    const int first = blocks.Left;
    const int last = blocks.Right - 1;
    const auto acrossFirst = edges.GetAcross(first);
    const auto acrossLast = edges.GetAcross(last);
    // The top row of blocks, then those between, then the bottom row.
    for (int top = blocks.Top, end = top + 1; top < blocks.Bottom;
         top = end, end = std::max(top + 1, blocks.Bottom - 1)) {
        for (int part = 0; part < Parts; ++part) {
            const auto down = edges.GetDown(top, part);
            const auto onFirst = Edges::Cover(down, acrossFirst);
            const auto between = Edges::Cover(down);
            const auto onLast = Edges::Cover(down, acrossLast);
            for (int row = top; row < end; ++row) {
                PixelBlock* const line = &tile[GetSlot(GetBlockIndex(0, row))];
                source.MoveTo(row, part);
                const auto paint = [&](int column, auto coverage) HWY_ATTR {
                    const Pixels old = LoadPart(line[column], part);
                    StorePart(Edges::template Paint<Mode>(source.Get(column), old, coverage), line[column], part);
                };
                paint(first, onFirst);
                for (int column = first + 1; column < last; ++column) paint(column, between);
                if (last > first) paint(last, onLast);
            }
        }
    }
}

template <class Edges, class Source>
HWY_INLINE void PaintBox(TilePixels& tile, const PlacedBox& box, Edges edges, Source source) {
    if (box.Replaces) return PaintBox<BlendMode::Copy>(tile, box.Blocks, edges, source);
    PaintBox<BlendMode::Over>(tile, box.Blocks, edges, source);
}

HWY_NOINLINE void PaintPicture(TilePixels& tile, const PlacedBox& box) {
    ROSTRUM_ASSERT(IsOnWholePixels(box.Sides));
    if (box.Color == NoTint) return PaintBox(tile, box, HardEdges{box.Sides}, OneToOne<false>(box));
    PaintBox(tile, box, HardEdges{box.Sides}, OneToOne<true>(box));
}

}  // namespace

void PaintBoxesKernel(TilePixels& tile, std::span<const PlacedBox> boxes) {
    for (const PlacedBox& box : boxes) {
        const OneColor color{hn::Set(pixels, box.Color)};
        if (box.Texels != nullptr) {
            PaintPicture(tile, box);
        } else if (IsOnWholePixels(box.Sides)) {
            PaintBox(tile, box, HardEdges{box.Sides}, color);
        } else {
            PaintBox(tile, box, SmoothEdges{{box.Sides}}, color);
        }
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(PaintBoxesKernel);

void PaintBoxes(TilePixels& tile, std::span<const PlacedBox> boxes) {
    HWY_DYNAMIC_DISPATCH(PaintBoxesKernel)(tile, boxes);
}

}  // namespace rostrum
#endif
