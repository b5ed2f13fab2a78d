#pragma once

#include <rostrum/render/Canvas.h>

namespace rostrum {

/// Sets up a canvas to draw one layer of a map, and puts it back afterwards.
class MapLayerView {
public:
    /// Moves the layer by `shift`. Where the map is shown pixel for pixel it moves by whole pixels, as in Tiled.
    MapLayerView(Canvas& canvas, Vector2D shift, BlendMode blend, Filter sampling);

    [[nodiscard]] Canvas& GetCanvas() const { return m_canvas; }
    [[nodiscard]] Filter GetSampling() const { return m_sampling; }
    [[nodiscard]] bool IsPixelForPixel() const { return m_pixelForPixel; }
    /// True if, besides, the corners of map pixels lie on those of the screen's, so that no filter mixes any.
    [[nodiscard]] bool CopiesPixels() const;
    /// A box round all that can be seen of the layer.
    [[nodiscard]] const Rect& GetVisibleBounds() const { return m_visible; }
    /// Tighter than that box when the view is turned.
    [[nodiscard]] bool Shows(const Rect& bounds) const;

    /// The nearest whole map pixel, where the map is shown pixel for pixel or as pixel art. Otherwise `point`.
    [[nodiscard]] Vector2D Snap(Vector2D point) const;

private:
    Canvas& m_canvas;
    Canvas::Scope m_saved;
    Filter m_sampling;
    bool m_pixelForPixel;
    Rect m_visible;
};

/// Whether what is drawn within a finite box of the canvas's coordinates can touch the pixels that will be rendered.
[[nodiscard]] bool ReachesBand(const Canvas& canvas, const Rect& bounds);

/// The point of the map in the middle of the viewport, or nothing if the map is flattened or lost.
[[nodiscard]] std::optional<Vector2D> FindViewCentre(const Canvas& canvas);

/// From a map's coordinates to the canvas's. In screen space, where +Y is down, a map pixel lies on that screen pixel.
[[nodiscard]] inline Matrix3x3 GetLocalFromMap(const Canvas& canvas) { return Matrix3x3::Scale({1, canvas.GetUp().Y}); }

}  // namespace rostrum
