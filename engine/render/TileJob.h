#pragma once

#include "raster/Gradient.h"
#include "raster/Sample.h"
#include "raster/Stamp.h"
#include "render/Bins.h"

namespace rostrum {

/// One tile of one frame. It puts a command's paint in the terms of this tile, which are the kernels'.
struct TileJob {
    const DrawList& List;
    const Bins& Binned;
    PixelBox Pixels;

    [[nodiscard]] const Command& GetCommand(const BinEntry& entry) const { return List.Commands[entry.GetIndex()]; }

    /// The two coordinates of a command's shading.
    [[nodiscard]] std::array<WidePlane, 2> GetCoordinates(const Command& command) const;
    [[nodiscard]] TileGradient GetGradient(const Command& command) const;

    [[nodiscard]] bool IsTextured(const Command& command) const {
        return command.Shading != NoIndex && List.Shadings[command.Shading].Kind == ShadingKind::Texture;
    }
    /// These two are for a textured command.
    [[nodiscard]] bool IsOpaque(const Command& command) const;
    [[nodiscard]] Sampler GetSampler(const Command& command, BlockBox box) const;

    [[nodiscard]] PlacedStamp GetStamp(const Command& command) const {
        // The corner is at most a stamp's width before the bounds, so its low byte is enough to find it.
        const PixelBox bounds = command.Bounds.Unpack();
        const int x = bounds.Left - ((bounds.Left - command.Detail) & 255),
                  y = bounds.Top - ((bounds.Top - (command.Detail >> 8)) & 255);
        return {List.Textures[command.Geometry].Picture->AsStamp, x - Pixels.Left, y - Pixels.Top};
    }
};

}  // namespace rostrum
