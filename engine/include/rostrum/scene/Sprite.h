#pragma once

#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Texture.h>
#include <rostrum/scene/Component.h>

namespace rostrum {

/// A picture, one unit a texel. It is picked anywhere in its box.
class Sprite : public Component {
public:
    /// `pivot` is what lies on the object's origin: (0, 0) is the top left corner, (1, 1) the bottom right.
    explicit Sprite(const Texture& texture = {}, Vector2D pivot = {0.5, 0.5});

    /// The sprite takes the texture's size now. If Texture::Update changes that later, the picture is stretched to fit.
    void SetTexture(const Texture& texture);
    [[nodiscard]] virtual const Texture& GetTexture() const { return m_texture; }
    void SetPivot(Vector2D pivot);
    [[nodiscard]] Vector2D GetPivot() const { return m_pivot; }

    [[nodiscard]] Rect GetBounds() const override;
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

    Color Tint = colors::White;  ///< Its alpha is the sprite's opacity.
    Filter Sampling = Filter::Linear;
    BlendMode Blending = BlendMode::Over;
    bool FlipX = false;  ///< Mirrors the picture inside its box.
    bool FlipY = false;

private:
    std::uint16_t m_width = 0;
    std::uint16_t m_height = 0;
    Texture m_texture;
    Vector2D m_pivot;
};

}  // namespace rostrum
