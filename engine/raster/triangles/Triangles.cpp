#include "raster/triangles/Triangles.h"

#include "raster/Targets.h"
#include "raster/coverage/Masks.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/triangles/Triangles.cpp"
#include <hwy/foreach_target.h>  // compiles this file once for each SIMD target

#include "raster/triangles/Fragments-inl.h"
#include "raster/triangles/Translucency-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {
namespace {

/// Up to a batch of coloured blocks on their way to the tile.
struct ShadedBlocks {
    PixelBlock Colors[BatchBlocks];
    BlockIndex Blocks[BatchBlocks];
    CoverageBlock Amounts[BatchBlocks];

    /// Entry i paints the pixels of `mask`, as far as the clip allows.
    HWY_INLINE void SetTarget(int i, const TriangleTile& tile, BlockIndex block, PixelMask mask) {
        constexpr hn::Full128<std::uint8_t> amounts;
        const CoverageBlock* limit = tile.Limits[block];
        const std::uint64_t bits = mask;
        const auto covered = hn::LoadMaskBits(amounts, reinterpret_cast<const std::uint8_t*>(&bits));
        hn::Store(hn::IfThenElseZero(covered, limit ? hn::Load(amounts, limit->Bytes) : hn::Set(amounts, 255)), amounts,
                  Amounts[i].Bytes);
        Blocks[i] = block;
    }

    HWY_INLINE void Paint(const TriangleTile& tile, int count) {
        BlendBlocks(*tile.Pixels, {{Blocks, count, Amounts}, tile.Mode}, {Colors, BatchOrder.data()}, NoTint);
    }
};

struct FragmentStorer {
    TriangleTile& Tile;

    HWY_NOINLINE void Take(const TriangleSetup& setup, std::span<const CoveredBlock> coveredBlocks) const {
        for (const CoveredBlock covered : coveredBlocks) {
            StoreFragments(setup, Tile.Materials, covered, Tile.Fragments[GetSlot(covered.Block)]);
            Insert(Tile.Unshaded, covered.Block);
        }
    }
};

/// Shades translucent fragments as they come, and then blends them at once or, if `Sorts`, keeps them.
template <bool Sorts>
struct TranslucentShader {
    TriangleTile& Tile;

    HWY_NOINLINE void Take(const TriangleSetup& setup, std::span<const CoveredBlock> coveredBlocks) const {
        FragmentShader shader(Tile.Materials);
        ShadedBlocks shaded;
        while (!coveredBlocks.empty()) {
            const int count = static_cast<int>(std::min<std::size_t>(coveredBlocks.size(), BatchBlocks));
            for (int i = 0; i < count; ++i) {
                FragmentBlock& scratch = Tile.Fragments[i];
                StoreFragments(setup, Tile.Materials, coveredBlocks[i], scratch);
                shader.Add(scratch, coveredBlocks[i].Mask, shaded.Colors[i]);
            }
            shader.Finish();
            for (int i = 0; i < count; ++i) {
                if constexpr (Sorts) {
                    Keep(setup, coveredBlocks[i], shaded.Colors[i]);
                } else {
                    shaded.SetTarget(i, Tile, coveredBlocks[i].Block, coveredBlocks[i].Mask);
                }
            }
            if constexpr (!Sorts) shaded.Paint(Tile, count);
            coveredBlocks = coveredBlocks.subspan(count);
        }
    }

    /// Only now is it known which pixels are opaque. Those go in the depth buffer too, to spare shading what they hide.
    HWY_INLINE void Keep(const TriangleSetup& setup, CoveredBlock covered, const PixelBlock& colors) const {
        SortedFragments added;
        for (int part = 0; part < Parts; ++part) {
            float* const depths = Tile.Depths[GetSlot(covered.Block)].Depth + part * LaneCount;
            const Floats before = hn::Load(floats, depths);
            const Floats depth = GetDepth(setup, covered.Triangle, {setup, covered.Triangle, covered.Block, part});
            const auto inFront = hn::And(GetLanes(covered.Mask, part), hn::RebindMask(pixels, depth >= before));
            const Pixels color = hn::IfThenElseZero(inFront, LoadPart(colors, part));
            const auto shows = hn::RebindMask(floats, color != hn::Zero(pixels));
            const auto opaque = hn::RebindMask(floats, hn::ShiftRight<24>(color) == hn::Set(pixels, 255));
            hn::Store(hn::IfThenElse(opaque, depth, before), floats, depths);
            hn::Store(hn::IfThenElse(shows, depth, All(Unreached)), floats, added.Depths.Depth + part * LaneCount);
            StorePart(color, added.Colors, part);
        }
        InsertFragments(Tile, covered.Block, added);
    }
};

}  // namespace

void StartTrianglesKernel(TriangleTile& tile, std::span<const PaintPass> passes) {
    TileMask wanted{};
    for (const auto& [list, mode] : passes)
        for (int i = 0; i < list.Count; ++i) {
            Insert(wanted, list.Blocks[i]);
            tile.Limits[list.Blocks[i]] = list.Amounts ? &list.Amounts[i] : nullptr;
        }
    for (int row = tile.Box.Top; row < tile.Box.Bottom; ++row)
        for (int column = tile.Box.Left; column < tile.Box.Right; ++column) {
            const BlockIndex block = GetBlockIndex(column, row);
            tile.SortedCounts[block] = 0;
            for (int part = 0; part < Parts; ++part)
                hn::Store(All(Holds(wanted, block) ? Unreached : OffLimits), floats,
                          tile.Depths[GetSlot(block)].Depth + part * LaneCount);
        }
}

void StoreSolidTrianglesKernel(TriangleTile& tile, const TriangleList& list) {
    const FragmentStorer storer{tile};
    TriangleRasterizer<true, FragmentStorer>(tile, storer).Find(list);
}

void ShadeSolidTrianglesKernel(TriangleTile& tile) {
    BlockIndex blocks[TileBlocks + ListSlack];
    const int total = ListBlocks(tile.Unshaded, tile.Box, blocks);
    tile.Unshaded = {};
    FragmentShader shader(tile.Materials);
    ShadedBlocks shaded;
    for (int done = 0; done < total; done += BatchBlocks) {
        const int count = std::min(total - done, BatchBlocks);
        for (int i = 0; i < count; ++i) {
            const BlockIndex block = blocks[done + i];
            std::uint64_t reached = 0;
            for (int part = 0; part < Parts; ++part) {
                const Floats depth = hn::Load(floats, tile.Depths[GetSlot(block)].Depth + part * LaneCount);
                reached |= GetBits(floats, depth > All(Unreached)) << part * LaneCount;
            }
            shader.Add(tile.Fragments[GetSlot(block)], static_cast<PixelMask>(reached), shaded.Colors[i]);
            shaded.SetTarget(i, tile, block, static_cast<PixelMask>(reached));
        }
        shader.Finish();
        shaded.Paint(tile, count);
    }
}

void BlendTrianglesKernel(TriangleTile& tile, const TriangleList& list) {
    const TranslucentShader<false> shader{tile};
    TriangleRasterizer<false, TranslucentShader<false>>(tile, shader).Find(list);
}

void SortTrianglesKernel(TriangleTile& tile, const TriangleList& list) {
    const TranslucentShader<true> shader{tile};
    TriangleRasterizer<false, TranslucentShader<true>>(tile, shader).Find(list);
}

void BlendSortedTrianglesKernel(TriangleTile& tile) {
    static_assert(TileColumns <= BatchBlocks);
    ShadedBlocks shaded;
    for (int row = tile.Box.Top; row < tile.Box.Bottom; ++row) {
        int count = 0;
        for (int column = tile.Box.Left; column < tile.Box.Right; ++column) {
            const BlockIndex block = GetBlockIndex(column, row);
            if (tile.SortedCounts[block] == 0) continue;
            FlattenFragments(tile, block, shaded.Colors[count]);
            shaded.SetTarget(count, tile, block, 0xFFFF);
            ++count;
        }
        shaded.Paint(tile, count);
    }
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rostrum {
HWY_EXPORT(StartTrianglesKernel);
HWY_EXPORT(StoreSolidTrianglesKernel);
HWY_EXPORT(ShadeSolidTrianglesKernel);
HWY_EXPORT(BlendTrianglesKernel);
HWY_EXPORT(SortTrianglesKernel);
HWY_EXPORT(BlendSortedTrianglesKernel);

void StartTriangles(TriangleTile& tile, std::span<const PaintPass> passes) {
    HWY_DYNAMIC_DISPATCH(StartTrianglesKernel)(tile, passes);
}

void StoreSolidTriangles(TriangleTile& tile, const TriangleList& list) {
    HWY_DYNAMIC_DISPATCH(StoreSolidTrianglesKernel)(tile, list);
}

void ShadeSolidTriangles(TriangleTile& tile) { HWY_DYNAMIC_DISPATCH(ShadeSolidTrianglesKernel)(tile); }

void BlendTriangles(TriangleTile& tile, const TriangleList& list) {
    HWY_DYNAMIC_DISPATCH(BlendTrianglesKernel)(tile, list);
}

void SortTriangles(TriangleTile& tile, const TriangleList& list) {
    HWY_DYNAMIC_DISPATCH(SortTrianglesKernel)(tile, list);
}

void BlendSortedTriangles(TriangleTile& tile) { HWY_DYNAMIC_DISPATCH(BlendSortedTrianglesKernel)(tile); }

}  // namespace rostrum
#endif
