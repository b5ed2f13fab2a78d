#include "tilemap/world/Thumbnail.h"

#include "image/BlendTraits.h"

namespace rostrum {
namespace {

/// Neighbouring layers of a map that make one picture.
struct LayerRun {
    LayerRange Layers;
    Vector2D Parallax;
    BlendMode Blend;
    bool StaysAlone;
};

std::vector<LayerRun> FindLayerRuns(MapState& state, const MapDrawOptions& options) {
    InheritStyles(state.GetSettledLayers(), state.Styles);
    const auto isDrawn = [&](const MapObject& object) { return IsDrawn(object, options); };
    std::vector<LayerRun> runs;
    for (int index = 0; index < std::ssize(state.Layers); ++index) {
        const MapLayer& layer = state.Layers[index];
        const LayerStyle& style = state.Styles[index];
        const bool hasContent = state.Cells.Layers[index].GetTileCount() > 0 || !layer.Picture.IsEmpty() ||
                                std::ranges::any_of(layer.Objects, isDrawn);
        if (!style.Visible || !hasContent || !style.Offset.IsFinite()) continue;

        // A layer can be blended within a picture only if that holds all that lies under it.
        const bool blends = layer.Blend != BlendMode::Over && !IsUnbounded(layer.Blend);
        const bool slidesAndRepeats = IsRepeatingImage(layer) && style.Parallax != Vector2D{1, 1};
        const bool joins = !runs.empty() && !runs.back().StaysAlone && runs.back().Parallax == style.Parallax &&
                           !slidesAndRepeats && (!blends || runs.size() == 1);
        if (joins) {
            runs.back().Layers.End = index + 1;
        } else {
            const BlendMode blend = blends && !runs.empty() ? layer.Blend : BlendMode::Over;
            runs.push_back({{index, index + 1}, style.Parallax, blend, slidesAndRepeats || blend != BlendMode::Over});
        }
    }
    return runs;
}

}  // namespace

Thumbnail::Thumbnail(const TileMap& map, int level, ThumbnailLook look, double seconds, Renderer& renderer)
    : m_level(level) {
    MapDrawOptions options{.Sampling = Filter::Linear,
                           .Seconds = seconds,
                           .Parallax = false,
                           .Shapes = look.Shapes,
                           .Text = look.Text,
                           .RepeatBeyondMap = false};
    for (const LayerRun& run : FindLayerRuns(MapState::Of(map), options)) {
        options.FirstLayer = run.Layers.First;
        options.EndLayer = run.Layers.End;
        m_layers.emplace_back(map, options, run.Blend, level, renderer);
    }
    if (map.GetStillSeconds(0) == MM::Infinity) return;
    constexpr double rounding = 0.002;  // animations count whole milliseconds
    m_from = seconds;
    m_until = seconds + std::max(map.GetStillSeconds(seconds) - rounding, 0.0);
}

std::size_t Thumbnail::GetBytes() const {
    std::size_t bytes = 0;
    for (const ThumbnailLayer& layer : m_layers) bytes += layer.GetBytes();
    return bytes;
}

void Thumbnail::Draw(Canvas& canvas, const ThumbnailPlace& place) const {
    const bool smooth = canvas.GetAntialiasing();
    const BlendMode blend = canvas.GetBlendMode();
    canvas.SetAntialiasing(false);
    for (const ThumbnailLayer& layer : m_layers) layer.Draw(canvas, place);
    canvas.SetBlendMode(blend);
    canvas.SetAntialiasing(smooth);
}

void Thumbnail::DrawBacking(Canvas& canvas, const ThumbnailPlace& place) const {
    for (const ThumbnailLayer& layer : m_layers) layer.DrawBacking(canvas, place);
}

}  // namespace rostrum
