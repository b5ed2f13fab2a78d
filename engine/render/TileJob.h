#pragma once

#include "render/Bins.h"

namespace rostrum {

/// One tile of one frame.
struct TileJob {
    const DrawList& List;
    const Bins& Binned;
    PixelBox Pixels;

    /// The two coordinates of a command's shading, counted from this tile's corner.
    [[nodiscard]] std::array<WidePlane, 2> GetCoordinates(const Command& command) const {
        const Shading& shading = List.Shadings[command.Shading];
        const PixelBox bounds = command.Bounds.Unpack();
        const double x = Pixels.Left - bounds.Left, y = Pixels.Top - bounds.Top;
        return {{{shading.U + x * shading.UPerX + y * shading.UPerY, shading.UPerX, shading.UPerY},
                 {shading.V + x * shading.VPerX + y * shading.VPerY, shading.VPerX, shading.VPerY}}};
    }
};

}  // namespace rostrum
