#include <rostrum/render/Canvas.h>
#include <rostrum/scene/Sprite.h>

namespace rostrum {

Sprite::Sprite(const Texture& texture, Vector2D pivot) : m_pivot(pivot) { SetTexture(texture); }

void Sprite::SetTexture(const Texture& texture) {
    static_assert(MaxImageSide <= UINT16_MAX);
    m_texture = texture;
    m_width = static_cast<std::uint16_t>(texture.GetWidth());
    m_height = static_cast<std::uint16_t>(texture.GetHeight());
    NoteNewBounds();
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
    const ImageOptions options{.Sampling = Sampling, .Tint = Tint, .Pivot = m_pivot, .FlipX = FlipX, .FlipY = FlipY};
    const auto draw = [&] {
        if (const Vector2D size = texture.GetSize(); size == Vector2D{m_width, m_height})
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
    canvas.SetBlendMode(Blending);
    draw();
}

}  // namespace rostrum
