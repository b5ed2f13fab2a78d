#include "geometry/StrokeHitTest.h"

#include "geometry/Winding.h"

namespace rostrum {
namespace {

/// The stroke is magnified to this width. An outline is right to a tenth of a pixel, so to 0.1 % of the width.
constexpr double MagnifiedWidth = 100;

}  // namespace

bool StrokeHitTest::Covers(const Path& path, const Stroke& stroke, Vector2D point, const Matrix3x3& screenFromLocal) {
    const double magnification = MagnifiedWidth / stroke.Width;
    const Matrix3x3 unitFromLocal = stroke.Unit == StrokeUnit::Screen ? screenFromLocal : Matrix3x3{};
    const Matrix3x3 pixelFromLocal =
        Matrix3x3::FromAxes(magnification * unitFromLocal.GetXAxis(), magnification * unitFromLocal.GetYAxis(), {}) *
        Matrix3x3::Translation(-point);
    if (!PathStore::GetPixelBounds(path, &stroke, pixelFromLocal, magnification).Contains(Vector2D{})) return false;

    const PathStore::Id id = m_store.Add(path, &stroke, pixelFromLocal, magnification);
    const PlacedOutline outline = m_outliner.Trace(m_store, id, Rect{}.Grown(1));

    int winding = 0;
    std::uint32_t start = 0;
    for (const std::uint32_t end : outline.Ends) {
        Vector2D from = outline.PixelFromPoint * outline.Points[end - 1];
        for (std::uint32_t i = start; i < end; ++i) {
            const Vector2D to = outline.PixelFromPoint * outline.Points[i];
            winding += paths::GetWinding(from, to, {});
            from = to;
        }
        start = end;
    }
    m_store.Clear();
    return winding != 0;
}

}  // namespace rostrum
