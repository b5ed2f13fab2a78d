#include <rostrum/render/Canvas.h>
#include <rostrum/scene/Sprite.h>

#include "core/Fail.h"
#include "image/BlendTraits.h"

namespace rostrum {

Sprite::Sprite(const Texture& texture, Vector2D pivot) : m_pivot(pivot) { SetTexture(texture); }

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

// The pivot counts down from the top, and the object's Y counts up.
Rect Sprite::GetBounds() const {
    if (m_texture.IsEmpty()) return Rect::Empty();
    const Vector2D bottomLeft{-m_pivot.X * m_width, (m_pivot.Y - 1) * m_height};
    return {bottomLeft, bottomLeft + Vector2D{m_width, m_height}};
}

void Sprite::Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const {
    const Texture& texture = GetTexture();
    const ImageOptions options{.Sampling = Sampling,
                               .Tint = Tint,
                               .Pivot = m_pivot,
                               .FlipX = FlipX,
                               .FlipY = FlipY,
                               .Flash = Flash,
                               .Source = GetSource()};
    const auto draw = [&] {
        if (const Vector2D size = texture.GetSize(); options.Source || size == Vector2D{m_width, m_height})
            canvas.DrawImage(texture, worldFromLocal, options);
        else
            canvas.DrawImage(texture, worldFromLocal * Matrix3x3::Scale({m_width / size.X, m_height / size.Y}),
                             options);
    };
    if (Blending == BlendMode::Over) {
        draw();
        return;
    }
    const auto saved = canvas.Save();
    // It is culled by its box, so even a mode that acts everywhere is kept to that.
    if (IsUnbounded(Blending)) canvas.Clip(Path().AddPath(Path().AddRect(GetBounds()), worldFromLocal));
    canvas.SetBlendMode(Blending);
    draw();
}

}  // namespace rostrum
