// The effects stage renders and blurs a frame's effect passes, before the frame itself; see canvas/EffectPass.h.
#pragma once

#include <rostrum/core/Threads.h>

#include "canvas/EffectPass.h"
#include "raster/paint/Blur.h"

namespace rostrum {

/// Holds the passes' textures. Each is taken back once the list that draws it has been rendered, so nested passes
/// need the memory of only two.
class Effects {
public:
    /// Takes back all the textures, and makes places for those of so many passes.
    void StartFrame(std::size_t passCount);

    /// Memory to render a pass into, which holds at least `area` of its pixels. Good until the next call.
    [[nodiscard]] PlacedPixels GetScratch(PixelBox area);
    /// Makes a pass's textures from what it drew.
    void Apply(const EffectPass& pass, std::size_t passIndex, PlacedPixels content, Executor& executor);
    /// Takes back the textures that `list` drew.
    void Release(const DrawList& list);

    /// The textures, by GetEffectOutput.
    [[nodiscard]] std::span<TextureData* const> GetOutputs() const { return m_outputs; }

private:
    TextureData& Blur(PlacedPixels source, PixelBox frame, const BlurPlan& plan, bool toShadow, Executor& executor);
    TextureData& TakeTexture(PixelBox area);
    void Filter(const RowFilter& filter, Executor& executor);

    std::vector<std::unique_ptr<TextureData>> m_textures;
    std::vector<TextureData*> m_free;
    std::size_t m_leastFree = 0;  ///< The fewest that have been free in this frame.
    std::vector<TextureData*> m_outputs;
    TexelGrid m_content;
    TexelGrid m_halved[2];
    std::vector<Buffer<Pixel>> m_lines;  ///< One for each thread.
};

}  // namespace rostrum
