#include "tilemap/draw/MapLayerView.h"

#include <rostrum/camera/Views.h>

#include "image/BlendTraits.h"

namespace rostrum {

bool ReachesBand(const Canvas& canvas, const Rect& bounds) {
    constexpr double fringe = 1;  // a smooth edge tinges the pixels just outside its box
    const Region band = canvas.GetBand();
    Rect pixels = Rect::FromCorner({band.X, band.Y}, {band.Width, band.Height});
    if (band.Y > 0) pixels.Min.Y -= fringe;
    if (pixels.Max.Y < canvas.GetPixelHeight()) pixels.Max.Y += fringe;
    return pixels.Overlaps(bounds.Transformed(canvas.GetPixelFromLocal()));
}

std::optional<Vector2D> FindViewCentre(const Canvas& canvas) {
    const std::optional<Matrix3x3> mapFromPixel = (canvas.GetPixelFromLocal() * GetLocalFromMap(canvas)).Inverse();
    if (!mapFromPixel) return std::nullopt;
    return *mapFromPixel * (canvas.GetPixelFromScreen() * canvas.GetViewport().GetCentre());
}

MapLayerView::MapLayerView(Canvas& canvas, Vector2D shift, BlendMode blend, Filter sampling)
    : m_canvas(canvas), m_saved(canvas.Save()), m_sampling(sampling) {
    const Matrix3x3 pixelFromMap = canvas.GetPixelFromLocal() * GetLocalFromMap(canvas);
    m_pixelForPixel = pixelFromMap.GetXAxis() == Vector2D{1, 0} && pixelFromMap.GetYAxis() == Vector2D{0, -1};
    canvas.TransformUpright();
    canvas.Transform(Matrix3x3::Translation(canvas.IsPixelArt() ? shift : Snap(shift)));
    if (canvas.IsPixelArt()) {
        if (sampling == Filter::Sharp) m_sampling = Filter::Nearest;
        canvas.Transform(Matrix3x3::Translation(GetWayToWholePixel(canvas.GetPixelFromLocal())));
    }
    canvas.SetBlendMode(blend);
    if (IsUnbounded(blend)) canvas.BeginGroup();  // or each chunk would clear the others; it ends with m_saved
    m_visible = canvas.GetVisibleBounds();
}

bool MapLayerView::Shows(const Rect& bounds) const {
    return m_visible.Overlaps(bounds) && ReachesBand(m_canvas, bounds);
}

bool MapLayerView::CopiesPixels() const {
    const Vector2D origin = m_canvas.GetPixelFromLocal().GetOrigin();
    return m_pixelForPixel && origin == Vector2D{std::round(origin.X), std::round(origin.Y)};
}

Vector2D MapLayerView::Snap(Vector2D point) const {
    if (!m_pixelForPixel && !m_canvas.IsPixelArt()) return point;
    return {std::floor(point.X + 0.5), std::ceil(point.Y - 0.5)};  // a half goes right and down
}

}  // namespace rostrum
