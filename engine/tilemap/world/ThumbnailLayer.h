// The part of a thumbnail that shows some neighbouring layers of a map, which all move together.
//
// A filter fades an edge that lies inside a picture, and two faded edges leave a seam. So one picture ends exactly with
// the tiles' cells, and whatever hangs over them comes from a second, which is drawn all round it.
#pragma once

#include <rostrum/render/Renderer.h>

#include "tilemap/MapContent.h"

namespace rostrum {

/// Where a thumbnail is drawn.
struct ThumbnailPlace {
    Vector2D Origin;                     ///< Of its map, on the canvas.
    std::optional<Vector2D> ViewCentre;  ///< On the canvas, if parallax is to count.
    double Sliver = 0;                   ///< A length that is far below a pixel, but above its rounding.
};

class ThumbnailLayer {
public:
    /// The layers that `options` names, halved `level` times. The first must be one that is drawn. `blend` puts them
    /// onto those before.
    ThumbnailLayer(const TileMap& map, const MapDrawOptions& options, BlendMode blend, int level, Renderer& renderer);

    /// Whether it can be shrunk further and still meet its neighbours.
    [[nodiscard]] bool CanShrink() const { return m_sampling == Filter::Linear; }
    [[nodiscard]] std::size_t GetBytes() const;

    /// Edges must be hard, so that neighbours neither part nor overlap.
    void Draw(Canvas& canvas, const ThumbnailPlace& place) const;
    /// See Backing.h.
    void DrawBacking(Canvas& canvas, const ThumbnailPlace& place) const;

private:
    struct Part {
        Texture Picture;
        Rect Box;  ///< In the map's coordinates.

        /// Its picture, when the map's (0, 0) lies at `origin`.
        [[nodiscard]] Pattern Place(Vector2D origin, Filter sampling, Extend beyond = Extend::Clamp) const;
    };

    [[nodiscard]] Vector2D GetParallaxShift(const ThumbnailPlace& place) const;
    void DrawRepeats(Canvas& canvas, const ThumbnailPlace& place, const Rect& cells) const;

    Part m_inner;
    Part m_outer;  ///< Most maps need none.
    Part m_backing;
    Filter m_sampling = Filter::Linear;
    BlendMode m_blend;
    LayerStyle m_style;
    Vector2D m_parallaxOrigin;
    // An image that slides as it repeats is kept once, as m_inner, and repeated over the map's cells when it is drawn.
    std::optional<Rect> m_repeatsOver;
    bool m_repeatX = false;
    bool m_repeatY = false;
};

[[nodiscard]] inline bool IsRepeatingImage(const MapLayer& layer) {
    return layer.Kind == LayerKind::Image && (layer.RepeatX || layer.RepeatY);
}

}  // namespace rostrum
