// With thousands of maps in view, they cannot all be in memory. Each is then drawn once into a picture of about the
// size that it has on the screen, and dropped. All those pictures together are a few screenfuls, however many there
// are.
//
// A filter fades an edge that lies inside a picture, and two faded edges leave a seam. So one picture ends exactly with
// the cells, and whatever hangs over them comes from a second, which is drawn all round it.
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

    [[nodiscard]] bool IsEmpty() const { return m_inner.Picture.IsEmpty(); }
    [[nodiscard]] int GetLevel() const { return m_level; }
    /// Whether it can be shrunk further and still meet its neighbours.
    [[nodiscard]] bool CanShrink() const { return m_sampling == Filter::Linear; }
    [[nodiscard]] std::size_t GetBytes() const;

    /// Edges must be hard, so that neighbours neither part nor overlap. `overlap` is added all round, in world units.
    void Draw(Canvas& canvas, Vector2D origin, double overlap) const;

private:
    struct Part {
        Texture Picture;
        Rect Box;  ///< In the map's coordinates.
    };

    [[nodiscard]] Part MakePart(const TileMap& map, const Rect& box, ThumbnailLook look, Renderer& renderer) const;
    /// `area` is in the map's coordinates.
    void Fill(Canvas& canvas, const Part& part, const Rect& area, Vector2D origin) const;

    Part m_inner;
    Part m_outer;  ///< Most maps need none.
    int m_level = 0;
    Filter m_sampling = Filter::Linear;
};

}  // namespace rostrum
