#include "render/tile/TileJob.h"

#include <cmath>

namespace rostrum {

TileMask TileJob::GetBlocksToPaint() const {
    const BlockBox box = GetBlocks(Slice, Pixels);
    TileMask blocks{};
    std::fill(blocks.begin() + box.Top, blocks.begin() + box.Bottom, GetColumns(box));
    return blocks;
}

// A group's two ends have one box, which holds all that is between them, so groups stay whole or go whole.
std::span<const BinEntry> TileJob::KeepInSlice(std::span<const BinEntry> entries, Buffer<BinEntry>& scratch) const {
    const BlockBox slice = GetBlocks(Slice, Pixels);
    scratch.Clear();
    BinEntry* const kept = scratch.Prepare(entries.size());
    std::size_t count = 0;
    for (const BinEntry entry : entries) {
        const BlockBox box = GetBlocksOf(entry);
        kept[count] = entry;
        count += box.Top < slice.Bottom && box.Bottom > slice.Top;
    }
    scratch.Commit(count);
    return scratch.GetAll();
}

std::array<WidePlane, 2> TileJob::GetCoordinates(const Command& command) const {
    const Shading& shading = List.Shadings[command.Shading];
    const PixelBox bounds = command.GetBounds();
    const double x = Pixels.Left - bounds.Left;
    const double y = Pixels.Top - bounds.Top;
    return {{{shading.U + x * shading.UPerX + y * shading.UPerY, shading.UPerX, shading.UPerY},
             {shading.V + x * shading.VPerX + y * shading.VPerY, shading.VPerX, shading.VPerY}}};
}

Sampler TileJob::GetSampler(const Command& command, BlockBox box) const {
    const Shading& shading = List.Shadings[command.Shading];
    const TextureData& picture = Frame.Pictures[shading.Data].GetPicture();
    const TexelRange across =
        FindTexelsInside(shading.Source.Left, shading.Source.Right, picture.Width, shading.Level.X);
    const TexelRange down =
        FindTexelsInside(shading.Source.Top, shading.Source.Bottom, picture.Height, shading.Level.Y);
    const auto [u, v] = GetCoordinates(command);
    return {GetLevel(command),
            {across.First, down.First, across.End, down.End},
            u,
            v,
            shading.Sampling,
            shading.Beyond,
            box};
}

TileGradient TileJob::GetGradient(const Command& command, std::array<GradientStop, 2>& twoColors) const {
    const Shading& shading = List.Shadings[command.Shading];
    const auto [u, v] = GetCoordinates(command);
    if (shading.Data == NoIndex) {
        twoColors = {{{0, 0, command.Color}, {1, 1, shading.SecondColor}}};
        return {shading.Shape, u, v, shading.Beyond, {}, twoColors};
    }
    const GradientDetails& details = List.Gradients[shading.Data];
    const std::span stops = List.GradientStops.GetAll().subspan(details.FirstStop, details.StopCount);
    return {shading.Shape, u, v, shading.Beyond, details.Circles, stops};
}

}  // namespace rostrum
