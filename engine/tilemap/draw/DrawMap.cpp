// Tile layers that move together are one picture, sampled once. So no camera can open a seam between tiles, and no
// filter can reach a tile's neighbour in its sheet.
#include "tilemap/MapState.h"

namespace rostrum {
namespace {

/// In pixels. A little over 1 costs hardly any sharpness, and keeps the texels in view under 2.4 for each pixel, not 4.
constexpr double LargestFarTexel = 1.3;

/// Level 0 above half size. Below that, the coarsest whose texels are small enough.
int ChooseMapLevel(const Lattice& lattice, const Matrix3x3& pixelFromMap) {
    // The scale in the direction that is shrunk most, or nearly. It bounds the number of chunks in view.
    const Vector2D xAxis = pixelFromMap.GetXAxis(), yAxis = pixelFromMap.GetYAxis();
    const double scale = std::abs(Cross(xAxis, yAxis)) / std::max(xAxis.Length(), yAxis.Length());
    if (scale > 0.5) return 0;
    int level = 0;
    for (; level < lattice.GetCellLevel() + LayerPicture::MaxHalvings; ++level) {
        const Vector2D texel = scale * lattice.GetTexelSize(level + 1);
        if (texel.X * texel.Y > LargestFarTexel * LargestFarTexel) break;
    }
    return level;
}

void DrawLayerPicture(const MapLayerView& view, const Lattice& lattice, LayerPicture& picture) {
    Canvas& canvas = view.GetCanvas();
    const int level = ChooseMapLevel(lattice, canvas.GetPixelFromLocal());
    const Vector2D texel = lattice.GetTexelSize(level), side = LayerPicture::ChunkSide * texel;
    const Matrix3x3 worldFromChunks = Matrix3x3::FromAxes({side.X, 0}, {0, -side.Y}, lattice.GetOrigin());

    const GridBox all = picture.GetChunks(level);
    const Rect seen = view.GetVisibleBounds()
                          .Transformed(worldFromChunks.Inverse().value_or(Matrix3x3{}))
                          .Intersection({{all.Left, all.Top}, {all.Right, all.Bottom}});
    if (all.IsEmpty() || seen.IsEmpty()) return;

    // Shapes without anti-aliasing that share their corners neither part nor overlap.
    canvas.SetAntialiasing(false);
    const GridBox chunks{std::llround(std::floor(seen.Min.X)), std::llround(std::floor(seen.Min.Y)),
                         std::llround(std::ceil(seen.Max.X)), std::llround(std::ceil(seen.Max.Y))};
    for (std::int64_t y = chunks.Top; y < chunks.Bottom; ++y)
        for (std::int64_t x = chunks.Left; x < chunks.Right; ++x) {
            const Rect rect =
                Rect::FromCorners(worldFromChunks * Vector2D{x, y}, worldFromChunks * Vector2D{x + 1, y + 1});
            if (!view.Shows(rect)) continue;
            const Texture& chunk = picture.GetChunk(level, x, y);
            if (chunk.IsEmpty()) continue;
            const Matrix3x3 placement = Matrix3x3::FromAxes({texel.X, 0}, {0, texel.Y}, rect.GetCentre());
            canvas.FillRect(rect, Pattern{chunk, placement, view.GetSampling(), Extend::Clamp});
        }
}

void DrawImageLayer(const MapLayerView& view, const MapLayer& layer, Color tint) {
    Canvas& canvas = view.GetCanvas();
    const Vector2D size = layer.Picture.GetSize();
    const Rect first = Rect::FromCorners({}, {size.X, -size.Y}), &visible = view.GetVisibleBounds();
    const Rect area{{layer.RepeatX ? visible.Min.X : first.Min.X, layer.RepeatY ? visible.Min.Y : first.Min.Y},
                    {layer.RepeatX ? visible.Max.X : first.Max.X, layer.RepeatY ? visible.Max.Y : first.Max.Y}};
    if (layer.Picture.IsEmpty() || !visible.Overlaps(area)) return;
    const auto place = [&](Vector2D shift) { return Matrix3x3::Translation(first.GetCentre() + shift); };
    if (!layer.RepeatX && !layer.RepeatY) {
        canvas.DrawImage(layer.Picture, place({}), {view.GetSampling(), tint});
        return;
    }

    // A pattern repeats both ways, so along a strip's edge a filter would mix in the opposite edge. A strip is
    // therefore laid copy by copy, unless the copies are too many to be told apart.
    canvas.SetAntialiasing(false);
    Pattern pattern{layer.Picture, place({}), view.GetSampling(), Extend::Repeat, tint};
    constexpr double mostCopies = 512;
    const Vector2D step = layer.RepeatX ? Vector2D{size.X, 0} : Vector2D{0, size.Y};
    const double firstCopy = std::floor(Dot(area.Min - first.Min, step) / step.LengthSquared());
    const double copies = std::ceil(Dot(area.Max - first.Min, step) / step.LengthSquared()) - firstCopy;
    if ((layer.RepeatX && layer.RepeatY) || !(copies <= mostCopies)) {
        canvas.FillRect(area, pattern);
        return;
    }
    pattern.Beyond = Extend::Clamp;
    for (int i = 0; i < static_cast<int>(copies); ++i) {
        const Vector2D shift = (firstCopy + i) * step;
        pattern.Placement = place(shift);
        canvas.FillRect({first.Min + shift, first.Max + shift}, pattern);
    }
}

/// The point of the map in the middle of the viewport, or nothing if the map is flattened or lost.
std::optional<Vector2D> FindViewCentre(const Canvas& canvas) {
    const std::optional<Matrix3x3> mapFromPixel = (canvas.GetPixelFromLocal() * GetLocalFromMap(canvas)).Inverse();
    if (!mapFromPixel) return std::nullopt;
    return *mapFromPixel * (Matrix3x3::Scale(canvas.GetPixelRatio()) * canvas.GetViewport().GetCentre());
}

}  // namespace

void TileMap::Draw(Canvas& canvas, const MapDrawOptions& options) const {
    MapState& state = *m_state;
    const std::optional<Vector2D> centre = FindViewCentre(canvas);
    if (!centre) return;
    const Vector2D travel = options.Parallax ? *centre - state.Settings.ParallaxOrigin : Vector2D{};
    state.Chunks.Forget(state.Cells.Palette.SetTime(options.Seconds));
    InheritLooks(state.Layers, state.Looks);

    // Tile layers gather in a run, until one comes that cannot be part of the same picture.
    Vector2D runShift;
    BlendMode runBlend = BlendMode::Over;
    state.Run.clear();
    const auto drawRun = [&] {
        if (state.Run.empty()) return;
        DrawLayerPicture(MapLayerView(canvas, runShift, runBlend, options.Sampling), state.Cells.Layout,
                         state.Chunks.GetPicture(state.Cells, state.Run));
        state.Run.clear();
    };

    const int end = std::min(options.EndLayer, static_cast<int>(state.Layers.size()));
    for (int index = std::max(options.FirstLayer, 0); index < end; ++index) {
        const MapLayer& layer = state.Layers[index];
        const LayerLooks& looks = state.Looks[index];
        const Color tint = looks.Tint.Faded(looks.Opacity);
        const Vector2D lag{(1 - looks.Parallax.X) * travel.X, (1 - looks.Parallax.Y) * travel.Y};
        const Vector2D shift = looks.Offset + lag;
        if (!looks.Visible || tint.A == 0 || !shift.IsFinite()) continue;

        const auto isDrawn = [&](const MapObject& object) {
            return options.Shapes || object.Shape == ObjectShape::Tile;
        };
        if (layer.Kind == LayerKind::Tiles && state.Cells.Layers[index].GetCount() > 0) {
            if (shift != runShift || layer.Blend != BlendMode::Over || runBlend != BlendMode::Over) drawRun();
            runShift = shift;
            runBlend = layer.Blend;
            state.Run.push_back(
                {index, tint, state.Roundings[index].GetNudges(GetGrid(), state.Cells.Layers[index].GetCells())});
        } else if (layer.Kind == LayerKind::Objects && std::ranges::any_of(layer.Objects, isDrawn)) {
            drawRun();
            state.Objects.Draw(MapLayerView(canvas, lag, layer.Blend, options.Sampling), *this, layer, tint, options);
        } else if (layer.Kind == LayerKind::Image) {
            drawRun();
            DrawImageLayer(MapLayerView(canvas, shift, layer.Blend, options.Sampling), layer, tint);
        }
    }
    drawRun();
    state.Chunks.EndDraw(state.Settings.CacheBytes);
}

}  // namespace rostrum
