#include "render/tile/TileJob.h"

#include <cmath>

namespace rostrum {

TileMask TileJob::GetBlocksInFrame() const {
    const BlockBox box = GetBlocks(Pixels, Pixels);
    TileMask blocks{};
    std::fill_n(blocks.begin(), box.Bottom, GetColumns(box));
    return blocks;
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
    const auto [u, v] = GetCoordinates(command);
    return {GetLevel(command), u, v, shading.Sampling, shading.Repeats, box};
}

TileGradient TileJob::GetGradient(const Command& command) const {
    const Shading& shading = List.Shadings[command.Shading];
    auto [u, v] = GetCoordinates(command);
    const bool radial = shading.Kind == ShadingKind::RadialGradient;
    if (shading.Repeats && !radial) u.Start -= std::floor(u.Start);
    TileGradient gradient{Narrow(u), Narrow(v), radial, shading.Repeats, command.Color, shading.EndColor};
    if (shading.Picture != NoIndex) {
        const PixelView table = Frame.Pictures[shading.Picture].GetLevel({}).View;
        gradient.Table = {table.Pixels, static_cast<std::size_t>(table.Width)};
    }
    return gradient;
}

}  // namespace rostrum
