#include "render/Effects.h"

#include <ranges>

namespace rostrum {
namespace {

PlacedPixels Place(TexelGrid& grid, PixelBox area) {
    grid.Resize(area.GetWidth(), area.GetHeight());
    return {grid.GetView(), area};
}

}  // namespace

void Effects::StartFrame(std::size_t passCount) {
    m_outputs.assign(2 * passCount, nullptr);
    // Those that the last frame had no use for are freed, but for a few, in case effects come and go.
    constexpr std::size_t Spare = 16;
    m_textures.resize(std::min(m_textures.size(), m_textures.size() - m_leastFree + Spare));
    m_leastFree = m_textures.size();
    // In the same order on every frame, so that each pass finds a texture of its own size.
    m_free.clear();
    for (const std::unique_ptr<TextureData>& texture : std::views::reverse(m_textures)) m_free.push_back(texture.get());
}

PlacedPixels Effects::GetScratch(PixelBox area) { return Place(m_content, area); }

void Effects::Apply(const EffectPass& pass, std::size_t passIndex, PlacedPixels content, Executor& executor) {
    const PixelBox frame = pass.List.GetFrame();
    m_outputs[GetEffectOutput(passIndex, false)] = &Blur(content, frame, pass.Picture, false, executor);
    if (pass.ShadowShape)
        m_outputs[GetEffectOutput(passIndex, true)] = &Blur(content, frame, *pass.ShadowShape, true, executor);
}

void Effects::Release(const DrawList& list) {
    for (const TextureUse& use : list.Textures)
        if (use.EffectOutput != NoIndex) m_free.push_back(m_outputs[use.EffectOutput]);
}

TextureData& Effects::Blur(PlacedPixels source, PixelBox frame, const BlurPlan& plan, bool toShadow,
                           Executor& executor) {
    for (int halving = 0; halving < plan.Halvings; ++halving) {
        const PixelBox halvedFrame = HalveBox(frame, 1);
        const PlacedPixels halved =
            Place(m_halved[halving % 2], HalveBox(source.Box, 1).Grown(1).Intersection(halvedFrame));
        Filter(RowFilter::Halving(source, frame, halved), executor);
        source = halved;
        frame = halvedFrame;
    }
    TextureData& texture = TakeTexture(plan.Area);
    Filter(RowFilter::Gaussian(source, frame, {texture.Texels.GetView(), plan.Area}, plan.Deviation, toShadow),
           executor);
    return texture;
}

TextureData& Effects::TakeTexture(PixelBox area) {
    if (m_free.empty()) {
        m_textures.push_back(std::make_unique<TextureData>(TextureOptions{.Mips = false}));
        m_free.push_back(m_textures.back().get());
    }
    TextureData& texture = *m_free.back();
    m_free.pop_back();
    m_leastFree = std::min(m_leastFree, m_free.size());
    texture.Resize(area.GetWidth(), area.GetHeight());
    return texture;
}

/// Shares the filter's rows between the threads, in bands that are each worth waking one for.
void Effects::Filter(const RowFilter& filter, Executor& executor) {
    m_lines.resize(executor.GetThreadCount());
    for (Buffer<Pixel>& line : m_lines) line.Reserve(filter.GetScratchSize());
    const PixelBox box = filter.GetTargetBox();
    constexpr int BandPixels = 1 << 15;
    const int bandRows = DivideUp(BandPixels, box.GetWidth());
    executor.ForEach(DivideUp(box.GetHeight(), bandRows), [&](int band, int thread) {
        const int top = box.Top + band * bandRows;
        Pixel* const scratch = m_lines[thread].Prepare(filter.GetScratchSize());
        for (int y = top; y < std::min(top + bandRows, box.Bottom); ++y) filter.MakeRow(y, scratch);
    });
}

}  // namespace rostrum
