#include "raster/paint/Stamp.h"

#include <ranges>

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/paint/Stamp.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/paint/Blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// One lane is one row of blocks.
constexpr hn::CappedTag<RowMask, Stamp::RowsAtOnce> rowMasks;
constexpr int RowLanes = static_cast<int>(hn::MaxLanes(rowMasks));

/// Where a stamp's masks lie on a tile.
class StampMasks {
public:
    HWY_INLINE explicit StampMasks(const PlacedStamp& stamp)
        : Top(stamp.Y >> 2),
          m_picture(*stamp.Picture),
          m_firstRow(m_picture.GetFirstRow(stamp.X & 3, stamp.Y & 3)),
          m_left(-(stamp.X >> 2) & stamp.X >> 15),  // the sign, as a mask: 0 unless it starts left of the tile
          m_right((stamp.X >> 2) + m_left) {}

    /// A vector of rows, from row `i` of the stamp.
    [[nodiscard]] HWY_INLINE auto GetTouched(int i) const { return Place(&m_picture.Touched[m_firstRow + i]); }
    [[nodiscard]] HWY_INLINE auto GetOpaque(int i) const { return Place(&m_picture.Opaque[m_firstRow + i]); }

    int Top;  ///< The tile's row of blocks that its first lies on.

private:
    [[nodiscard]] HWY_INLINE hn::Vec<decltype(rowMasks)> Place(const RowMask* rows) const {
        return hn::ShiftLeftSame(hn::ShiftRightSame(hn::LoadU(rowMasks, rows), m_left), m_right);
    }

    const Stamp& m_picture;
    int m_firstRow;
    int m_left, m_right;  ///< Columns to move it by. One of them is 0.
};

/// Drops the stamps that show in no open block, with no branch on the outcome. Returns the others.
HWY_INLINE std::span<PlacedStamp> Sift(std::span<PlacedStamp> stamps, const RowMask* open) {
    std::size_t count = 0;
    for (const PlacedStamp stamp : stamps) {
        const StampMasks masks(stamp);
        auto shown = hn::Zero(rowMasks);
        for (int i = 0; i < stamp.Picture->RowCount; i += RowLanes)
            shown = shown | (masks.GetTouched(i) & hn::LoadU(rowMasks, open + masks.Top + i));
        stamps[count] = stamp;
        count += !hn::AllTrue(rowMasks, shown == hn::Zero(rowMasks));
    }
    return stamps.first(count);
}

template <bool Tinted>
HWY_INLINE void PaintBlocks(TilePixels& tile, const PlacedStamp& stamp, const BlockIndex* blocks) {
    const Pixel* const texels = stamp.Picture->Texels.data();
    const std::ptrdiff_t pitch = stamp.Picture->Pitch;
    const std::ptrdiff_t corner = (Stamp::Margin - stamp.Y) * pitch + Stamp::Margin - stamp.X;
    const Pixels tint = hn::Set(pixels, stamp.Tint);
    for (const BlockIndex block : std::span(blocks, stamp.BlockCount)) {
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

StampCounts ListStampsKernel(std::span<PlacedStamp> stamps, TileMask& open, RowMask* openRows, bool hides,
                             BlockIndex* list) {
    std::ranges::copy(open, openRows);
    BlockIndex* end = list;
    stamps = Sift(stamps, openRows);
    for (PlacedStamp& stamp : stamps) {
        const StampMasks masks(stamp);
        const auto hiding = hn::Set(rowMasks, hides && stamp.Tint >> 24 == 255 ? ~RowMask{0} : 0);
        alignas(64) RowMask shown[StampLister::Overhang];
        std::uint64_t rowsShown = 0;
        for (int i = 0; i < stamp.Picture->RowCount; i += RowLanes) {
            RowMask* const rows = openRows + masks.Top + i;
            const auto before = hn::LoadU(rowMasks, rows), blocks = masks.GetTouched(i) & before;
            hn::StoreU(hn::AndNot(masks.GetOpaque(i) & hiding, before), rowMasks, rows);
            hn::Store(blocks, rowMasks, shown + i);
            rowsShown |= GetBits(rowMasks, blocks != hn::Zero(rowMasks)) << i;
        }
        const BlockIndex* const start = end;
        for (; rowsShown != 0; rowsShown &= rowsShown - 1)
            end = AppendBlocks(shown[std::countr_zero(rowsShown)], masks.Top + std::countr_zero(rowsShown), end);
        stamp.BlockCount = static_cast<int>(end - start);
    }

    std::copy_n(openRows, TileRows, open.begin());
    return {static_cast<int>(stamps.size()), static_cast<int>(end - list)};
}

void PaintStampsKernel(TilePixels& tile, StampList list) {
    const BlockIndex* blocks = list.BlocksEnd;
    for (const PlacedStamp& stamp : std::views::reverse(list.Stamps)) {
        blocks -= stamp.BlockCount;
        if (stamp.Tint == NoTint)
            PaintBlocks<false>(tile, stamp, blocks);
        else
            PaintBlocks<true>(tile, stamp, blocks);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
namespace {

static_assert(Stamp::Margin == BlockSide - 1 && (Stamp::MaxSide + 2 * Stamp::Margin) / BlockSide < TileColumns);

/// Notes the blocks whose top row is row `top` of the stamp's texels, for each way that they can lie across it.
void NoteBlocks(Stamp& stamp, int top) {
    std::array<Pixel, Stamp::MaxSide + 2 * Stamp::Margin> any, all;
    const Pixel* texels = &stamp.Texels[top * stamp.Pitch];
    for (int x = 0, pitch = stamp.Pitch; x < pitch; ++x) {
        any[x] = texels[x] | texels[x + pitch] | texels[x + 2 * pitch] | texels[x + 3 * pitch];
        all[x] = texels[x] & texels[x + pitch] & texels[x + 2 * pitch] & texels[x + 3 * pitch];
    }
    for (int shift = 0; shift < BlockSide; ++shift) {
        const int row = stamp.GetFirstRow(shift, Stamp::Margin - top % BlockSide) + top / BlockSide;
        for (int x = Stamp::Margin - shift, column = 0; x + BlockSide <= stamp.Pitch; x += BlockSide, ++column) {
            stamp.Touched[row] |= RowMask{(any[x] | any[x + 1] | any[x + 2] | any[x + 3]) != 0} << column;
            stamp.Opaque[row] |= RowMask{(all[x] & all[x + 1] & all[x + 2] & all[x + 3]) >> 24 == 255} << column;
        }
    }
}

}  // namespace

void PrepareStamp(TextureData& texture) {
    const std::lock_guard lock(texture.Preparing);
    Stamp& stamp = texture.AsStamp;
    if (stamp.Ready) return;
    const PixelView source = texture.Levels[0].GetView();
    stamp.Pitch = source.Width + 2 * Stamp::Margin;
    stamp.Texels.assign(static_cast<std::size_t>(stamp.Pitch) * (source.Height + 2 * Stamp::Margin), 0);
    for (int y = 0; y < source.Height; ++y)
        std::copy_n(source.GetRow(y), source.Width, &stamp.Texels[(y + Stamp::Margin) * stamp.Pitch + Stamp::Margin]);
    stamp.RowCount = (source.Height + 2 * Stamp::Margin) / BlockSide;
    stamp.RowsEach = (stamp.RowCount + Stamp::RowsAtOnce - 1) / Stamp::RowsAtOnce * Stamp::RowsAtOnce;
    stamp.Touched.assign(static_cast<std::size_t>(BlockPixels) * stamp.RowsEach, 0);
    stamp.Opaque = stamp.Touched;
    for (int top = 0; top < source.Height + Stamp::Margin; ++top) NoteBlocks(stamp, top);
    stamp.Ready = true;
}

HWY_EXPORT(ListStampsKernel);
HWY_EXPORT(PaintStampsKernel);

StampCounts StampLister::List(std::span<PlacedStamp> stamps, TileMask& open, bool hides, BlockIndex* list) {
    return HWY_DYNAMIC_DISPATCH(ListStampsKernel)(stamps, open, m_padded + Overhang, hides, list);
}

void PaintStamps(TilePixels& tile, StampList list) { HWY_DYNAMIC_DISPATCH(PaintStampsKernel)(tile, list); }

}  // namespace rostrum
#endif
