#pragma once

#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Texture.h>
#include <rostrum/scene/Component.h>

#include <optional>

namespace rostrum {

/// A picture, one unit a texel. It is picked anywhere in its box.
class Sprite : public Component {
public:
    /// `pivot` is what lies on the object's origin: (0, 0) is the top left corner, (1, 1) the bottom right.
    explicit Sprite(const Texture& texture = {}, Vector2D pivot = {0.5, 0.5});

    /// The sprite takes the texture's size now. If Texture::Update changes that later, the picture is stretched to fit.
    void SetTexture(const Texture& texture);
    [[nodiscard]] virtual const Texture& GetTexture() const { return m_texture; }
    /// Shows only this part of the texture and takes its size, or with none, shows all of it. SetTexture ends it.
    /// Throws an Error unless the part has texels, and lies inside the texture.
    void SetSource(std::optional<Region> source);
    [[nodiscard]] std::optional<Region> GetSource() const;
    void SetPivot(Vector2D pivot);
    [[nodiscard]] Vector2D GetPivot() const { return m_pivot; }

    [[nodiscard]] Rect GetBounds() const override;
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

    Color Tint = colors::White;         ///< Its alpha is the sprite's opacity.
    Color Flash = colors::Transparent;  ///< Mixed into the picture by its alpha. The sprite keeps its outline.
    Filter Sampling = Filter::Linear;
    BlendMode Blending = BlendMode::Over;
    bool FlipX = false;  ///< Mirrors the picture inside its box.
    bool FlipY = false;

private:
    static constexpr std::uint16_t NoSource = UINT16_MAX;

    // Scenes hold sprites by the million, so the source is kept in as few bytes as will do.
    std::uint16_t m_left = NoSource;
    std::uint16_t m_top = 0;
    std::uint16_t m_width = 0;
    std::uint16_t m_height = 0;
    Texture m_texture;
    Vector2D m_pivot;
};

}  // namespace rostrum
