#include "raster/paint/Boxes.h"

#include "primitives/Shapes.h"
#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Boxes.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/coverage/Box-inl.h"
#include "raster/paint/Sample-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// How many bytes on to ask for memory ahead of need, in a picture of this stride. A tile's rows are too short for the
/// processor to see the next one coming, so it is some rows down. A longer row needs no help.
HWY_INLINE std::ptrdiff_t GetAhead(PixelBox area, std::ptrdiff_t stride) {
    return area.GetWidth() <= TileWidth ? 8 * stride : 0;
}

/// Even asking for a line that is there already takes the place of a load.
HWY_INLINE void PrefetchAhead(const Pixel* pixel, std::ptrdiff_t ahead) {
    if (ahead != 0) PrefetchLine(pixel, ahead);
}

// Where pixels are kept. A *cell* is the pixels of one vector.

struct InBlocks {
    static constexpr int CellWidth = BlockSide;
    static constexpr int Spacing = BlockSide;  ///< How far apart cells are in memory, for each pixel between them.
    static constexpr bool HasFixedCells = true;

    TilePixels& Target;

    [[nodiscard]] HWY_INLINE Pixel* GetLine(int y) const {
        auto* const blocks = reinterpret_cast<Pixel*>(&Target[GetSlot(GetBlockIndex(0, y >> 2))]);
        return blocks + (y & 3) * BlockSide;
    }
    HWY_INLINE void PrefetchBelow(const Pixel* /*cell*/) const {}
};

struct InRows {
    static constexpr int CellWidth = LaneCount;
    static constexpr int Spacing = 1;
    static constexpr bool HasFixedCells = false;

    PixelView Target;
    std::ptrdiff_t Ahead;  ///< In bytes.

    [[nodiscard]] HWY_INLINE Pixel* GetLine(int y) const { return Target.GetRow(y); }
    HWY_INLINE void PrefetchBelow(const Pixel* cell) const { PrefetchAhead(cell, Ahead); }
};

// How much of each pixel a box covers: all, a mask or a weight. `down` and `across` are its share of either side.

struct Whole {};
using Inside = hn::Mask<decltype(ints)>;

struct HardEdges {
    PixelBox Box;

    [[nodiscard]] HWY_INLINE Inside GetAcross(Ints x) const {
        return hn::AndNot(x < All(Box.Left), x < All(Box.Right));
    }
    [[nodiscard]] HWY_INLINE Inside GetDown(Ints y) const { return hn::AndNot(y < All(Box.Top), y < All(Box.Bottom)); }
};

HWY_INLINE Whole Cover(Whole /*down*/, Whole /*across*/) { return {}; }
HWY_INLINE Inside Cover(Inside down, Inside across) { return hn::And(down, across); }
HWY_INLINE Inside Cover(Inside down, Whole /*across*/) { return down; }
HWY_INLINE Shorts Cover(Ints down, Ints across) { return ToWeight(SpreadAlpha(SmoothBox::ToTopByte(down * across))); }
HWY_INLINE Shorts Cover(Ints down, Whole /*across*/) {
    return ToWeight(SpreadAlpha(SmoothBox::ToTopByte(hn::ShiftLeft<SubpixelBits>(down))));
}
template <class Share>
HWY_INLINE auto Cover(Whole down, Share across) {
    return Cover(across, down);
}

HWY_INLINE bool IsAll(Inside share) { return hn::AllTrue(ints, share); }
HWY_INLINE bool IsAll(Ints share) { return hn::AllTrue(ints, share == All(SubpixelsPerPixel)); }

/// IfThenElseZero would become a masked load, which some processors do not fetch ahead for.
HWY_INLINE Pixels Fade(Pixels p, Inside coverage) { return p & hn::BitCast(pixels, hn::VecFromMask(ints, coverage)); }
HWY_INLINE Pixels Fade(Pixels p, Shorts coverage) { return Scale(p, coverage); }

// How a vector of a box goes onto the pixels at `target`.

struct Copying {
    static constexpr bool ReadsTarget = false;

    static HWY_INLINE void Paint(Pixels source, Whole /*coverage*/, Pixel* target) {
        hn::StoreU(source, pixels, target);
    }
    static HWY_INLINE void Paint(Pixels source, Inside coverage, Pixel* target) {
        const auto shown = hn::RebindMask(pixels, coverage);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
        hn::BlendedStore(source, shown, pixels, target);  // elsewhere this is slow
#else
        hn::StoreU(hn::IfThenElse(shown, source, hn::LoadU(pixels, target)), pixels, target);
#endif
    }
    static HWY_INLINE void Paint(Pixels source, Shorts coverage, Pixel* target) {
        hn::StoreU(Blend<BlendMode::Copy>(source, hn::LoadU(pixels, target), coverage), pixels, target);
    }
};

/// Over is s + d (1 - sa). Add is the same with sa taken as 0, so one loop serves both.
class Blending {
public:
    static constexpr bool ReadsTarget = true;

    HWY_INLINE explicit Blending(BlendMode mode)
        : m_alphaOrder(SpreadAlpha(hn::BitCast(pixels, hn::Iota(bytes, 0) & hn::Set(bytes, 15))) |
                       hn::Set(bytes, OpaqueReplaces(mode) ? 0 : 0x80)) {}

    HWY_INLINE void Paint(Pixels source, Whole /*coverage*/, Pixel* target) const {
        const Bytes alphas = hn::TableLookupBytesOr0(hn::BitCast(bytes, source), m_alphaOrder);
        hn::StoreU(Sum(source, Scale(hn::LoadU(pixels, target), OneMinus(ToWeight(alphas)))), pixels, target);
    }
    template <class Share>
    HWY_INLINE void Paint(Pixels source, Share coverage, Pixel* target) const {
        Paint(Fade(source, coverage), Whole(), target);
    }

private:
    Bytes m_alphaOrder;  ///< For each byte, where its pixel's alpha is. With the top bit set, it reads as 0.
};

// What a box is painted with. MoveTo(y) readies a line of cells, and Get(x) gives the vector that starts at that pixel.

struct OneColor {
    static constexpr bool IsOneToOne = false;

    Pixels Color;

    HWY_INLINE void MoveTo(int /*y*/) const {}
    HWY_INLINE void PrefetchBelow(int /*x*/) const {}
    [[nodiscard]] HWY_INLINE Pixels Get(int /*x*/) const { return Color; }
};

/// A picture, texel for pixel. A cell that hangs over its left or right reads a few texels beside it, which a TexelGrid
/// allows. One that hangs over its top or bottom reads the nearest row again.
template <int CellWidth>
struct OneToOne {
    static constexpr bool IsOneToOne = true;
    static constexpr int Lines = LaneCount / CellWidth;

    const Pixel* Texels;
    std::ptrdiff_t Pitch;
    PixelBox Box;
    std::ptrdiff_t Ahead;  ///< In bytes.
    std::ptrdiff_t Offsets[Lines] = {};

    HWY_INLINE void MoveTo(int y) {
        for (int line = 0; line < Lines; ++line)
            Offsets[line] =
                ((Lines == 1 ? y : std::clamp(y + line, Box.Top, Box.Bottom - 1)) - Box.Top) * Pitch - Box.Left;
    }
    HWY_INLINE void PrefetchBelow(int x) const { PrefetchAhead(Texels + (Offsets[0] + x), Ahead); }
    [[nodiscard]] HWY_INLINE Pixels Get(int x) const {
        struct Cell {
            const OneToOne& Picture;
            int X;

            [[nodiscard]] HWY_INLINE const Pixel* Get(int line) const {
                return Picture.Texels + (Picture.Offsets[line] + X);
            }
        };
        if constexpr (Lines > 1) return LoadPieces<BlockSide>(Cell{*this, x});
        return hn::LoadU(pixels, Texels + (Offsets[0] + x));
    }
};

/// A picture that is neither turned nor narrowed. A vector of a row then reads among as many neighbouring texels: one
/// load and a shuffle, both known from the column alone. Where a pattern starts again, a second load has its far end.
class Scaled {
public:
    HWY_INLINE Scaled(const Sampler& sampler, PixelBox pixels) : m_texels(GetFirstTexel(sampler)) {
        for (int x = pixels.Left / LaneCount * LaneCount; x < pixels.Right; x += LaneCount) {
            const Ints columns = FindColumns(sampler, x);
            const Ints first = hn::MinOfLanes(ints, columns);
            const Ints second = hn::Max(hn::MaxOfLanes(ints, columns) - All(LaneCount - 1), first);
            m_loads[x / LaneCount] = {hn::GetLane(first), hn::GetLane(second)};
            const auto isInFirst = columns - first < All(LaneCount);
            hn::Store(hn::IfThenElse(isInFirst, columns - first, columns - second + All(LaneCount)), ints, m_lanes + x);
        }
        for (int y = pixels.Top; y < pixels.Bottom; y += LaneCount)
            hn::StoreU(FindRows(sampler, y) * All(sampler.Level.GetPitch()), ints, m_rowOffsets + y);
    }

    struct Reader {
        static constexpr bool IsOneToOne = false;

        const Scaled& Picture;
        std::ptrdiff_t Ahead;
        const Pixel* Row = nullptr;

        HWY_INLINE void MoveTo(int y) { Row = Picture.m_texels + Picture.m_rowOffsets[y]; }
        HWY_INLINE void PrefetchBelow(int x) const { PrefetchLine(Row + Picture.GetLoads(x).First, Ahead); }
        [[nodiscard]] HWY_INLINE Pixels Get(int x) const {
            const auto [first, second] = Picture.GetLoads(x);
            const Ints lanes = hn::Load(ints, Picture.m_lanes + x);
            const auto order = hn::IndicesFromVec(pixels, lanes & All(LaneCount - 1));
            const Pixels fromFirst = hn::TableLookupLanes(hn::LoadU(pixels, Row + first), order);
            if (second == first) [[likely]]
                return fromFirst;
            const Pixels fromSecond = hn::TableLookupLanes(hn::LoadU(pixels, Row + second), order);
            return hn::IfThenElse(hn::RebindMask(pixels, lanes < All(LaneCount)), fromFirst, fromSecond);
        }
    };

private:
    /// The columns that a vector's loads start at. They are the same if one is enough.
    struct Loads {
        std::int32_t First, Second;
    };

    [[nodiscard]] HWY_INLINE Loads GetLoads(int x) const { return m_loads[static_cast<unsigned>(x) / LaneCount]; }

    alignas(64) std::int32_t m_lanes[TileWidth];  ///< For each pixel, its lane in the two loads laid end to end.
    const Pixel* m_texels;
    Loads m_loads[TileWidth / LaneCount];
    std::int32_t m_rowOffsets[TileHeight + LaneCount];
};

template <class Source>
struct Tinted {
    static constexpr bool IsOneToOne = Source::IsOneToOne;

    Source Plain;
    Pixels Shade;

    HWY_INLINE void MoveTo(int y) { Plain.MoveTo(y); }
    HWY_INLINE void PrefetchBelow(int x) const { Plain.PrefetchBelow(x); }
    [[nodiscard]] HWY_INLINE Pixels Get(int x) const { return Tint(Plain.Get(x), Shade); }
};

/// Where the first cell of each line of a box starts. Cells lie on a grid, so that no store is split between two cache
/// lines. But that splits a picture's loads instead, so a narrow one starts at its own left if that saves a cell.
template <class Layout, class Source>
HWY_INLINE int FindFirstCell(PixelBox box) {
    constexpr int Width = Layout::CellWidth;
    const int onGrid = box.Left & -Width;
    if constexpr (Layout::HasFixedCells || !Source::IsOneToOne) return onGrid;
    const int span = (box.GetWidth() + Width - 1) & -Width;
    return span <= 3 * Width && onGrid + span < box.Right ? box.Left : onGrid;
}

/// `box` is the pixels to paint, and like `edges` counts from the tile's corner.
template <class Layout, class Edges, class Source, class Brush>
HWY_INLINE void PaintBoxWith(Layout layout, PixelBox box, Edges edges, Source source, Brush brush) {
    constexpr int Width = Layout::CellWidth;
    constexpr int Lines = LaneCount / Width;
    const int first = FindFirstCell<Layout, Source>(box);
    const int last = first + ((box.Right - 1 - first) & -Width);
    const auto acrossFirst = edges.GetAcross(GetLaneColumns<Width>() + All(first));
    const auto acrossLast = edges.GetAcross(GetLaneColumns<Width>() + All(last));

    const auto paintLines = [&](int top, int bottom, auto down) HWY_ATTR {
        const auto onFirst = Cover(down, acrossFirst);
        const auto onLast = Cover(down, acrossLast);
        const auto forEachLine = [&](const auto& paintLine) HWY_ATTR {
            for (int y = top; y < bottom; y += Lines) {
                source.MoveTo(y);
                paintLine(layout.GetLine(y));
            }
        };
        const auto paint = [&](Pixel* line, int x, auto coverage) HWY_ATTR {
            brush.Paint(source.Get(x), coverage, line + std::ptrdiff_t{x} * Layout::Spacing);
        };
        // Small boxes come by the thousand, so they get loops with no test inside.
        if (last == first) return forEachLine([&](Pixel* line) HWY_ATTR { paint(line, first, onFirst); });
        if (last == first + Width) {
            return forEachLine([&](Pixel* line) HWY_ATTR {
                paint(line, first, onFirst);
                paint(line, last, onLast);
            });
        }
        const auto between = Cover(down, Whole());
        forEachLine([&](Pixel* line) HWY_ATTR {
            const auto prefetchAndPaint = [&](int x, auto coverage) HWY_ATTR {
                if constexpr (!Brush::ReadsTarget) layout.PrefetchBelow(line + x);
                source.PrefetchBelow(x);
                paint(line, x, coverage);
            };
            prefetchAndPaint(first, onFirst);
            int x = first + Width;
            do {
                prefetchAndPaint(x, between);
                x += Width;
            } while (x < last);
            prefetchAndPaint(last, onLast);
        });
    };
    if constexpr (Lines == 1 && std::is_same_v<Edges, HardEdges>) {
        paintLines(box.Top, box.Bottom, Whole());
    } else {
        const int top = box.Top & -Lines;
        const int bottom = (box.Bottom - 1) & -Lines;
        for (int rim = top;; rim = bottom) {
            paintLines(rim, rim + 1, edges.GetDown(GetLaneLines<Width>() + All(rim)));
            if (rim == bottom) break;
        }
        if (bottom > top + Lines) paintLines(top + Lines, bottom, Whole());
    }
}

/// These modes are mostly used for large layers. Loops for each kind of edge would only make the program larger.
template <class Layout, class Edges, class Source>
HWY_NOINLINE HWY_FLATTEN void MultiplyOrScreen(Layout layout, PixelBox box, BlendMode mode, Edges edges,
                                               Source source) {
    constexpr int Width = Layout::CellWidth;
    constexpr int Lines = LaneCount / Width;
    const bool multiplies = mode == BlendMode::Multiply;
    for (int y = box.Top & -Lines; y < box.Bottom; y += Lines) {
        source.MoveTo(y);
        Pixel* const line = layout.GetLine(y);
        const auto paint = [&](int x, Pixels s) HWY_ATTR {
            Pixel* const cell = line + std::ptrdiff_t{x} * Layout::Spacing;
            const Pixels d = hn::LoadU(pixels, cell);
            hn::StoreU(multiplies ? Blend<BlendMode::Multiply>(s, d) : Blend<BlendMode::Screen>(s, d), pixels, cell);
        };
        const auto down = edges.GetDown(GetLaneLines<Width>() + All(y));
        const bool isInner = IsAll(down);
        for (int x = box.Left & -Width; x < box.Right;) {
            paint(x, Fade(source.Get(x), Cover(down, edges.GetAcross(GetLaneColumns<Width>() + All(x)))));
            for (x += Width; isInner && x + Width < box.Right; x += Width) {
                source.PrefetchBelow(x);
                paint(x, source.Get(x));
            }
        }
    }
}

template <class Layout, class Edges, class Source>
HWY_INLINE void CopyOrBlend(Layout layout, PixelBox box, BlendMode mode, Edges edges, Source source) {
    ROSTRUM_ASSERT(AddsSource(mode));
    if (AlwaysReplaces(mode)) return PaintBoxWith(layout, box, edges, source, Copying());
    PaintBoxWith(layout, box, edges, source, Blending(mode));
}

template <class Layout, class Edges, class Source>
HWY_INLINE void PaintBox(Layout layout, PixelBox box, BlendMode mode, Edges edges, Source source) {
    ROSTRUM_ASSERT(IsCommon(mode));
    if (AddsSource(mode)) [[likely]]
        return CopyOrBlend(layout, box, mode, edges, source);
    MultiplyOrScreen(layout, box, mode, edges, source);
}

template <class Layout, class Source>
HWY_INLINE void PaintTexels(Layout layout, PixelBox inTile, const PlacedBox& box, Source source) {
    const HardEdges edges{inTile};
    if (box.Color == NoTint && AddsSource(box.Mode)) return CopyOrBlend(layout, inTile, box.Mode, edges, source);
    PaintBox(layout, inTile, box.Mode, edges, Tinted<Source>{source, hn::Set(pixels, box.Color)});
}

/// The top of the tile that `area` is part of.
HWY_INLINE int GetTileTop(PixelBox area) { return area.Top & -TileHeight; }

HWY_INLINE PixelBox GetPixelsInTile(const PlacedBox& box, PixelBox area) {
    return box.Pixels.As<int>().Intersection(area).Moved(-area.Left, -GetTileTop(area));
}

template <class Layout>
HWY_INLINE void PaintEach(Layout layout, PixelBox area, std::span<const PlacedBox> boxes) {
    for (const PlacedBox& box : boxes) {
        const PixelBox inTile = GetPixelsInTile(box, area);
        if (inTile.Top >= inTile.Bottom) continue;
        const OneColor color{hn::Set(pixels, box.Color)};
        if (box.Kind == BoxKind::Color) {
            PaintBox(layout, inTile, box.Mode, HardEdges{inTile}, color);
        } else if (box.Kind == BoxKind::SmoothColor) {
            const FixedBox sides =
                box.Sides.Moved(-area.Left * SubpixelsPerPixel, -GetTileTop(area) * SubpixelsPerPixel);
            PaintBox(layout, inTile, box.Mode, SmoothBox{sides}, color);
        } else {
            const PixelBox whole = box.Pixels.As<int>().Moved(-area.Left, -GetTileTop(area));
            const bool staysInCache = box.Pitch <= MaxBlitSide + TexelGrid::SpareColumns;
            const std::ptrdiff_t ahead = staysInCache ? 0 : GetAhead(area, box.Pitch * std::ptrdiff_t{sizeof(Pixel)});
            PaintTexels(layout, inTile, box, OneToOne<Layout::CellWidth>{box.Texels, box.Pitch, whole, ahead});
        }
    }
}

}  // namespace

HWY_FLATTEN void PaintBoxesInBlocks(TilePixels& target, PixelBox area, std::span<const PlacedBox> boxes) {
    PaintEach(InBlocks{target}, area, boxes);
}

HWY_FLATTEN void PaintBoxesInRows(PixelView target, PixelBox area, std::span<const PlacedBox> boxes) {
    ROSTRUM_ASSERT(area.GetWidth() % RowVectorPixels == 0);
    // A long row goes through all the boxes while it is still in the nearest cache.
    const int step = area.GetWidth() > TileWidth ? 1 : area.GetHeight();
    for (int top = area.Top; top < area.Bottom; top += step)
        PaintEach(InRows{target, GetAhead(area, target.Stride)}, {area.Left, top, area.Right, top + step}, boxes);
}

HWY_FLATTEN void PaintScaledBoxKernel(PixelView target, PixelBox area, const PlacedBox& box, const Sampler& sampler) {
    ROSTRUM_ASSERT(area.GetWidth() % RowVectorPixels == 0 && sampler.IsUpright(1));
    const PixelBox inTile = GetPixelsInTile(box, area);
    const Scaled picture(sampler, inTile);
    PaintTexels(InRows{target, GetAhead(area, target.Stride)}, inTile, box, Scaled::Reader{picture, sampler.Ahead});
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(PaintBoxesInBlocks);
HWY_EXPORT(PaintBoxesInRows);
HWY_EXPORT(PaintScaledBoxKernel);

void PaintBoxes(TilePixels& target, PixelBox area, std::span<const PlacedBox> boxes) {
    HWY_DYNAMIC_DISPATCH(PaintBoxesInBlocks)(target, area, boxes);
}

void PaintBoxes(PixelView target, PixelBox area, std::span<const PlacedBox> boxes) {
    HWY_DYNAMIC_DISPATCH(PaintBoxesInRows)(target, area, boxes);
}

void PaintScaledBox(PixelView target, PixelBox area, const PlacedBox& box, const Sampler& sampler) {
    HWY_DYNAMIC_DISPATCH(PaintScaledBoxKernel)(target, area, box, sampler);
}

}  // namespace rostrum
#endif
