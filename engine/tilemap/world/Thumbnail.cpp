#include "tilemap/world/Thumbnail.h"

#include "tilemap/MapBounds.h"

namespace rostrum {
namespace {

/// Where the cells of the fullest layer lie. That is the ground, which meets the next map's.
Rect BoundGround(const TileMap& map) {
    MapState& state = MapState::Of(map);
    InheritStyles(state.GetSettledLayers(), state.Styles);
    Vector2D offset;
    std::int64_t most = 0;
    for (int layer = 0; layer < std::ssize(state.Layers); ++layer) {
        const std::int64_t count = state.Cells.Layers[layer].GetTileCount();
        if (!state.Styles[layer].Visible || count <= most) continue;
        most = count;
        offset = state.Styles[layer].Offset;
    }
    const Rect cells = most > 0 ? map.GetCellBounds() : BoundGrid(map.GetGrid(), state.Cells.GetBox());
    return {cells.Min + offset, cells.Max + offset};
}

}  // namespace

Thumbnail::Thumbnail(const TileMap& map, int level, ThumbnailLook look, Renderer& renderer) : m_level(level) {
    const Rect ground = BoundGround(map);
    const Rect all = ground.Including(map.GetContentBounds());
    // A little is worth cropping, to save a picture.
    const bool hangsOver = !ground.Grown(2 * std::ldexp(1.0, level)).Contains(all);
    // A zigzag edge lies inside the picture wherever that ends.
    const bool isZigzag = map.GetGrid().Orientation != MapOrientation::Orthogonal;
    if (isZigzag) m_sampling = Filter::Nearest;
    m_inner = MakePart(map, hangsOver && isZigzag ? all : ground, look, renderer);
    if (hangsOver && !isZigzag) m_outer = MakePart(map, all, look, renderer);
}

Thumbnail::Part Thumbnail::MakePart(const TileMap& map, const Rect& box, ThumbnailLook look, Renderer& renderer) const {
    constexpr double longestSide = 2048;
    const double texel = std::ldexp(1.0, m_level);
    const Vector2D size = box.GetSize();
    const int width = static_cast<int>(std::clamp(std::ceil(size.X / texel), 1.0, longestSide));
    const int height = static_cast<int>(std::clamp(std::ceil(size.Y / texel), 1.0, longestSide));
    Canvas canvas({width, height});
    canvas.SetScreenSpace();
    canvas.Transform(Matrix3x3::Scale({width / size.X, height / size.Y}) *
                     Matrix3x3::Translation({-box.Min.X, box.Max.Y}));
    map.Draw(canvas, {.Sampling = Filter::Linear,
                      .Parallax = false,
                      .Shapes = look.Shapes,
                      .Text = look.Text,
                      .RepeatBeyondMap = false});
    return {Texture(renderer.Render(canvas)), box};
}

std::size_t Thumbnail::GetBytes() const {
    constexpr std::size_t overhead = 1024;
    return IsEmpty() ? 0 : overhead + MeasureTexture(m_inner.Picture) + MeasureTexture(m_outer.Picture);
}

void Thumbnail::Draw(Canvas& canvas, Vector2D origin, double overlap) const {
    const Rect& inner = m_inner.Box;
    const Rect& outer = m_outer.Box;
    Fill(canvas, m_inner, inner.Grown(overlap), origin);
    if (m_outer.Picture.IsEmpty()) return;
    const Rect below{outer.Min, {outer.Max.X, inner.Min.Y}};
    const Rect above{{outer.Min.X, inner.Max.Y}, outer.Max};
    const Rect left{{outer.Min.X, inner.Min.Y}, {inner.Min.X, inner.Max.Y}};
    const Rect right{{inner.Max.X, inner.Min.Y}, {outer.Max.X, inner.Max.Y}};
    for (const Rect& side : {below, above, left, right}) Fill(canvas, m_outer, side, origin);
}

void Thumbnail::Fill(Canvas& canvas, const Part& part, const Rect& area, Vector2D origin) const {
    const Vector2D size = part.Box.GetSize();
    const Vector2D texel{size.X / part.Picture.GetWidth(), size.Y / part.Picture.GetHeight()};
    const Matrix3x3 placement = Matrix3x3::FromAxes({texel.X, 0}, {0, texel.Y}, part.Box.GetCentre() + origin);
    canvas.FillRect({area.Min + origin, area.Max + origin},
                    Pattern{part.Picture, placement, m_sampling, Extend::Clamp});
}

}  // namespace rostrum
