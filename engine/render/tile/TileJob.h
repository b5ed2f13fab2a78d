#pragma once

#include "raster/paint/Gradient.h"
#include "raster/paint/Sample.h"
#include "raster/paint/Stamp.h"
#include "render/bin/Bins.h"

namespace rostrum {

/// One tile of one frame. It puts a command's paint in the terms of this tile, which are the kernels'.
struct TileJob {
    const DrawList& List;
    const Bins& Binned;
    PixelBox Pixels;

    /// `entry` must not be a stamp.
    [[nodiscard]] const Command& GetCommand(const BinEntry& entry) const { return List.Commands[entry.GetIndex()]; }

    /// A tile on the right or the bottom of the frame may reach beyond it.
    [[nodiscard]] TileMask GetBlocksInFrame() const;

    /// The two coordinates of a command's shading.
    [[nodiscard]] std::array<WidePlane, 2> GetCoordinates(const Command& command) const;
    [[nodiscard]] TileGradient GetGradient(const Command& command) const;

    [[nodiscard]] bool IsTextured(const Command& command) const {
        return command.Shading != NoIndex && List.Shadings[command.Shading].Kind == ShadingKind::Texture;
    }
    /// These two are for a textured command.
    [[nodiscard]] bool IsOpaque(const Command& command) const;
    [[nodiscard]] Sampler GetSampler(const Command& command, BlockBox box) const;

    [[nodiscard]] PlacedStamp GetStamp(BinEntry entry) const {
        const StampStyle& style = List.StampStyles[entry.GetIndex()];
        return {style.Picture, style.Tint, entry.Corner.X, entry.Corner.Y};
    }

    // A tile's commands are scattered over the draw list, so they are asked for ahead of need, in this order. Each of
    // these reads what the one before it has loaded.
    [[gnu::always_inline]] void PrefetchCommand(const BinEntry& entry) const {
        if (!entry.IsStamp()) Prefetch(&GetCommand(entry));
    }
    [[gnu::always_inline]] void PrefetchData(const BinEntry& entry) const {
        if (entry.IsStamp()) return;
        const Command& command = GetCommand(entry);
        if (command.Shape == ShapeKind::Outline)
            Binned.PrefetchPlace(command);
        else if (command.HasPoints())
            Prefetch(&List.Points[command.Geometry], command.Detail > 4 ? 128 : 40);
        PrefetchShading(entry);
    }
    [[gnu::always_inline]] void PrefetchOutline(const BinEntry& entry) const {
        if (!entry.IsStamp() && GetCommand(entry).Shape == ShapeKind::Outline) Binned.PrefetchEdges(GetCommand(entry));
    }
    /// The part of PrefetchData that painting needs.
    [[gnu::always_inline]] void PrefetchShading(const BinEntry& entry) const {
        if (!entry.IsStamp() && GetCommand(entry).Shading != NoIndex)
            Prefetch(&List.Shadings[GetCommand(entry).Shading]);
    }
};

}  // namespace rostrum
