#pragma once

#include <rostrum/render/Canvas.h>

namespace rostrum {

/// Saves a canvas's state, and brings it back even if an Error passes.
class SavedCanvas {
public:
    explicit SavedCanvas(Canvas& canvas) : m_canvas(canvas) { canvas.Push(); }
    ~SavedCanvas() { m_canvas.Pop(); }
    SavedCanvas(const SavedCanvas&) = delete;
    SavedCanvas& operator=(const SavedCanvas&) = delete;

private:
    Canvas& m_canvas;
};

/// Sets up a canvas to draw one layer of a map, and puts it back afterwards.
class MapLayerView {
public:
    /// Moves the layer by `shift`. Where the map is shown pixel for pixel it moves by whole pixels, as in Tiled.
    MapLayerView(Canvas& canvas, Vector2D shift, BlendMode blend, Filter sampling);

    [[nodiscard]] Canvas& GetCanvas() const { return m_canvas; }
    [[nodiscard]] Filter GetSampling() const { return m_sampling; }
    [[nodiscard]] bool IsPixelForPixel() const { return m_pixelForPixel; }
    /// A box round all that can be seen of the layer.
    [[nodiscard]] const Rect& GetVisibleBounds() const { return m_visible; }
    /// Tighter than that box when the view is turned.
    [[nodiscard]] bool Shows(const Rect& bounds) const;

    /// The nearest whole map pixel, where the map is shown pixel for pixel. Otherwise `point` itself.
    [[nodiscard]] Vector2D Snap(Vector2D point) const;
    /// `placement` as the canvas needs it for an image or a text to stand upright in the map.
    [[nodiscard]] Matrix3x3 Upright(const Matrix3x3& placement) const;

private:
    Canvas& m_canvas;
    SavedCanvas m_saved;
    Filter m_sampling;
    bool m_pixelForPixel;
    Rect m_visible;
};

/// From a map's coordinates to the canvas's. In screen space, where +Y is down, a map pixel lies on that screen pixel.
[[nodiscard]] inline Matrix3x3 GetLocalFromMap(const Canvas& canvas) {
    return Matrix3x3::Scale({1, canvas.IsScreenSpace() ? -1 : 1});
}

}  // namespace rostrum
