#include "tilemap/draw/MapLayerView.h"

#include "image/BlendTraits.h"

namespace rostrum {

MapLayerView::MapLayerView(Canvas& canvas, Vector2D shift, BlendMode blend, Filter sampling)
    : m_canvas(canvas), m_saved(canvas.Save()), m_sampling(sampling) {
    const Matrix3x3 pixelFromMap = canvas.GetPixelFromLocal() * GetLocalFromMap(canvas);
    m_pixelForPixel = pixelFromMap.GetXAxis() == Vector2D{1, 0} && pixelFromMap.GetYAxis() == Vector2D{0, -1};
    canvas.TransformUpright();
    canvas.Transform(Matrix3x3::Translation(Snap(shift)));
    canvas.SetBlendMode(blend);
    if (IsUnbounded(blend)) canvas.BeginGroup();  // or each chunk would clear the others; it ends with m_saved
    m_visible = canvas.GetVisibleBounds();
}

bool MapLayerView::Shows(const Rect& bounds) const {
    const Rect pixels{{}, {m_canvas.GetPixelWidth(), m_canvas.GetPixelHeight()}};
    return m_visible.Overlaps(bounds) && pixels.Overlaps(bounds.Transformed(m_canvas.GetPixelFromLocal()));
}

bool MapLayerView::CopiesPixels() const {
    const Vector2D origin = m_canvas.GetPixelFromLocal().GetOrigin();
    return m_pixelForPixel && origin == Vector2D{std::round(origin.X), std::round(origin.Y)};
}

Vector2D MapLayerView::Snap(Vector2D point) const {
    if (!m_pixelForPixel) return point;
    return {std::floor(point.X + 0.5), std::ceil(point.Y - 0.5)};  // a half goes right and down
}

}  // namespace rostrum
