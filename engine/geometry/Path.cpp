// Building a path. Each step gets its memory first, so a path stays whole if there is none.
#include <rostrum/geometry/Path.h>

#include <numbers>

#include "core/Assert.h"
#include "geometry/PathData.h"

namespace rostrum {
namespace {

using paths::Bezier;

/// Coordinates are clamped to this, so that sums of a few of them cannot overflow.
constexpr double MaxCoordinate = 1e304;

bool HasOpenContour(const PathData& data) { return !data.Shape.Contours.empty() && !data.Shape.Contours.back().Closed; }

/// Unlike Rect::IsEmpty, false for NaN, which has to reach NotePoint.
bool IsInsideOut(const Rect& rect) { return rect.Min.X > rect.Max.X || rect.Min.Y > rect.Max.Y; }

}  // namespace

PathData& Path::Edit() {
    if (!m_data) {
        *this = {};  // it may have been moved from
        m_data = std::make_shared<PathData>();
    }
    const bool wasDrawn = m_data->FirstFrame.load(std::memory_order_relaxed) != 0;
    if (m_data.use_count() > 1) {
        auto own = std::make_shared<PathData>();
        own->Shape = m_data->Shape;
        m_data = std::move(own);
    }
    if (wasDrawn) {
        m_data->Reused = true;
        m_data->FirstFrame.store(0, std::memory_order_relaxed);
        m_data->Levels.Clear();
    }
    m_data->Pins.clear();
    return *m_data;
}

/// Notes a point that is about to be added, and returns what to store for it.
[[gnu::always_inline, gnu::flatten]] inline Vector2D Path::NotePoint(Vector2D point) {
    if (!(std::abs(point.X) + std::abs(point.Y) <= MaxCoordinate)) [[unlikely]] {
        m_finite = m_finite && point.IsFinite();
        point = {std::clamp(point.X, -MaxCoordinate, MaxCoordinate),
                 std::clamp(point.Y, -MaxCoordinate, MaxCoordinate)};
    }
    m_hull = m_hull.Including(point);
    return point;
}

/// Makes sure of a contour to add to.
void Path::OpenContour(Vector2D startIfEmpty) {
    ROSTRUM_ASSERT(m_data.use_count() == 1);
    paths::Geometry& shape = m_data->Shape;
    if (HasOpenContour(*m_data)) return;
    shape.Reserve(1, 0, 1);
    shape.BeginContour(shape.Points.empty() ? NotePoint(startIfEmpty) : shape.Points.back());
}

void Path::ExtendByLine(Vector2D end) {
    ROSTRUM_ASSERT(m_data.use_count() == 1 && HasOpenContour(*m_data));
    ReserveMore(m_data->Shape.Points, 1);
    paths::Append(m_data->Shape.Points, NotePoint(end));
    m_data->Shape.ExtendContour();
}

void Path::ExtendByCurve(Vector2D control1, Vector2D control2, Vector2D end, double weight) {
    OpenContour(control1);
    m_data->Shape.Reserve(3, 1, 0);
    m_data->Shape.AppendCurve({{Vector2D{}, NotePoint(control1), NotePoint(control2), NotePoint(end)}, weight});
    m_data->Shape.ExtendContour();
}

/// Adds the quarter of an ellipse that fits into `corner`.
void Path::ExtendByQuarter(Vector2D corner, Vector2D end) {
    ExtendByCurve(corner, corner, end, std::numbers::sqrt2 / 2);
}

void Path::Clear() {
    if (m_data.use_count() > 1) m_data.reset();
    PathData& data = Edit();
    data.Shape.Clear();
    m_hull = Rect::Empty();
    m_finite = true;
    data.Reused = true;
}

Path& Path::MoveTo(Vector2D point) {
    PathData& data = Edit();
    data.Shape.Reserve(1, 0, 1);
    data.Shape.BeginContour(NotePoint(point));
    return *this;
}

Path& Path::LineTo(Vector2D point) {
    PathData& data = Edit();
    if (data.Shape.Points.empty()) return MoveTo(point);
    OpenContour(point);
    ExtendByLine(point);
    return *this;
}

Path& Path::QuadraticTo(Vector2D control, Vector2D end) {
    Edit();
    ExtendByCurve(control, control, end, 1);
    return *this;
}

Path& Path::CubicTo(Vector2D control1, Vector2D control2, Vector2D end) {
    Edit();
    ExtendByCurve(control1, control2, end, Bezier::CubicWeight);
    return *this;
}

Path& Path::Arc(Vector2D centre, double radius, double startDegrees, double sweepDegrees) {
    if (radius < 0) return *this;
    PathData& data = Edit();
    Vector2D from = Vector2D::FromAngle(startDegrees);
    const Vector2D start = centre + radius * from;
    if (!HasOpenContour(data)) MoveTo(start);
    if (data.Shape.Points.back() != start) ExtendByLine(start);
    m_finite = m_finite && MM::IsFinite(sweepDegrees);
    if (!m_finite) return *this;

    MM::Circular(startDegrees, -360.0, 360.0);
    const double sweep = std::clamp(sweepDegrees, -360.0, 360.0);
    const int pieces = static_cast<int>(std::ceil(std::abs(sweep) / 90));
    for (int i = 1; i <= pieces; ++i) {
        const Vector2D to = Vector2D::FromAngle(startDegrees + sweep * i / pieces);
        const Bezier arc = Bezier::Arc(centre, radius, from, to);
        from = to;
        ExtendByCurve(arc.Points[1], arc.Points[2], arc.GetEnd(), arc.Weight);
    }
    return *this;
}

// The circle touches both lines at radius * tan(turn / 2) from the corner, and tan(turn / 2) = sin / (1 + cos).
Path& Path::ArcTo(Vector2D corner, Vector2D next, double radius) {
    PathData& data = Edit();
    m_finite = m_finite && next.IsFinite() && MM::IsFinite(radius);
    OpenContour(corner);
    const Vector2D in = (corner - data.Shape.Points.back()).Normalized();
    const Vector2D out = (next - corner).Normalized();
    const double sin = Cross(in, out);
    const double cos = Dot(in, out);
    if (!(radius > 0) || !(std::abs(sin) > 1e-7)) return LineTo(corner);

    const Vector2D outwards = in.Perpendicular() * (sin > 0 ? -1 : 1);
    const Vector2D touch = corner - in * (radius * std::abs(sin) / (1 + cos));
    return Arc(touch - radius * outwards, radius, outwards.Angle(), Vector2D{cos, sin}.Angle());
}

Path& Path::Close() {
    if (!m_data || !HasOpenContour(*m_data)) return *this;
    PathData& data = Edit();
    paths::Contour& contour = data.Shape.Contours.back();
    const Vector2D start = data.Shape.Points[contour.First];
    if (contour.First == contour.Last || data.Shape.Points.back() != start) ExtendByLine(start);
    contour.Closed = true;
    return *this;
}

Path& Path::AddPolyline(std::span<const Vector2D> points) {
    if (points.empty()) return *this;
    PathData& data = Edit();
    data.Shape.Reserve(points.size() + 1, 0, 1);  // with a point for Close
    data.Shape.BeginContour(NotePoint(points.front()));
    const std::span<const Vector2D> rest = points.subspan(1);
    if (const Rect box = paths::GetBoundingBox(rest); Rect{}.Grown(MaxCoordinate / 2).Contains(box)) {
        m_hull = m_hull.Including(box);
        data.Shape.Points.insert(data.Shape.Points.end(), rest.begin(), rest.end());
    } else {
        for (const Vector2D point : rest) paths::Append(data.Shape.Points, NotePoint(point));
    }
    data.Shape.ExtendContour();
    return *this;
}

Path& Path::AddPolygon(std::span<const Vector2D> points) {
    return points.empty() ? *this : AddPolyline(points).Close();
}

Path& Path::AddRect(const Rect& rect) { return IsInsideOut(rect) ? *this : AddPolygon(rect.GetCorners()); }

Path& Path::AddRoundedRect(const Rect& rect, double radius) {
    if (IsInsideOut(rect) || radius < 0) return *this;
    Edit();
    m_finite = m_finite && MM::IsFinite(radius);
    radius = std::min({radius, rect.GetSize().X / 2, rect.GetSize().Y / 2});
    if (radius == 0) return AddRect(rect);

    const std::array<Vector2D, 4> corners = rect.GetCorners();
    Vector2D along{radius, 0};
    MoveTo(corners[0] + along);
    for (const Vector2D corner : {corners[1], corners[2], corners[3], corners[0]}) {
        ExtendByLine(corner - along);
        along = along.Perpendicular();
        ExtendByQuarter(corner, corner + along);
    }
    return Close();
}

Path& Path::AddCircle(Vector2D centre, double radius) { return AddEllipse(centre, {radius, radius}); }

Path& Path::AddEllipse(Vector2D centre, Vector2D radii) {
    if (radii.X < 0 || radii.Y < 0) return *this;
    const Vector2D x{radii.X, 0};
    const Vector2D y{0, radii.Y};
    MoveTo(centre + x);
    ExtendByQuarter(centre + x + y, centre + y);
    ExtendByQuarter(centre - x + y, centre - x);
    ExtendByQuarter(centre - x - y, centre - y);
    ExtendByQuarter(centre + x - y, centre + x);
    return Close();
}

Path& Path::AddPath(const Path& other, const Matrix3x3& placement) {
    if (other.IsEmpty()) return *this;
    const std::shared_ptr<const PathData> source = other.m_data;  // holding it lets a path be added to itself
    PathData& data = Edit();
    m_finite = m_finite && other.m_finite;

    paths::Geometry& shape = data.Shape;
    shape.Reserve(source->Shape.Points.size(), source->Shape.Curves.size(), source->Shape.Contours.size());
    const auto points = static_cast<std::uint32_t>(shape.Points.size());
    const auto curves = static_cast<std::uint32_t>(shape.Curves.size());
    for (const Vector2D point : source->Shape.Points) paths::Append(shape.Points, NotePoint(placement * point));
    for (const paths::Curve& curve : source->Shape.Curves) shape.Curves.push_back({points + curve.Start, curve.Weight});
    for (const paths::Contour& contour : source->Shape.Contours)
        shape.Contours.push_back(
            {{points + contour.First, points + contour.Last, curves + contour.FirstCurve, curves + contour.EndCurve},
             contour.Closed});
    return *this;
}

}  // namespace rostrum
