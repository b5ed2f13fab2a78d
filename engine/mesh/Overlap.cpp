#include "mesh/Overlap.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace rostrum {
namespace {

constexpr Vector4D NearClipPlane{0, 0, -1, 1};

Vector3D DropDepth(Vector4D point) { return {point.X, point.Y, point.W}; }

/// What is left of a triangle after some planes have cut it.
class ClippedPolygon {
public:
    explicit ClippedPolygon(const ClipTriangle& triangle) { std::ranges::copy(triangle, m_corners.begin()); }

    /// Keeps what has a dot product of at least 0 with `plane` (Sutherland and Hodgman). False if that is nothing.
    bool Clip(Vector4D plane) {
        std::array<double, MaxCorners> heights{};
        std::size_t inside = 0;
        for (std::size_t i = 0; i < m_count; ++i) {
            heights[i] = Dot(plane, m_corners[i]);
            inside += heights[i] >= 0 ? 1 : 0;
        }
        if (inside == 0) m_count = 0;
        if (inside == m_count) return inside > 0;

        const std::array<Vector4D, MaxCorners> old = m_corners;
        const std::size_t oldCount = std::exchange(m_count, 0);
        for (std::size_t from = 0; from < oldCount && m_count + 2 <= MaxCorners; ++from) {
            const std::size_t to = (from + 1) % oldCount;
            if (heights[from] >= 0) m_corners[m_count++] = old[from];
            if ((heights[from] >= 0) != (heights[to] >= 0))
                m_corners[m_count++] = MM::Lerp(old[from], old[to], heights[from] / (heights[from] - heights[to]));
        }
        return true;
    }

    [[nodiscard]] std::span<const Vector4D> GetCorners() const { return {m_corners.data(), m_count}; }

private:
    static constexpr std::size_t MaxCorners = 9;  ///< Each of four planes adds at most one; two more are spare.

    std::array<Vector4D, MaxCorners> m_corners;
    std::size_t m_count = 3;
};

}  // namespace

ScreenExtent GetScreenExtent(const ClipTriangle& triangle) {
    ScreenExtent extent;
    const auto include = [&](Vector4D corner) {
        const Vector4D projected = corner * (1 / corner.W);
        extent.Bounds = extent.Bounds.Including(Vector2D{projected.X, projected.Y});
        extent.Farthest = std::min(extent.Farthest, projected.Z);
        extent.Nearest = std::max(extent.Nearest, projected.Z);
    };
    if (std::ranges::all_of(triangle, [](Vector4D corner) { return Dot(NearClipPlane, corner) >= 0; })) {
        std::ranges::for_each(triangle, include);
    } else if (ClippedPolygon polygon(triangle); polygon.Clip(NearClipPlane)) {
        std::ranges::for_each(polygon.GetCorners(), include);
    }
    return extent;
}

double GetWinding(const ClipTriangle& triangle) {
    const Vector3D first = DropDepth(triangle[0]);
    return Dot(first, Cross(DropDepth(triangle[1]) - first, DropDepth(triangle[2]) - first));
}

// Leaving Z aside, any point is a sum of the three corners with some weights. The weight of one corner is the point's
// dot product with the cross product of the other two, over the determinant. The point is in the beam if no weight is
// negative, and the same sum of the corners' Zs is the triangle's Z on its ray.
TriangleBeam::TriangleBeam(const ClipTriangle& triangle) : m_plane(0, 0, 1, 0) {
    constexpr double InsetPixels = 1.0 / 64;  // so that triangles which share an edge do not overlap
    const double determinant = GetWinding(triangle);
    for (std::size_t i = 0; i < 3; ++i) {
        const Vector3D next = DropDepth(triangle[(i + 1) % 3]);
        const Vector3D weight = Cross(next, DropDepth(triangle[(i + 2) % 3]) - next) / determinant;
        const double inset = InsetPixels * (std::abs(weight.X) + std::abs(weight.Y));
        m_sides[i] = {weight.X, weight.Y, 0, weight.Z - inset};
        m_plane = m_plane - triangle[i].Z * Vector4D{weight.X, weight.Y, 0, weight.Z};
    }
}

std::optional<Overlap> TriangleBeam::FindOverlap(const ClipTriangle& other) const {
    const auto isWhollyBelow = [&](Vector4D plane, double height) {
        return std::ranges::all_of(other, [&](Vector4D corner) { return Dot(plane, corner) < height; });
    };
    if (isWhollyBelow(-m_plane, -DepthTolerance)) return std::nullopt;
    if (std::ranges::any_of(m_sides, [&](Vector4D side) { return isWhollyBelow(side, 0); })) return std::nullopt;

    ClippedPolygon polygon(other);
    for (const Vector4D plane : {m_sides[0], m_sides[1], m_sides[2], NearClipPlane})
        if (!polygon.Clip(plane)) return std::nullopt;
    Overlap overlap;
    for (const Vector4D corner : polygon.GetCorners()) {
        overlap.Behind = std::max(overlap.Behind, -Dot(m_plane, corner));
        overlap.InFront = std::max(overlap.InFront, Dot(m_plane, corner));
    }
    return overlap;
}

}  // namespace rostrum
