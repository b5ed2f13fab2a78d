#pragma once

#include <rostrum/math/Rect.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>

namespace rostrum {

struct PathData;

/// Which points a path encloses, by how many times it winds round them.
enum class FillRule : std::uint8_t {
    NonZero,  ///< Any number but 0. A hole runs the other way round.
    EvenOdd,  ///< An odd number. A hole may run either way.
};

/// An ellipse, and which of its four arcs between two points is meant.
struct EllipticalArc {
    Vector2D Radii;          ///< They grow in proportion if they are too short to join the points. Zero gives a line.
    double Degrees = 0;      ///< From +X to the first radius, towards +Y.
    bool IsLarge = false;    ///< Whether it goes more than half way round.
    bool IsPositive = true;  ///< Whether it turns from +X towards +Y.
};

/// Lines and curves, to fill or to stroke. A value that is cheap to copy: copies share until one is changed.
/// Keep a large path between frames, and drawing it costs only what is visible at the present zoom.
/// A path that holds a number that is not finite draws nothing and contains nothing.
class Path {
public:
    /// Reads SVG path data, the `d` attribute of a <path>. The numbers are kept as they are, and SVG's +Y is down.
    /// Throws an Error that gives the place of any fault.
    [[nodiscard]] static Path FromSvg(std::string_view data);

    /// Starts a new contour.
    Path& MoveTo(Vector2D point);
    /// In an empty path, these three start at their first point. After Close, they start where that contour did.
    Path& LineTo(Vector2D point);
    Path& QuadraticTo(Vector2D control, Vector2D end);
    Path& CubicTo(Vector2D control1, Vector2D control2, Vector2D end);
    /// A circular arc from `startDegrees` through `sweepDegrees`, joined to the open contour, if any, by a line.
    /// A positive sweep turns from +X towards +Y. More than a whole turn counts as one.
    Path& Arc(Vector2D centre, double radius, double startDegrees, double sweepDegrees);
    /// Heads for `corner` and rounds it with an arc, ending where the arc meets the line from there to `next`.
    Path& ArcTo(Vector2D corner, Vector2D next, double radius);
    /// An arc of an ellipse from the last point to `end`, as SVG's A command. Adds nothing if the two are the same.
    Path& EllipticalArcTo(Vector2D end, const EllipticalArc& arc);
    /// Joins the contour's end to its start.
    Path& Close();

    /// Adds one open contour.
    Path& AddPolyline(std::span<const Vector2D> points);
    Path& AddPolyline(std::initializer_list<Vector2D> points) { return AddPolyline(std::span(points)); }

    /// Each of these adds one closed contour, or none for an empty rectangle or a negative radius.
    Path& AddPolygon(std::span<const Vector2D> points);
    Path& AddPolygon(std::initializer_list<Vector2D> points) { return AddPolygon(std::span(points)); }
    Path& AddRect(const Rect& rect);
    /// The radius is cut down to what fits.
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
    /// Whether a line or a curve passes within `distance` of `point`. For picking a stroke, give half its width.
    [[nodiscard]] bool IsNear(Vector2D point, double distance) const;

private:
    friend class PathStore;
    friend class Tiling;

    /// Makes this path the sole owner of its data. The calls below it need that done first.
    PathData& Edit();
    Vector2D NotePoint(Vector2D point);
    void OpenContour(Vector2D startIfEmpty);
    void ExtendByLine(Vector2D end);
    void ExtendByCurve(Vector2D control1, Vector2D control2, Vector2D end, double weight);
    void ExtendByQuarter(Vector2D corner, Vector2D end);

    [[nodiscard]] bool IsDrawable() const { return m_data && m_finite && !m_hull.IsEmpty(); }

    std::shared_ptr<PathData> m_data;
    /// The box round all the points, control points included. Kept here, so that culling follows no pointer.
    Rect m_hull = Rect::Empty();
    bool m_finite = true;
};

}  // namespace rostrum
