#include "tilemap/world/ThumbnailLayer.h"

#include "canvas/Transforms.h"
#include "image/TextureData.h"
#include "tilemap/MapBounds.h"
#include "tilemap/draw/Backing.h"
#include "tilemap/draw/DrawMap.h"
#include "tilemap/world/Ground.h"

namespace rostrum {
namespace {

Texture RenderBox(const TileMap& map, const MapDrawOptions& options, const Rect& box, int level, Renderer& renderer) {
    constexpr double longestSide = 2048;
    const double texel = std::ldexp(1.0, level);
    const Vector2D size = box.GetSize();
    const int width = static_cast<int>(std::clamp(std::ceil(size.X / texel), 1.0, longestSide));
    const int height = static_cast<int>(std::clamp(std::ceil(size.Y / texel), 1.0, longestSide));
    Canvas canvas({width, height});
    canvas.SetScreenSpace();
    canvas.Transform(Matrix3x3::Scale({width / size.X, height / size.Y}) *
                     Matrix3x3::Translation({-box.Min.X, box.Max.Y}));
    DrawMap(map, canvas, options, MapRole::InWorld);
    return Texture(renderer.Render(canvas));
}

/// It is painted only if it is drawn. An opaque picture is its own.
Texture MakeBacking(const Texture& picture) {
    const PixelView texels = picture.GetData()->Texels.GetView();
    const auto isOpaque = [](Pixel texel) { return texel >> 24 == 255; };
    int y = 0;
    while (y < texels.Height && std::all_of(texels.GetRow(y), texels.GetRow(y) + texels.Width, isOpaque)) ++y;
    if (y == texels.Height) return picture;

    const auto paint = [picture](PixelView target) {
        constexpr int rim = 2;  // an edge was spread once by shrinking the tiles, and once by the filter
        const PixelView source = picture.GetData()->Texels.GetView();
        for (int row = 0; row < source.Height; ++row) std::copy_n(source.GetRow(row), source.Width, target.GetRow(row));
        KeepOpaque(target, rim);
    };
    return Texture::Deferred(texels.Width, texels.Height, paint, {.Mips = false});
}

Rect Move(const Rect& box, Vector2D by) { return {box.Min + by, box.Max + by}; }

}  // namespace

ThumbnailLayer::ThumbnailLayer(const TileMap& map, const MapDrawOptions& options, BlendMode blend, int level,
                               Renderer& renderer)
    : m_blend(blend), m_parallaxOrigin(map.GetSettings().ParallaxOrigin) {
    MapState& state = MapState::Of(map);
    const LayerRange range{options.FirstLayer, options.EndLayer};
    const Ground ground = FindGround(map, range);
    const Rect cells = BoundGrid(map.GetGrid(), state.Cells.GetBox());
    const Rect content = BoundContent(map, true, range);
    const std::span<const MapLayer> layers = map.GetLayers().subspan(range.First, range.End - range.First);
    m_style = state.Styles[range.First];

    if (IsRepeatingImage(layers.front()) && m_style.Parallax != Vector2D{1, 1}) {
        MapDrawOptions endless = options;
        endless.RepeatBeyondMap = true;
        m_inner = {RenderBox(map, endless, content, level, renderer), content};
        m_repeatsOver = cells;
        m_repeatX = layers.front().RepeatX;
        m_repeatY = layers.front().RepeatY;
        return;
    }

    // Images, shapes and text are not bound to the tiles.
    const bool usesAllCells = options.Shapes || options.Text || std::ranges::any_of(layers, IsRepeatingImage);
    const Rect inner = ground.Box.IsEmpty() ? cells : ground.Box;
    const Rect all = inner.Including(content).Including(usesAllCells ? cells : inner);
    // A little is worth cropping, to save a picture, unless it is the ground.
    const bool hangsOver = !inner.Grown(ground.Reach == ground.Box ? 2 * std::ldexp(1.0, level) : 0).Contains(all);
    // A zigzag edge lies inside the picture wherever that ends.
    const bool isZigzag = map.GetGrid().Orientation != MapOrientation::Orthogonal;
    if (isZigzag) m_sampling = Filter::Nearest;
    m_inner.Box = hangsOver && isZigzag ? all : inner;
    m_inner.Picture = RenderBox(map, options, m_inner.Box, level, renderer);
    if (hangsOver && !isZigzag) m_outer = {RenderBox(map, options, all, level, renderer), all};

    const Part& whole = m_outer.Picture.IsEmpty() ? m_inner : m_outer;
    if (!ground.Box.IsEmpty() && !ground.IsWholeZigzag && blend == BlendMode::Over)
        m_backing = {MakeBacking(whole.Picture), whole.Box};
}

std::size_t ThumbnailLayer::GetBytes() const {
    constexpr std::size_t overhead = 1024;
    const bool hasOwnBacking = m_backing.Picture != m_inner.Picture && m_backing.Picture != m_outer.Picture;
    return overhead + MeasureTexture(m_inner.Picture) + MeasureTexture(m_outer.Picture) +
           (hasOwnBacking ? MeasureTexture(m_backing.Picture) : 0);
}

Vector2D ThumbnailLayer::GetParallaxShift(const ThumbnailPlace& place) const {
    return place.ViewCentre ? m_style.GetParallaxShift(*place.ViewCentre - place.Origin - m_parallaxOrigin)
                            : Vector2D{};
}

void ThumbnailLayer::Draw(Canvas& canvas, const ThumbnailPlace& place) const {
    canvas.SetBlendMode(m_blend);
    if (m_repeatsOver) return DrawRepeats(canvas, place, Move(*m_repeatsOver, place.Origin));

    const Vector2D origin = place.Origin + GetParallaxShift(place);
    const Rect inner = Move(m_inner.Box, origin);
    // Turned rectangles meet exactly only if they share their corners, which maps need not.
    canvas.FillRect(inner.Grown(KeepsAxes(canvas.GetPixelFromLocal()) ? 0 : place.Sliver),
                    m_inner.Place(origin, m_sampling));
    if (m_outer.Picture.IsEmpty()) return;
    const Rect outer = Move(m_outer.Box, origin);
    const Rect below{outer.Min, {outer.Max.X, inner.Min.Y}};
    const Rect above{{outer.Min.X, inner.Max.Y}, outer.Max};
    const Rect left{{outer.Min.X, inner.Min.Y}, {inner.Min.X, inner.Max.Y}};
    const Rect right{{inner.Max.X, inner.Min.Y}, {outer.Max.X, inner.Max.Y}};
    for (const Rect& side : {below, above, left, right}) canvas.FillRect(side, m_outer.Place(origin, m_sampling));
}

void ThumbnailLayer::DrawRepeats(Canvas& canvas, const ThumbnailPlace& place, const Rect& cells) const {
    const Vector2D origin = place.Origin + GetParallaxShift(place);
    const Rect first = Move(m_inner.Box, origin);
    const Rect& across = m_repeatX ? cells : first;
    const Rect& down = m_repeatY ? cells : first;
    canvas.FillRect({{across.Min.X, down.Min.Y}, {across.Max.X, down.Max.Y}},
                    m_inner.Place(origin, m_sampling, Extend::Repeat));
}

void ThumbnailLayer::DrawBacking(Canvas& canvas, const ThumbnailPlace& place) const {
    if (m_backing.Picture.IsEmpty()) return;
    const Vector2D origin = place.Origin + GetParallaxShift(place);
    canvas.FillRect(Move(m_backing.Box, origin).Grown(place.Sliver), m_backing.Place(origin, Filter::Nearest));
}

Pattern ThumbnailLayer::Part::Place(Vector2D origin, Filter sampling, Extend beyond) const {
    const Vector2D texel{Box.GetSize().X / Picture.GetWidth(), Box.GetSize().Y / Picture.GetHeight()};
    return {Picture, Matrix3x3::FromAxes({texel.X, 0}, {0, texel.Y}, Box.GetCentre() + origin), sampling, beyond};
}

}  // namespace rostrum
