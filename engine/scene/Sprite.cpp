#include <rostrum/render/Canvas.h>
#include <rostrum/scene/Sprite.h>

#include <utility>

#include "camera/WholePixels.h"
#include "core/Fail.h"
#include "image/BlendTraits.h"
#include "scene/SceneState.h"

namespace rostrum {

Sprite::Sprite(const Texture& texture, Vector2D pivot) : m_texture(texture), m_pivot(pivot) { SetSource({}); }

void Sprite::SetTexture(const Texture& texture) {
    m_texture = texture;
    SetSource({});
}

void Sprite::SetSource(std::optional<Region> source) {
    static_assert(MaxImageSide <= UINT16_MAX);
    const Region whole{0, 0, m_texture.GetWidth(), m_texture.GetHeight()};
    const auto [x, y, width, height] = source.value_or(whole);
    if (source && (x < 0 || y < 0 || width < 1 || height < 1 || width > whole.Width - x || height > whole.Height - y))
        Fail("Sprite::SetSource: {} x {} texels at ({}, {}) are no part of a texture of {} x {}; choose some inside it",
             width, height, x, y, whole.Width, whole.Height);
    m_left = source ? static_cast<std::uint16_t>(x) : NoSource;
    m_top = static_cast<std::uint16_t>(y);
    m_width = static_cast<std::uint16_t>(width);
    m_height = static_cast<std::uint16_t>(height);
    NoteNewBounds();
}

std::optional<Region> Sprite::GetSource() const {
    if (m_left == NoSource) return std::nullopt;
    return Region{m_left, m_top, m_width, m_height};
}

void Sprite::SetPivot(Vector2D pivot) {
    m_pivot = pivot;
    NoteNewBounds();
}

void Sprite::SetMirrored(bool mirrored) {
    if (std::exchange(m_isMirrored, mirrored) != mirrored) NoteNewBounds();
}

// A pivot in the middle of a texel, as an odd size has, would put all the texels between those of the world.
Vector2D Sprite::PlacePivot(const Layout& layout, bool isPixelArt) const {
    const Vector2D pivot{m_isMirrored ? 1 - layout.Pivot.X : layout.Pivot.X, layout.Pivot.Y};
    if (!isPixelArt || StaysSmooth) return pivot;
    const Vector2D size = layout.Size;
    return {-RoundToPixel(-pivot.X * size.X) / size.X, RoundToPixel(pivot.Y * size.Y) / size.Y};
}

// The pivot counts down from the top, and the object's Y counts up.
Rect Sprite::GetBox(const Layout& layout, bool isPixelArt) const {
    if (layout.Size.X == 0) return Rect::Empty();
    const Vector2D pivot = PlacePivot(layout, isPixelArt);
    const Vector2D bottomLeft{-pivot.X * layout.Size.X, (pivot.Y - 1) * layout.Size.Y};
    return {bottomLeft, bottomLeft + layout.Size};
}

Rect Sprite::GetBounds() const { return GetBox(Sprite::GetLayout()); }

bool Sprite::Contains(Vector2D point) const {
    return GetBox(GetLayout(), GetOwner() && GetState().PicksPixelArt).Contains(point);
}

void Sprite::Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const {
    const Texture& texture = GetTexture();
    const Layout layout = GetLayout();
    const bool isPixelArt = canvas.IsPixelArt();
    const ImageOptions options{.Sampling = Sampling,
                               .Tint = Tint,
                               .Pivot = PlacePivot(layout, isPixelArt),
                               .FlipX = FlipX != m_isMirrored,
                               .FlipY = FlipY,
                               .Flash = Flash,
                               .Source = GetSource()};
    const auto draw = [&] {
        if (const Vector2D size = texture.GetSize(); options.Source || size == layout.Size)
            canvas.DrawImage(texture, worldFromLocal, options);
        else
            canvas.DrawImage(
                texture, worldFromLocal * Matrix3x3::Scale({layout.Size.X / size.X, layout.Size.Y / size.Y}), options);
    };
    if (Blending == BlendMode::Over && !StaysSmooth) {
        draw();
        return;
    }
    const auto saved = canvas.Save();
    if (StaysSmooth) canvas.SetPixelArt(false);
    // It is culled by its box, so even a mode that acts everywhere is kept to that.
    if (IsUnbounded(Blending)) canvas.Clip(Path().AddPath(Path().AddRect(GetBox(layout, isPixelArt)), worldFromLocal));
    if (Blending != BlendMode::Over) canvas.SetBlendMode(Blending);
    draw();
}

}  // namespace rostrum
