#pragma once

#include "raster/paint/Gradient.h"
#include "raster/paint/Sample.h"
#include "render/PreparedFrame.h"

namespace rostrum {

/// One tile of one frame. It puts a command's paint in the terms of this tile, which are the kernels'.
struct TileJob {
    const DrawList& List;
    const PreparedFrame& Frame;
    PixelBox Pixels;  ///< The tile's part of the frame.
    PixelBox Slice;   ///< The rows of that to paint.

    [[nodiscard]] const Command& GetCommand(const BinEntry& entry) const {
        ROSTRUM_ASSERT(!entry.IsBlit());
        return List.Commands[entry.GetIndex()];
    }
    [[nodiscard]] PlacedBlit GetBlit(BinEntry entry) const {
        ROSTRUM_ASSERT(entry.IsBlit());
        const BlitStyle& style = List.BlitStyles[entry.GetIndex()];
        return {&Frame.Pictures[style.Picture].GetBlitSource(), style.Tint, entry.Corner.X, entry.Corner.Y};
    }

    /// The box between two points of the draw list, from the tile's corner.
    [[nodiscard]] FixedBox GetBoxBetween(const FixedPoint* corners) const {
        const FixedBox box{corners[0].X, corners[0].Y, corners[1].X, corners[1].Y};
        return box.Moved(-Pixels.Left * SubpixelsPerPixel, -Pixels.Top * SubpixelsPerPixel);
    }
    /// The sides of a command that is an upright box, from the tile's corner.
    [[nodiscard]] FixedBox GetSides(const Command& command) const {
        if (command.HasPoints()) return GetBoxBetween(&List.Points[command.Geometry]);
        return ToSubpixels(command.GetBounds().Moved(-Pixels.Left, -Pixels.Top));
    }

    /// The pixels of the frame that a blit lies on, which may reach outside it.
    [[nodiscard]] PixelBox GetBlitBounds(BinEntry entry) const {
        ROSTRUM_ASSERT(entry.IsBlit());
        return List.GetBounds({Pixels.Left + entry.Corner.X, Pixels.Top + entry.Corner.Y, entry.GetIndex()});
    }

    /// The blocks of the tile that an entry reaches.
    [[nodiscard]] BlockBox GetBlocksOf(BinEntry entry) const {
        return entry.IsBlit() ? GetBlocks(GetBlitBounds(entry), Pixels) : entry.Box;
    }

    /// The blocks of the slice. A tile on the right or the bottom has more, beyond the frame.
    [[nodiscard]] TileMask GetBlocksToPaint() const;
    /// Those of `entries` that reach the slice. They are put in `scratch`, which may be where they are now.
    [[nodiscard]] std::span<const BinEntry> KeepInSlice(std::span<const BinEntry> entries,
                                                        Buffer<BinEntry>& scratch) const;

    /// The two coordinates of a command's shading, from the tile's corner.
    [[nodiscard]] std::array<WidePlane, 2> GetCoordinates(const Command& command) const;
    /// A plain gradient's stops are put in `twoColors`.
    [[nodiscard]] TileGradient GetGradient(const Command& command, std::array<GradientStop, 2>& twoColors) const;

    [[nodiscard]] bool IsTextured(const Command& command) const {
        return command.Shading != NoIndex && List.Shadings[command.Shading].Kind == ShadingKind::Texture;
    }
    /// Whether a textured command's picture repeats so often that looking for its clear parts would not pay.
    [[nodiscard]] bool IsSmallPattern(const Command& command) const {
        return List.Shadings[command.Shading].Beyond != Extend::Clamp && GetLevel(command).View.Width <= TileWidth;
    }
    /// The mip level that a textured command reads.
    [[nodiscard]] const TextureLevel& GetLevel(const Command& command) const {
        ROSTRUM_ASSERT(IsTextured(command));
        const Shading& shading = List.Shadings[command.Shading];
        return Frame.Pictures[shading.Data].GetLevel(shading.Level);
    }
    [[nodiscard]] Sampler GetSampler(const Command& command, BlockBox box) const;

    // A tile's commands are scattered over the draw list, so they are asked for ahead of need, in three steps. Each
    // reads what the one before it has loaded. None changes a result.
    [[gnu::always_inline]] void PrefetchCommand(const BinEntry& entry) const {
        if (!entry.IsBlit()) Prefetch(&GetCommand(entry));
    }
    [[gnu::always_inline]] void PrefetchData(const BinEntry& entry) const {
        if (entry.IsBlit()) return;
        const Command& command = GetCommand(entry);
        if (command.Shape == ShapeKind::Outline)
            Frame.Edges.PrefetchLocation(command);
        else if (command.HasPoints())
            Prefetch(&List.Points[command.Geometry], command.Count > 4 ? 128 : 40);
        PrefetchShading(entry);
    }
    [[gnu::always_inline]] void PrefetchOutline(const BinEntry& entry) const {
        if (!entry.IsBlit() && GetCommand(entry).Shape == ShapeKind::Outline)
            Frame.Edges.PrefetchEdges(GetCommand(entry));
    }
    /// The part of PrefetchData that painting needs.
    [[gnu::always_inline]] void PrefetchShading(const BinEntry& entry) const {
        if (!entry.IsBlit() && GetCommand(entry).Shading != NoIndex)
            Prefetch(&List.Shadings[GetCommand(entry).Shading]);
    }
};

}  // namespace rostrum
