// With thousands of maps in view, they cannot all be in memory. Each is then drawn once into a picture of about the
// size that it has on the screen, and dropped. All those pictures together are a few screenfuls, however many there
// are.
//
// Layers that parallax moves apart get a picture each, so a thumbnail suits any view. But it shows only one moment.
#pragma once

#include "tilemap/world/ThumbnailLayer.h"

namespace rostrum {

/// Those of a draw's options that all of a world's thumbnails are made for.
struct ThumbnailLook {
    bool Shapes = false;
    bool Text = false;

    friend bool operator==(ThumbnailLook, ThumbnailLook) = default;
};

class Thumbnail {
public:
    Thumbnail() = default;
    /// The map at a time, halved `level` times, which is at least once.
    Thumbnail(const TileMap& map, int level, ThumbnailLook look, double seconds, Renderer& renderer);

    /// Whether it has not been made. That of a map with nothing to show is not empty.
    [[nodiscard]] bool IsEmpty() const { return m_level == 0; }
    [[nodiscard]] int GetLevel() const { return m_level; }
    /// Whether the map's animated tiles show other frames at that time.
    [[nodiscard]] bool IsOutdatedAt(double seconds) const { return seconds < m_from || seconds > m_until; }
    /// Whether it can be shrunk further and still meet its neighbours.
    [[nodiscard]] bool CanShrink() const { return std::ranges::all_of(m_layers, &ThumbnailLayer::CanShrink); }
    [[nodiscard]] std::size_t GetBytes() const;

    void Draw(Canvas& canvas, const ThumbnailPlace& place) const;
    /// See Backing.h. The canvas's edges must be hard.
    void DrawBacking(Canvas& canvas, const ThumbnailPlace& place) const;

private:
    std::vector<ThumbnailLayer> m_layers;
    int m_level = 0;
    double m_from = -MM::Infinity;  ///< In seconds.
    double m_until = MM::Infinity;
};

}  // namespace rostrum
