// Draws a map's layers from the back to the front. Tile layers that follow each other and move together are merged into
// one picture, which is sampled once. So no camera can open a seam between tiles, and no filter can reach a tile's
// neighbour in its sheet.
//
//     sky (image)   ground, paths, walls   props (objects)   roofs   clouds (with parallax)
//     one image     one picture            a call for each   one picture each, since they move apart
//
// From here, DrawChunks records a picture's chunks, MergedLayers makes them, and Composition paints them.
#include "tilemap/draw/DrawMap.h"

#include "image/BlendTraits.h"
#include "raster/paint/PreparedTexture.h"
#include "tilemap/MapBounds.h"

namespace rostrum {
namespace {

bool IsOpaque(const Texture& picture) {
    PreparedTexture& prepared = PreparedTexture::Of(*picture.GetData());
    prepared.Prepare(0, false);  // the renderer would do so anyway, and the answer is kept
    return prepared.GetLevel({}).Opaque;
}

/// The smooth edges of turned neighbours overlap. That shows only if they are translucent, or too small to overlap.
bool CanHaveSmoothEdges(const MapLayerView& view, const Texture& picture, Color tint) {
    const Canvas& canvas = view.GetCanvas();
    const Vector2D across = picture.GetWidth() * canvas.GetPixelFromLocal().GetXAxis();
    const Vector2D down = picture.GetHeight() * canvas.GetPixelFromLocal().GetYAxis();
    const bool isTurned = across.X * across.Y != 0 || down.X * down.Y != 0;
    const bool isTiny = std::min(across.Length(), down.Length()) < 2;
    const bool hidesWhatIsBehind = tint.A == 255 && canvas.GetBlendMode() == BlendMode::Over;
    return isTurned && !isTiny && hidesWhatIsBehind && view.GetSampling() != Filter::Nearest && IsOpaque(picture);
}

void DrawImageLayer(const MapLayerView& view, const MapLayer& layer, Color tint) {
    Canvas& canvas = view.GetCanvas();
    const Vector2D size = layer.Picture.GetSize();
    const Rect first = Rect::FromCorners({}, {size.X, -size.Y});
    const Rect& visible = view.GetVisibleBounds();
    const Rect area{{layer.RepeatX ? visible.Min.X : first.Min.X, layer.RepeatY ? visible.Min.Y : first.Min.Y},
                    {layer.RepeatX ? visible.Max.X : first.Max.X, layer.RepeatY ? visible.Max.Y : first.Max.Y}};
    if (layer.Picture.IsEmpty() || !visible.Overlaps(area)) return;
    const bool isEndless = layer.RepeatX && layer.RepeatY;
    const bool isSmooth = canvas.GetAntialiasing() && !isEndless && CanHaveSmoothEdges(view, layer.Picture, tint);
    canvas.SetAntialiasing(isSmooth);  // hard edges meet those of the next map, even if the picture is translucent
    const auto place = [&](Vector2D shift) { return Matrix3x3::Translation(first.GetCentre() + shift); };
    if (!layer.RepeatX && !layer.RepeatY) {
        canvas.DrawImage(layer.Picture, place({}), {view.GetSampling(), tint});
        return;
    }

    // A pattern repeats both ways, so along a strip's edge a filter would mix in the opposite edge. A strip is
    // therefore laid copy by copy, unless the copies are too many to be told apart.
    Pattern pattern{layer.Picture, place({}), view.GetSampling(), Extend::Repeat, tint};
    constexpr double mostCopies = 512;
    const Vector2D step = layer.RepeatX ? Vector2D{size.X, 0} : Vector2D{0, size.Y};
    const double firstCopy = std::floor(Dot(area.Min - first.Min, step) / step.LengthSquared());
    const double copies = std::ceil(Dot(area.Max - first.Min, step) / step.LengthSquared()) - firstCopy;
    if (isEndless || !(copies <= mostCopies)) {
        canvas.SetAntialiasing(false);
        canvas.FillRect(area, pattern);
        return;
    }
    pattern.Beyond = Extend::Clamp;
    for (int i = 0; i < static_cast<int>(copies); ++i) {
        const Vector2D shift = (firstCopy + i) * step;
        pattern.Placement = place(shift);
        if (isSmooth) {
            canvas.DrawImage(layer.Picture, pattern.Placement, {view.GetSampling(), tint});
        } else {
            canvas.FillRect({first.Min + shift, first.Max + shift}, pattern);
        }
    }
}

/// Keeps an image layer over the map's `cells` on the axes along which it repeats. The layer lies at `shift`.
void ClipRepeats(const MapLayerView& view, const MapLayer& layer, const Rect& cells, Vector2D shift) {
    if (!layer.RepeatX && !layer.RepeatY) return;
    const Rect inLayer{cells.Min - view.Snap(shift), cells.Max - view.Snap(shift)};
    const Rect across = layer.RepeatX ? inLayer : view.GetVisibleBounds();
    const Rect down = layer.RepeatY ? inLayer : view.GetVisibleBounds();
    Canvas& canvas = view.GetCanvas();
    const bool smooth = canvas.GetAntialiasing();
    canvas.SetAntialiasing(false);  // so that it meets the next map's
    canvas.Clip(Rect{{across.Min.X, down.Min.Y}, {across.Max.X, down.Max.Y}});
    canvas.SetAntialiasing(smooth);
}

/// Gathers tile layers until one comes that cannot be part of the same picture, and then draws them.
class LayerMerger {
public:
    LayerMerger(MapState& state, Canvas& canvas, Filter sampling, MapRole role, const ZoomForecast& forecast)
        : m_state(state),
          m_canvas(canvas),
          m_sampling(sampling),
          m_forecast(forecast),
          m_role(role),
          m_cellBox(role == MapRole::Alone ? state.Cells.GetBox() : BoundShownCells(state)) {
        state.Merged.clear();
    }

    void Add(int index, Color tint, Vector2D shift) {
        const BlendMode blend = m_state.Layers[index].Blend;
        const Lattice& lattice = m_state.Cells.Layout;
        RowOffsets offsets;
        if (lattice.HasHalfPixelSteps())
            offsets = m_state.Roundings[index].GetOffsets(lattice, m_state.Cells.Layers[index].GetCells(lattice));

        // A mode that looks only at the source's shape takes that of all the tiles together.
        const bool mixesColors = ClearChangesNothing(blend) && blend != BlendMode::Erase;
        const BlendMode amongTiles = mixesColors ? blend : BlendMode::Over;
        const int plies = CountPlies(lattice, m_state.Cells.Layers[index].GetExtent().Pixels, amongTiles);
        for (int depth = 0; depth < plies; ++depth) {
            if (shift != m_shift || blend != BlendMode::Over || m_blend != BlendMode::Over) Flush();
            m_shift = shift;
            m_blend = blend;
            m_state.Merged.push_back(
                {index, tint, amongTiles, offsets, {depth, depth == plies - 1}, m_role == MapRole::Backing});
        }
    }

    void Flush() {
        if (m_role == MapRole::Fringes && m_blend != BlendMode::Over) m_state.Merged.clear();  // it has none
        if (m_state.Merged.empty()) return;
        MergedLayers& picture = m_state.Chunks.GetPicture(m_state.Cells, m_state.Merged);
        DrawChunks(MapLayerView(m_canvas, m_shift, m_blend, m_sampling), m_state.Cells.Layout, m_cellBox, picture,
                   m_role, m_forecast);
        m_state.Merged.clear();
    }

private:
    MapState& m_state;
    Canvas& m_canvas;
    Filter m_sampling;
    ZoomForecast m_forecast;
    MapRole m_role;
    GridBox m_cellBox;  ///< Of its edge. In a world that is round its tiles, as empty cells may lie over a neighbour.
    Vector2D m_shift;
    BlendMode m_blend = BlendMode::Over;
};

}  // namespace

void TileMap::Draw(Canvas& canvas, const MapDrawOptions& options) const {
    DrawMap(*this, canvas, options, MapRole::Alone);
}

void DrawMap(const TileMap& map, Canvas& canvas, const MapDrawOptions& options, MapRole role,
             const ZoomForecast& forecast) {
    MapState& state = MapState::Of(map);
    const std::optional<Vector2D> centre = FindViewCentre(canvas);
    if (!centre) return;
    const Vector2D travel = options.Parallax ? *centre - state.Settings.ParallaxOrigin : Vector2D{};
    InheritStyles(state.GetSettledLayers(), state.Styles);
    state.Chunks.Forget(state.Cells.Palette.SetTime(options.Seconds));
    state.Chunks.StartDraw(canvas);

    const auto isolated = canvas.Isolate();
    LayerMerger merger(state, canvas, options.Sampling, role, forecast);
    const auto isDrawn = [&](const MapObject& object) { return IsDrawn(object, options); };
    const int end = std::min(options.EndLayer, static_cast<int>(state.Layers.size()));
    for (int index = std::max(options.FirstLayer, 0); index < end; ++index) {
        const MapLayer& layer = state.Layers[index];
        const LayerStyle& style = state.Styles[index];
        const Color tint = style.Tint.Faded(style.Opacity);
        const Vector2D parallax = style.GetParallaxShift(travel);
        const Vector2D shift = style.Offset + parallax;
        if (!style.Visible || tint.A == 0 || !shift.IsFinite()) continue;
        const bool isPlainTiles = layer.Kind == LayerKind::Tiles && layer.Blend == BlendMode::Over;
        if (role == MapRole::Backing && !isPlainTiles) continue;

        if (layer.Kind == LayerKind::Tiles && state.Cells.Layers[index].GetTileCount() > 0) {
            merger.Add(index, tint, shift);
        } else if (layer.Kind == LayerKind::Objects && std::ranges::any_of(layer.Objects, isDrawn)) {
            merger.Flush();
            if (role == MapRole::Fringes) continue;
            state.Objects.Draw(MapLayerView(canvas, parallax, layer.Blend, options.Sampling), map, layer, tint,
                               options);
        } else if (layer.Kind == LayerKind::Image) {
            merger.Flush();
            if (role == MapRole::Fringes) continue;
            const MapLayerView view(canvas, shift, layer.Blend, options.Sampling);
            if (!options.RepeatBeyondMap)
                ClipRepeats(view, layer, BoundGrid(map.GetGrid(), state.Cells.GetBox()), shift);
            DrawImageLayer(view, layer, tint);
        }
    }
    merger.Flush();
    state.Chunks.EndDraw(state.Settings.CacheBytes);
}

}  // namespace rostrum
