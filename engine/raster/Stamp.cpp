#include "raster/Stamp.h"

#include "raster/Targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/Stamp.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/Blend-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

struct StampRows {
    const Pixel* First;
    std::ptrdiff_t Pitch;

    [[nodiscard]] HWY_INLINE const Pixel* Get(int row) const { return First + row * Pitch; }
};

}  // namespace

int ListStampBlocksKernel(PlacedStamp stamp, BlockBox box, const TileMask& open, TileMask* hidden, BlockIndex* list) {
    const int firstColumn = stamp.X >> 2, firstRow = stamp.Y >> 2;
    const Stamp::Row* rows =
        &stamp.Picture.Rows[stamp.Picture.GetFirstRow(stamp.X & 3, stamp.Y & 3) + box.Top - firstRow];
    // A rotation moves the masks either way. What comes round the other side is outside the box.
    const RowMask inBox = box.GetMask();
    TileMask shown;
    std::uint64_t rowsShown = 0;
    for (int row = box.Top; row < box.Bottom; ++row, ++rows) {
        shown[row] = std::rotl(rows->Touched, firstColumn) & inBox & open[row];
        rowsShown |= std::uint64_t{shown[row] != 0} << row;
        if (hidden) (*hidden)[row] &= ~(std::rotl(rows->Opaque, firstColumn) & inBox);
    }
    BlockIndex* end = list;
    for (; rowsShown != 0; rowsShown &= rowsShown - 1) {
        const int row = std::countr_zero(rowsShown);
        end = AppendBlocks(shown[row], row, end);
    }
    return static_cast<int>(end - list);
}

void PaintStampKernel(TilePixels& tile, BlockList list, PlacedStamp stamp, Pixel tint) {
    const Pixel* texels = stamp.Picture.Texels.data();
    const std::ptrdiff_t pitch = stamp.Picture.Pitch;
    const std::ptrdiff_t corner = (Stamp::Margin - stamp.Y) * pitch + Stamp::Margin - stamp.X;
    for (int i = 0; i < list.Count; ++i) {
        const BlockIndex block = list.Blocks[i];
        const StampRows rows{texels + (corner + (GetRow(block) * pitch + GetColumn(block)) * BlockSide), pitch};
        PixelBlock& target = tile[GetSlot(block)];
        for (int part = 0; part < Parts; ++part) {
            Pixels source = LoadPieces<BlockSide>(rows, part * LaneCount / BlockSide);
            if (tint != NoTint) source = Tint(source, hn::Set(pixels, tint));
            StorePart(Blend<BlendMode::Over>(source, LoadPart(target, part)), target, part);
        }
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
        Stamp::Row row{};
        for (int x = Stamp::Margin - shift, column = 0; x + BlockSide <= stamp.Pitch; x += BlockSide, ++column) {
            row.Touched |= RowMask{(any[x] | any[x + 1] | any[x + 2] | any[x + 3]) != 0} << column;
            row.Opaque |= RowMask{(all[x] & all[x + 1] & all[x + 2] & all[x + 3]) >> 24 == 255} << column;
        }
        stamp.Rows[stamp.GetFirstRow(shift, Stamp::Margin - top % BlockSide) + top / BlockSide] = row;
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
    stamp.RowsEach = (source.Height + 2 * Stamp::Margin) / BlockSide;
    stamp.Rows.assign(static_cast<std::size_t>(BlockPixels) * stamp.RowsEach, {});
    for (int top = 0; top < source.Height + Stamp::Margin; ++top) NoteBlocks(stamp, top);
    stamp.Ready = true;
}

HWY_EXPORT(ListStampBlocksKernel);
HWY_EXPORT(PaintStampKernel);

int ListStampBlocks(PlacedStamp stamp, BlockBox box, const TileMask& open, TileMask* hidden, BlockIndex* list) {
    return HWY_DYNAMIC_DISPATCH(ListStampBlocksKernel)(stamp, box, open, hidden, list);
}

void PaintStamp(TilePixels& tile, BlockList list, PlacedStamp stamp, Pixel tint) {
    HWY_DYNAMIC_DISPATCH(PaintStampKernel)(tile, list, stamp, tint);
}

}  // namespace rostrum
#endif
