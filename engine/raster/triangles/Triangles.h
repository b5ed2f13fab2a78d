// Triangles on a tile. What a triangle leaves on a pixel is a *fragment*: texture coordinates and a tint.
//
// The triangles of a mesh are often smaller than a block, so sampling a block for each would waste most of the work.
// Solid triangles therefore only store their fragments, nearest on top, and each block is shaded once at the end.
#pragma once

#include <rostrum/image/Extend.h>

#include "raster/paint/Blend.h"
#include "raster/paint/PreparedTexture.h"
#include "raster/triangles/Vertices.h"

namespace rostrum {

/// What triangles are covered with, before their tint.
struct Material {
    PreparedTexture* Picture = nullptr;  ///< With all its levels prepared. Null for plain white.
    Filter Sampling = Filter::Linear;
    Extend Beyond = Extend::Clamp;
    bool Flat = false;  ///< It lies in the canvas's plane, where each side of a picture has its own mip level.
};

/// A fragment's key is its material's number, and in these low bits its footprint: the square of the texels that one
/// pixel spans, as a float's exponent and first four bits.
inline constexpr int FootprintBits = 12;
static_assert(MaxMaterials == 1U << (32 - FootprintBits));

struct alignas(64) FragmentBlock {
    float U[BlockPixels], V[BlockPixels];
    PixelBlock Tints;
    PixelBlock Keys;
};

struct alignas(64) DepthBlock {
    float Depth[BlockPixels];
};

/// Depth is reversed, from 0 at the far plane to 1 at the near one. These are the depths of a pixel that no triangle
/// has reached, and of one that none may.
inline constexpr float Unreached = -1, OffLimits = 2;

/// How many translucent fragments a pixel keeps in order of depth.
inline constexpr int MaxSortedFragments = 8;

/// One shaded fragment for each pixel of a block.
struct SortedFragments {
    DepthBlock Depths;
    PixelBlock Colors;
};

/// Bit i stands for pixel i of a block.
using PixelMask = std::uint16_t;

/// Its corners run clockwise on the screen, and all have positions.
struct ScreenTriangle {
    std::uint32_t Corners[3];
    float DoubleArea;  ///< In squared VertexSteps. It comes from integers, so it is right for the thinnest sliver.
};

struct TriangleList {
    const VertexPosition* Positions;
    const VertexAttributes* Attributes;
    std::span<const ScreenTriangle> Triangles;  ///< The box round each holds a pixel's centre within the tile's box.
};

/// A tile while triangles that share a depth buffer are drawn on it. It is scratch memory, one to a thread.
struct TriangleTile {
    TilePixels* Pixels;
    BlendMode Mode;
    const Material* Materials;
    int Left, Top;  ///< In the frame.
    BlockBox Box;   ///< Holds all that may be painted.

    std::array<const CoverageBlock*, TileBlocks> Limits;   ///< How much of each block may be painted. Null for all.
    std::array<DepthBlock, TileBlocks + TileRows> Depths;  ///< By GetSlot, as are the fragments.
    std::array<FragmentBlock, TileBlocks + TileRows> Fragments;
    TileMask Unshaded = {};  ///< The blocks that hold solid fragments.
    /// Translucent fragments by their rank, nearest first, and then by GetSlot. See Translucency-inl.h.
    std::array<std::array<SortedFragments, TileBlocks + TileRows>, MaxSortedFragments> Sorted;
    std::array<std::uint8_t, TileBlocks> SortedCounts;  ///< How many ranks each block uses.
};

/// Clears the depth buffer, and lets triangles paint only what `passes` name. The first six fields must be set.
void StartTriangles(TriangleTile& tile, std::span<const PaintPass> passes);

/// Where two fragments are equally near, the later stays. Nothing shows until ShadeSolidTriangles.
void StoreSolidTriangles(TriangleTile& tile, const TriangleList& list);
void ShadeSolidTriangles(TriangleTile& tile);

/// Blends each triangle in turn, as triangles in the canvas's plane are.
void BlendTriangles(TriangleTile& tile, const TriangleList& list);

/// Keeps the fragments of translucent triangles in order of depth. Nothing shows until BlendSortedTriangles.
void SortTriangles(TriangleTile& tile, const TriangleList& list);
void BlendSortedTriangles(TriangleTile& tile);

}  // namespace rostrum
