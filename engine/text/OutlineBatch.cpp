#include "text/OutlineBatch.h"

#include <cmath>
#include <ranges>

#include "canvas/Shapes.h"

namespace rostrum {

void OutlineBatch::Clear() {
    m_points.clear();
    m_starts.clear();
    if (!m_curves.IsEmpty()) m_curves.Clear();
}

void OutlineBatch::AddGlyph(const Face& face, unsigned glyph, const Matrix3x3& localFromGlyph, double pixelsPerEm) {
    constexpr double LargestFlattened = 256;  // pixels to the em
    GlyphCache& cache = face.GetCache();
    if (pixelsPerEm < LargestFlattened)
        AddLoop(cache.GetPolygon(face, glyph, std::ilogb(std::max(pixelsPerEm / GlyphCache::PolygonReach, 1.0)) + 1),
                localFromGlyph);
    else
        m_curves.AddPath(cache.GetOutline(face, glyph), localFromGlyph);
}

void OutlineBatch::AddRect(const Rect& rect, const Matrix3x3& localFromRect) {
    const auto [a, b, c, d] = rect.GetCorners();
    AddLoop(std::array{a, b, c, d, a}, localFromRect);
}

void OutlineBatch::AddLoop(std::span<const Vector2D> loop, const Matrix3x3& localFromLoop) {
    if (loop.empty()) return;
    ROSTRUM_ASSERT(loop.front() == loop.back());
    const std::size_t start = m_points.size();
    m_points.insert(m_points.end(), loop.begin(), loop.end());
    const Matrix3x3 matrix = localFromLoop;  // a copy, which writing the points cannot change
    for (Vector2D& point : std::span(m_points).subspan(start)) point = matrix * point;
    m_starts.push_back(start);
}

void OutlineBatch::Fill(Canvas& canvas, const Paint& paint) {
    if (m_curves.IsEmpty()) {
        for (const std::size_t start : std::views::reverse(m_starts)) m_points.push_back(m_points[start]);
        return FillJoinedContours(canvas, m_points, paint);
    }
    // A path is simplified, which could part a long edge from its way back. So here each loop is a contour.
    m_starts.push_back(m_points.size());
    for (std::size_t i = 1; i < m_starts.size(); ++i)
        m_curves.AddPolygon(std::span(m_points).subspan(m_starts[i - 1], m_starts[i] - m_starts[i - 1]));
    canvas.FillPath(m_curves, paint);
}

}  // namespace rostrum
