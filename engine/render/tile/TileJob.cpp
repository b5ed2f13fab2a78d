#include "render/tile/TileJob.h"

#include <cmath>

namespace rostrum {

TileMask TileJob::GetBlocksInFrame() const {
    const BlockBox box = GetBlocks(Pixels, Pixels);
    TileMask blocks{};
    std::fill_n(blocks.begin(), box.Bottom, box.GetMask());
    return blocks;
}

std::array<WidePlane, 2> TileJob::GetCoordinates(const Command& command) const {
    const Shading& shading = List.Shadings[command.Shading];
    const PixelBox bounds = command.Bounds.Unpack();
    const double x = Pixels.Left - bounds.Left, y = Pixels.Top - bounds.Top;
    return {{{shading.U + x * shading.UPerX + y * shading.UPerY, shading.UPerX, shading.UPerY},
             {shading.V + x * shading.VPerX + y * shading.VPerY, shading.VPerX, shading.VPerY}}};
}

bool TileJob::IsOpaque(const Command& command) const {
    const Shading& shading = List.Shadings[command.Shading];
    return shading.Picture->Levels[shading.Level].Opaque;
}

Sampler TileJob::GetSampler(const Command& command, BlockBox box) const {
    const Shading& shading = List.Shadings[command.Shading];
    const auto [u, v] = GetCoordinates(command);
    return {shading.Picture->Levels[shading.Level], u, v, shading.Sampling, shading.Repeats, box};
}

TileGradient TileJob::GetGradient(const Command& command) const {
    const Shading& shading = List.Shadings[command.Shading];
    auto [u, v] = GetCoordinates(command);
    const bool radial = shading.Kind == ShadingKind::RadialGradient;
    if (shading.Repeats && !radial) u.Start -= std::floor(u.Start);
    TileGradient gradient{Narrow(u), Narrow(v), radial, shading.Repeats, command.Color, shading.EndColor};
    if (shading.Picture)
        gradient.Table = {shading.Picture->Levels[0].Texels.get(), static_cast<std::size_t>(shading.Picture->Width)};
    return gradient;
}

}  // namespace rostrum
