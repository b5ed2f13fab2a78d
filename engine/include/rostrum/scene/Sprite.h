#pragma once

#include <rostrum/image/BlendMode.h>
#include <rostrum/scene/Component.h>
#include <rostrum/sprites/Animation.h>

#include <optional>

namespace rostrum {

/// A picture, one unit a texel. It is picked anywhere in its box.
class Sprite : public Component {
public:
    /// `pivot` is what lies on the object's origin: (0, 0) is the top left corner, (1, 1) the bottom right.
    explicit Sprite(const Texture& texture = {}, Vector2D pivot = {0.5, 0.5});
    /// A frame of a sheet, on its own pivot.
    explicit Sprite(const SpriteFrame& frame) : Sprite(frame.Picture, frame.Pivot) {}

    /// The sprite takes the texture's size now. If Texture::Update changes that later, the picture is stretched to fit.
    virtual void SetTexture(const Texture& texture);
    [[nodiscard]] virtual const Texture& GetTexture() const { return m_texture; }
    /// Shows only this part of the texture and takes its size, or with none, shows all of it. SetTexture ends it.
    /// Throws an Error unless the part has texels, and lies inside the texture.
    void SetSource(std::optional<Region> source);
    [[nodiscard]] std::optional<Region> GetSource() const;
    virtual void SetPivot(Vector2D pivot);
    [[nodiscard]] virtual Vector2D GetPivot() const { return m_pivot; }
    /// Makes it face the other way, about its pivot: its feet stay put, however far its sword reaches.
    void SetMirrored(bool mirrored);
    [[nodiscard]] bool IsMirrored() const { return m_isMirrored; }

    [[nodiscard]] Rect GetBounds() const override;
    [[nodiscard]] bool Contains(Vector2D point) const override;
    void Draw(Canvas& canvas, const Matrix3x3& worldFromLocal) const override;

    Color Tint = colors::White;         ///< Its alpha is the sprite's opacity.
    Color Flash = colors::Transparent;  ///< Mixed into the picture by its alpha. The sprite keeps its outline.
    Filter Sampling = Filter::Linear;
    BlendMode Blending = BlendMode::Over;
    bool FlipX = false;  ///< Mirrors the picture inside its box.
    bool FlipY = false;
    bool StaysSmooth = false;  ///< It is no pixel art, even to a camera with PixelArt on: a glow, say.

protected:
    /// A picture's box in the object's space.
    struct Layout {
        Vector2D Size;
        Vector2D Pivot;
    };

    /// What is shown now, before any mirroring.
    [[nodiscard]] virtual Layout GetLayout() const { return {{m_width, m_height}, m_pivot}; }
    [[nodiscard]] Rect GetBox(const Layout& layout, bool isPixelArt = false) const;

private:
    static constexpr std::uint16_t NoSource = UINT16_MAX;

    /// The pivot within the picture as it is drawn.
    [[nodiscard]] Vector2D PlacePivot(const Layout& layout, bool isPixelArt) const;

    bool m_isMirrored = false;
    // Scenes hold sprites by the million, so the source is kept in as few bytes as will do.
    std::uint16_t m_left = NoSource;
    std::uint16_t m_top = 0;
    std::uint16_t m_width = 0;
    std::uint16_t m_height = 0;
    Texture m_texture;
    Vector2D m_pivot;
};

}  // namespace rostrum
