#include "render/tile/WholeBoxes.h"

#include <bit>

#include "raster/paint/Boxes.h"

namespace rostrum {
namespace {

void SetTexels(PlacedBox& box, const TextureLevel& level, int left, int top, bool mayOcclude) {
    box.Kind = BoxKind::Picture;
    box.Texels = level.View.GetRow(top) + left;
    box.Pitch = level.GetPitch();
    if (mayOcclude && level.Opaque) box.Mode = BlendMode::Copy;
}

[[gnu::always_inline]] inline void PlaceBlit(const TileJob& job, BinEntry entry, PlacedBox& box) {
    const BlitStyle& style = job.List.BlitStyles[entry.GetIndex()];
    const PixelBox whole = job.GetBlitBounds(entry);
    const PixelBox pixels = whole.Intersection(job.Pixels);
    box.Pixels = pixels.As<std::uint16_t>();
    box.Color = style.Tint;
    box.Mode = BlendMode::Over;
    SetTexels(box, job.Frame.Pictures[style.Picture].GetLevel({}), pixels.Left - whole.Left, pixels.Top - whole.Top,
              entry.MayOcclude());
}

[[gnu::always_inline]] inline void PlaceBox(const TileJob& job, BinEntry entry, PlacedBox& box) {
    if (entry.IsBlit()) return PlaceBlit(job, entry, box);
    const Command& command = job.GetCommand(entry);
    box.Pixels = command.PackedBounds;
    box.Color = command.Color;
    box.Kind = BoxKind::Color;
    box.Mode = command.Blend;
    if (command.HasPoints()) {
        const FixedPoint* const corners = &job.List.Points[command.Geometry];
        box.Kind = BoxKind::SmoothColor;
        box.Sides = {corners[0].X, corners[0].Y, corners[1].X, corners[1].Y};
    } else if (command.Shading != NoIndex) {
        const Shading& shading = job.List.Shadings[command.Shading];
        const bool isOneToOne = entry.IsBox();
        SetTexels(box, job.GetLevel(command), isOneToOne ? static_cast<int>(shading.U) : 0,
                  isOneToOne ? static_cast<int>(shading.V) : 0, command.MayOcclude);
    }
}

/// The commands of a batch are read together, so that their waits for memory overlap.
constexpr std::size_t BatchSize = 32;

/// Paints entries up to the first scaled box, and returns the rest.
template <class Target>
std::span<const BinEntry> PaintBatches(const TileJob& job, std::span<const BinEntry> entries, Target& target) {
    std::array<PlacedBox, BatchSize> boxes;
    for (std::size_t count = BatchSize; count == BatchSize; entries = entries.subspan(count)) {
        const std::size_t most = std::min(entries.size(), BatchSize);
        for (count = 0; count < most && !entries[count].IsScaledBox(); ++count)
            PlaceBox(job, entries[count], boxes[count]);
        PaintBoxes(target, job.Slice, std::span(boxes).first(count));
    }
    return entries;
}

/// Backdrops come first, so this looks only at the first few entries. It clears the bits of the blocks that those
/// replace, and returns how many entries are wholly hidden.
std::size_t HideBehindBackdrops(const TileJob& job, std::span<const BinEntry> entries, TileMask& bare) {
    constexpr std::size_t Few = 8;
    for (std::size_t count = std::min(entries.size(), Few); count > 0; --count) {
        const BinEntry entry = entries[count - 1];
        if (entry.IsBlit() || !entry.MayOcclude()) continue;
        PlacedBox box;
        PlaceBox(job, entry, box);
        if (!AlwaysReplaces(box.Mode)) continue;
        // The blocks that it fills are those that it still touches without its rim.
        const int rim = box.Kind == BoxKind::SmoothColor ? BlockSide : BlockSide - 1;
        const PixelBox core = box.Pixels.As<int>().Grown(-rim);
        const BlockBox filled = core.IsEmpty() ? BlockBox{} : GetBlocks(core, job.Pixels);
        for (int row = filled.Top; row < filled.Bottom; ++row) bare[row] &= ~GetColumns(filled);
        if (std::ranges::none_of(bare, std::identity())) return count - 1;
    }
    return 0;
}

/// Paints the background on `blocks`, as one box for each stretch of them that runs down some rows unchanged.
void PaintBackground(const TileJob& job, const TileMask& blocks, PixelView target) {
    for (int top = 0, bottom = 1; top < TileRows; top = bottom++) {
        while (bottom < TileRows && blocks[bottom] == blocks[top]) ++bottom;
        for (RowMask rest = blocks[top]; rest != 0;) {
            const int left = std::countr_zero(rest);
            const int right = left + std::countr_one(rest >> left);
            rest &= ~GetColumns(left, right);
            // A row of layers runs on past the mask, as it ends.
            const int width = right == TileColumns ? job.Pixels.GetWidth() : right * BlockSide;
            const PixelBox inTile{left * BlockSide, top * BlockSide, width, bottom * BlockSide};
            const PixelBox pixels = inTile.Moved(job.Pixels.Left, job.Pixels.Top).Intersection(job.Pixels);
            const PlacedBox box{pixels.As<std::uint16_t>(), job.List.Background, BoxKind::Color, BlendMode::Copy};
            PaintBoxes(target, job.Slice, {&box, 1});
        }
    }
}

/// Whether planning an entry may hide enough to repay that, when it lies on so many layers.
bool IsWorthPlanning(const TileJob& job, BinEntry entry, std::size_t layers) {
    if (!entry.MayOcclude()) return false;
    if (entry.IsBlit() || !job.IsTextured(job.GetCommand(entry))) return true;
    const TextureLevel& level = job.GetLevel(job.GetCommand(entry));
    if (level.Opaque || !level.AnyOpaque) return level.Opaque;
    // A sprite's opaque blocks have to be looked for, and many of its blocks are on its outline and hide nothing.
    constexpr int SpriteBlocks = 400;
    constexpr std::size_t CrowdLayers = 16;
    return entry.Box.GetWidth() * entry.Box.GetHeight() > SpriteBlocks || layers >= CrowdLayers;
}

}  // namespace

std::size_t CountShallowBoxes(const TileJob& job, std::span<const BinEntry> entries) {
    std::size_t blocks = 0;
    const auto isShallow = [&](BinEntry entry) {
        if (!entry.IsBox() && !entry.IsScaledBox() && !entry.IsBlit()) return false;
        const bool isDeep = blocks > (Bins::MostLayers - 1) * TileBlocks;
        if (isDeep && IsWorthPlanning(job, entry, blocks / TileBlocks)) return false;
        if (entry.IsBlit()) {
            const BlitStyle& style = job.List.BlitStyles[entry.GetIndex()];
            blocks += style.Width * style.Height / BlockPixels;
        } else {
            blocks += (entry.Box.GetWidth() - 1) * (entry.Box.GetHeight() - 1);  // about as many as it fills
        }
        return true;
    };
    std::size_t count = 0;
    while (count < entries.size() && isShallow(entries[count])) ++count;
    return count;
}

void PaintWholeBoxes(const TileJob& job, std::span<const BinEntry> entries, TilePixels& target) {
    ROSTRUM_ASSERT(std::ranges::all_of(entries, &BinEntry::IsBox));
    PaintBatches(job, entries, target);
}

bool CanPaintInFrame(PixelBox pixels) { return pixels.GetWidth() % RowVectorPixels == 0; }

void PaintInFrame(const TileJob& job, std::span<const BinEntry> entries, PixelView target) {
    TileMask bare = job.GetBlocksToPaint();
    entries = entries.subspan(HideBehindBackdrops(job, entries, bare));
    PaintBackground(job, bare, target);
    for (entries = PaintBatches(job, entries, target); !entries.empty();
         entries = PaintBatches(job, entries.subspan(1), target)) {
        PlacedBox box;
        PlaceBox(job, entries[0], box);
        PaintScaledBox(target, job.Slice, box, job.GetSampler(job.GetCommand(entries[0]), entries[0].Box));
    }
}

}  // namespace rostrum
