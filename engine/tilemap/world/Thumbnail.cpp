#include "tilemap/world/Thumbnail.h"

#include "tilemap/MapBounds.h"

namespace rostrum {

Thumbnail::Thumbnail(const TileMap& map, int level, ThumbnailLook look, Renderer& renderer) : m_level(level) {
    // Where the picture ends with the cells, it meets its neighbour with no line. That is worth cropping a little.
    const double texel = std::ldexp(1.0, level);
    const Rect cells = BoundGrid(map.GetGrid(), MapState::Of(map).Cells.GetBox());
    const Rect content = map.GetContentBounds();
    m_box = cells.Grown(2 * texel).Contains(content) ? cells : cells.Including(content);
    // A zigzag edge lies inside the picture, where a filter would fade it.
    if (map.GetGrid().Orientation != MapOrientation::Orthogonal) m_sampling = Filter::Nearest;

    constexpr double longestSide = 2048;
    const Vector2D size = m_box.GetSize();
    const int width = static_cast<int>(std::clamp(std::ceil(size.X / texel), 1.0, longestSide));
    const int height = static_cast<int>(std::clamp(std::ceil(size.Y / texel), 1.0, longestSide));
    Canvas canvas({width, height});
    canvas.SetScreenSpace();
    canvas.Transform(Matrix3x3::Scale({width / size.X, height / size.Y}) *
                     Matrix3x3::Translation({-m_box.Min.X, m_box.Max.Y}));
    map.Draw(canvas, {.Sampling = Filter::Linear,
                      .Parallax = false,
                      .Shapes = look.Shapes,
                      .Text = look.Text,
                      .RepeatBeyondMap = false});
    m_picture = Texture(renderer.Render(canvas));
}

std::size_t Thumbnail::GetBytes() const {
    constexpr std::size_t overhead = 1024;
    return IsEmpty() ? 0 : overhead + MeasureTexture(m_picture);
}

void Thumbnail::Draw(Canvas& canvas, Vector2D origin, double overlap) const {
    const Rect box{m_box.Min + origin, m_box.Max + origin};
    const Vector2D texel{box.GetSize().X / m_picture.GetWidth(), box.GetSize().Y / m_picture.GetHeight()};
    const Matrix3x3 placement = Matrix3x3::FromAxes({texel.X, 0}, {0, texel.Y}, box.GetCentre());
    canvas.FillRect(box.Grown(overlap), Pattern{m_picture, placement, m_sampling, Extend::Clamp});
}

}  // namespace rostrum
