#pragma once

#include <rostrum/math/Rect.h>

#include <cstdint>
#include <memory>
#include <span>

namespace rostrum {

class PathData;

/// Which points a path encloses, by how many times it winds round them.
enum class FillRule : std::uint8_t {
    NonZero,  ///< Any number but 0. A hole runs the other way round.
    EvenOdd,  ///< An odd number. A hole may run either way.
};

/// Lines and curves, to fill or to stroke. A value that is cheap to copy: copies share until one is changed.
/// Keep a large path between frames, and drawing it costs only what is visible at the present zoom.
class Path {
public:
    /// Starts a new contour.
    Path& MoveTo(Vector2D point);
    Path& LineTo(Vector2D point);
    Path& QuadraticTo(Vector2D control, Vector2D end);
    Path& CubicTo(Vector2D control1, Vector2D control2, Vector2D end);
    /// A circular arc from `startDegrees` through `sweepDegrees`, joined to the open contour, if any, by a line.
    Path& Arc(Vector2D centre, double radius, double startDegrees, double sweepDegrees);
    /// Joins the contour's end to its start.
    Path& Close();

    /// Each of these adds one closed contour.
    Path& AddPolygon(std::span<const Vector2D> points);
    Path& AddRect(const Rect& rect);
    Path& AddRoundedRect(const Rect& rect, double radius);
    Path& AddCircle(Vector2D centre, double radius);
    Path& AddEllipse(Vector2D centre, Vector2D radii);

    Path& AddPath(const Path& other, const Matrix3x3& placement = {});

    /// Empties the path and keeps its memory.
    void Clear();

    [[nodiscard]] bool IsEmpty() const;
    /// The tight box round the lines and curves.
    [[nodiscard]] Rect GetBounds() const;
    /// Whether filling the path would cover `point`.
    [[nodiscard]] bool Contains(Vector2D point, FillRule rule = FillRule::NonZero) const;

private:
    std::shared_ptr<PathData> m_data;
};

}  // namespace rostrum
