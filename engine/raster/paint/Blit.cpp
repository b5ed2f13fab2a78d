#include "raster/paint/Blit.h"

#include <ranges>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Blit.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// One lane is one row of blocks.
constexpr hn::CappedTag<RowMask, BlitSource::RowsAtOnce> rowMasks;
constexpr int RowLanes = static_cast<int>(hn::MaxLanes(rowMasks));

/// Where a blit's masks lie on a tile.
class BlitMasks {
public:
    HWY_INLINE explicit BlitMasks(const PlacedBlit& blit)
        : Top(blit.Y >> 2),
          m_picture(*blit.Picture),
          m_firstRow(m_picture.GetFirstRow(blit.X & 3, blit.Y & 3)),
          m_left(-(blit.X >> 2) & blit.X >> 15),  // the sign, as a mask: 0 unless it starts left of the tile
          m_right((blit.X >> 2) + m_left) {}

    /// A vector of rows, from row `i` of the blit.
    [[nodiscard]] HWY_INLINE auto GetTouched(int i) const { return Place(&m_picture.Touched[m_firstRow + i]); }
    [[nodiscard]] HWY_INLINE auto GetOpaque(int i) const { return Place(&m_picture.Opaque[m_firstRow + i]); }

    int Top;  ///< The tile's row of blocks that its first lies on.

private:
    [[nodiscard]] HWY_INLINE hn::Vec<decltype(rowMasks)> Place(const RowMask* rows) const {
        return hn::ShiftLeftSame(hn::ShiftRightSame(hn::LoadU(rowMasks, rows), m_left), m_right);
    }

    const BlitSource& m_picture;
    int m_firstRow;
    int m_left, m_right;  ///< Columns to move it by. One of them is 0.
};

/// Drops the blits that show in no visible block, with no branch on the outcome. Returns the others.
HWY_INLINE std::span<PlacedBlit> DropHidden(std::span<PlacedBlit> blits, const RowMask* visible) {
    std::size_t count = 0;
    for (const PlacedBlit blit : blits) {
        const BlitMasks masks(blit);
        auto shown = hn::Zero(rowMasks);
        for (int i = 0; i < blit.Picture->RowCount; i += RowLanes)
            shown = shown | (masks.GetTouched(i) & hn::LoadU(rowMasks, visible + masks.Top + i));
        blits[count] = blit;
        count += !hn::AllTrue(rowMasks, shown == hn::Zero(rowMasks));
    }
    return blits.first(count);
}

/// Appends a tiny blit's blocks to a list, if it is one and lies wholly in the tile. Returns whether it did.
HWY_INLINE bool TryListTiny(PlacedBlit& blit, BlockIndex*& end) {
    const BlitSource& picture = *blit.Picture;
    const int column = blit.X >> 2;
    const int row = blit.Y >> 2;
    const int spare = column | row | (TileColumns - column - picture.ColumnCount) | (TileRows - row - picture.RowCount);
    if (picture.TinyLists.empty() || spare < 0) return false;
    const BlitSource::TinyList& list = picture.TinyLists[(blit.Y & 3) * BlockSide + (blit.X & 3)];
    constexpr hn::Full128<BlockIndex> indices;
    const auto* const blocks = reinterpret_cast<const BlockIndex*>(&list);
    for (int i = 0; i < 16; i += 8)
        hn::StoreU(hn::LoadU(indices, blocks + i) + hn::Set(indices, GetBlockIndex(column, row)), indices, end + i);
    blit.BlockCount = list.Count;
    end += list.Count;
    return true;
}

template <bool Tinted>
HWY_INLINE void PaintBlocks(TilePixels& tile, const PlacedBlit& blit, const BlockIndex* blocks) {
    const Pixel* const texels = blit.Picture->Texels.data();
    const std::ptrdiff_t pitch = blit.Picture->Pitch;
    const std::ptrdiff_t corner = (BlitSource::Margin - blit.Y) * pitch + BlitSource::Margin - blit.X;
    const Pixels tint = hn::Set(pixels, blit.Tint);
    for (const BlockIndex block : std::span(blocks, blit.BlockCount)) {
        const PitchedRows rows{texels + (corner + (GetRow(block) * pitch + GetColumn(block)) * BlockSide), pitch};
        PixelBlock& target = tile[GetSlot(block)];
        for (int part = 0; part < Parts; ++part) {
            const Pixels source = LoadPieces<BlockSide>(rows, part * LaneCount / BlockSide);
            StorePart(Blend<BlendMode::Over>(Tinted ? Tint(source, tint) : source, LoadPart(target, part)), target,
                      part);
        }
    }
}

}  // namespace

BlitCounts ListBlitsKernel(std::span<PlacedBlit> blits, TileMask& visible, RowMask* visibleRows, bool occludes,
                           BlockIndex* list) {
    std::ranges::copy(visible, visibleRows);
    BlockIndex* end = list;
    if (visible != AllBlocks) blits = DropHidden(blits, visibleRows);
    for (PlacedBlit& blit : blits) {
        if (TryListTiny(blit, end)) continue;
        const BlitMasks masks(blit);
        const auto occluding = hn::Set(rowMasks, occludes && blit.Tint >> 24 == 255 ? ~RowMask{0} : 0);
        alignas(64) RowMask shown[BlitLister::Overhang];
        std::uint64_t rowsShown = 0;
        for (int i = 0; i < blit.Picture->RowCount; i += RowLanes) {
            RowMask* const rows = visibleRows + masks.Top + i;
            const auto before = hn::LoadU(rowMasks, rows);
            const auto blocks = masks.GetTouched(i) & before;
            hn::StoreU(hn::AndNot(masks.GetOpaque(i) & occluding, before), rowMasks, rows);
            hn::Store(blocks, rowMasks, shown + i);
            rowsShown |= GetBits(rowMasks, blocks != hn::Zero(rowMasks)) << i;
        }
        const BlockIndex* const start = end;
        for (; rowsShown != 0; rowsShown &= rowsShown - 1) {
            const int row = std::countr_zero(rowsShown);
            end = AppendBlocks(shown[row], masks.Top + row, end);
        }
        blit.BlockCount = static_cast<int>(end - start);
    }

    std::copy_n(visibleRows, TileRows, visible.begin());
    return {static_cast<int>(blits.size()), static_cast<int>(end - list)};
}

void PaintBlitsKernel(TilePixels& tile, BlitList list) {
    const BlockIndex* blocks = list.BlocksEnd;
    for (const PlacedBlit& blit : std::views::reverse(list.Blits)) {
        blocks -= blit.BlockCount;
        if (blit.Tint == NoTint)
            PaintBlocks<false>(tile, blit, blocks);
        else
            PaintBlocks<true>(tile, blit, blocks);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
namespace {

static_assert((MaxBlitSide + 2 * BlitSource::Margin) / BlockSide < TileColumns);

/// Notes the blocks whose top row is row `top` of the blit's texels, for each way that they can lie across it.
void NoteBlocks(BlitSource& blit, int top) {
    std::array<Pixel, MaxBlitSide + 2 * BlitSource::Margin> any, all;
    const Pixel* texels = &blit.Texels[top * blit.Pitch];
    for (int x = 0, pitch = blit.Pitch; x < pitch; ++x) {
        any[x] = texels[x] | texels[x + pitch] | texels[x + 2 * pitch] | texels[x + 3 * pitch];
        all[x] = texels[x] & texels[x + pitch] & texels[x + 2 * pitch] & texels[x + 3 * pitch];
    }
    for (int shift = 0; shift < BlockSide; ++shift) {
        const int row = blit.GetFirstRow(shift, BlitSource::Margin - top % BlockSide) + top / BlockSide;
        for (int x = BlitSource::Margin - shift, column = 0; x + BlockSide <= blit.Pitch; x += BlockSide, ++column) {
            blit.Touched[row] |= RowMask{(any[x] | any[x + 1] | any[x + 2] | any[x + 3]) != 0} << column;
            blit.Opaque[row] |= RowMask{(all[x] & all[x + 1] & all[x + 2] & all[x + 3]) >> 24 == 255} << column;
        }
    }
}

/// Fills in the picture's tiny lists, or leaves them empty if it is not tiny.
void ListTinyBlocks(BlitSource& blit) {
    blit.TinyLists.clear();
    if (blit.RowCount * blit.ColumnCount > 30 || blit.HidesAnyBlock) return;
    blit.TinyLists.resize(BlockPixels);
    for (int way = 0; way < BlockPixels; ++way) {
        BlitSource::TinyList& list = blit.TinyLists[way];
        const RowMask* const rows = &blit.Touched[blit.GetFirstRow(way % BlockSide, way / BlockSide)];
        for (int row = 0; row < blit.RowCount; ++row) {
            for (RowMask rest = rows[row]; rest != 0; rest &= rest - 1) {
                if (list.Count == list.Blocks.size()) return blit.TinyLists.clear();
                list.Blocks[list.Count] = GetBlockIndex(std::countr_zero(rest), row);
                ++list.Count;
            }
        }
    }
}

}  // namespace

void BlitSource::Assign(PixelView picture) {
    ROSTRUM_ASSERT(std::max(picture.Width, picture.Height) <= MaxBlitSide);
    Pitch = picture.Width + 2 * Margin;
    Texels.assign(static_cast<std::size_t>(Pitch) * (picture.Height + 2 * Margin), 0);
    for (int y = 0; y < picture.Height; ++y)
        std::copy_n(picture.GetRow(y), picture.Width, &Texels[(y + Margin) * Pitch + Margin]);
    RowCount = (picture.Height + 2 * Margin) / BlockSide;
    ColumnCount = Pitch / BlockSide;
    PaddedRowCount = DivideUp(RowCount, RowsAtOnce) * RowsAtOnce;
    Touched.assign(static_cast<std::size_t>(BlockPixels) * PaddedRowCount, 0);
    Opaque = Touched;
    for (int top = 0; top < picture.Height + Margin; ++top) NoteBlocks(*this, top);
    HidesAnyBlock = std::ranges::any_of(Opaque, std::identity());
    ListTinyBlocks(*this);
}

HWY_EXPORT(ListBlitsKernel);
HWY_EXPORT(PaintBlitsKernel);

BlitCounts BlitLister::List(std::span<PlacedBlit> blits, TileMask& visible, bool occludes, BlockIndex* list) {
    return HWY_DYNAMIC_DISPATCH(ListBlitsKernel)(blits, visible, m_padded + Overhang, occludes, list);
}

void PaintBlits(TilePixels& tile, BlitList list) { HWY_DYNAMIC_DISPATCH(PaintBlitsKernel)(tile, list); }

}  // namespace rostrum
#endif
