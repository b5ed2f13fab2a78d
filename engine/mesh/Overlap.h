// Which of two triangles lies behind the other where they overlap on the screen.
//
// All of it happens in the rasterizer's clip space, where (X, Y) / W is a pixel and Z / W grows towards the eye. Planes
// stay planes there, so a corner behind the camera needs no special case.
#pragma once

#include <rostrum/math/Rect.h>
#include <rostrum/math/Vector4D.h>

#include <array>
#include <optional>

namespace rostrum {

using ClipTriangle = std::array<Vector4D, 3>;

/// The box on the screen of the part beyond the near plane, and the range of Z / W over it.
struct ScreenExtent {
    Rect Bounds = Rect::Empty();
    double Farthest = MM::Infinity;
    double Nearest = -MM::Infinity;
};

[[nodiscard]] ScreenExtent GetScreenExtent(const ClipTriangle& triangle);

/// Twice the area on the screen, times the corners' Ws. It is positive if they run clockwise.
[[nodiscard]] double GetWinding(const ClipTriangle& triangle);

/// Depths that differ by less count as equal. It is about what the depth buffer can tell apart.
inline constexpr double DepthTolerance = 1e-7;

/// How far another triangle reaches behind a given one and in front of it, where they overlap. Neither is below 0.
struct Overlap {
    double Behind = 0;
    double InFront = 0;
};

/// The rays from the eye that pass through a triangle: three planes through its edges, and its own plane.
class TriangleBeam {
public:
    explicit TriangleBeam(const ClipTriangle& triangle);

    /// Its dot product with a point is positive in front of the triangle.
    [[nodiscard]] Vector4D GetPlane() const { return m_plane; }
    /// Nothing if `other` lies beside the triangle, or wholly in front of its plane.
    [[nodiscard]] std::optional<Overlap> FindOverlap(const ClipTriangle& other) const;

private:
    std::array<Vector4D, 3> m_sides;
    Vector4D m_plane;
};

}  // namespace rostrum
