// With thousands of maps in view, they cannot all be in memory. Each is then drawn once into a picture of about the
// size that it has on the screen, and dropped. All those pictures together are a few screenfuls, however many there
// are.
#pragma once

#include <rostrum/render/Renderer.h>
#include <rostrum/tilemap/TileMap.h>

namespace rostrum {

/// Those of a draw's options that a thumbnail can follow.
struct ThumbnailLook {
    bool Shapes = false;
    bool Text = false;

    friend bool operator==(ThumbnailLook, ThumbnailLook) = default;
};

class Thumbnail {
public:
    Thumbnail() = default;
    /// The map at rest, halved `level` times.
    Thumbnail(const TileMap& map, int level, ThumbnailLook look, Renderer& renderer);

    [[nodiscard]] bool IsEmpty() const { return m_picture.IsEmpty(); }
    [[nodiscard]] int GetLevel() const { return m_level; }
    [[nodiscard]] std::size_t GetBytes() const;

    /// Edges must be hard, so that neighbours neither part nor overlap. `overlap` is added all round, in world units.
    void Draw(Canvas& canvas, Vector2D origin, double overlap) const;

private:
    Texture m_picture;
    Rect m_box;  ///< In the map's coordinates.
    int m_level = 0;
    Filter m_sampling = Filter::Linear;
};

}  // namespace rostrum
