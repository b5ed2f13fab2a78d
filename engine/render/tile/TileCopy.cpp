#include "render/tile/TileCopy.h"

namespace rostrum {
namespace {

constexpr std::size_t MaxPictures = 6;

bool IsPlainCopy(const TileJob& job, const BinEntry& entry) {
    if (entry.IsBlit()) return false;
    const Command& command = job.GetCommand(entry);
    return command.Shape == ShapeKind::WholePixels && command.MayOcclude && command.Color == NoTint &&
           command.Clip == NoIndex && job.IsTextured(command) && job.List.Shadings[command.Shading].SecondColor == 0 &&
           job.GetLevel(command).Opaque && job.GetSampler(command, entry.Box).IsUpright();
}

}  // namespace

bool TryCopyTile(const TileJob& job, std::span<const BinEntry> entries, PixelView target) {
    // Pictures that do not overlap fill the tile when their areas add up to its own.
    std::array<PixelBox, MaxPictures> boxes;
    std::size_t count = 0;
    for (int unfilled = target.Width * target.Height; unfilled > 0; ++count) {
        if (count == std::min(MaxPictures, entries.size())) return false;
        const BinEntry& entry = entries[entries.size() - 1 - count];
        if (!IsPlainCopy(job, entry)) return false;
        const PixelBox box = job.GetCommand(entry).GetBounds().Intersection(job.Pixels);
        boxes[count] = box;
        for (const PixelBox other : std::span(boxes).first(count))
            if (!box.Intersection(other).IsEmpty()) return false;
        unfilled -= box.GetWidth() * box.GetHeight();
    }
    for (std::size_t i = 0; i < count; ++i) {
        const BinEntry& entry = entries[entries.size() - 1 - i];
        const Region region = ToRegion(boxes[i].Moved(-job.Pixels.Left, -job.Pixels.Top));
        CopyTexture(target, region, job.GetSampler(job.GetCommand(entry), entry.Box));
    }
    return true;
}

}  // namespace rostrum
