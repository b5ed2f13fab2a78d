// Exact operations on polygons, by the Clipper library, which shares no code with the engine.
#pragma once

#include <rostrum/geometry/Path.h>
#include <support/Random.h>
#include <support/Support.h>

#include <clipper.hpp>

#include "geometry/Outliner.h"

namespace rostrum::test {

using Polygon = std::vector<Vector2D>;
using Polygons = std::vector<Polygon>;

/// A set of points of the plane.
class Area {
public:
    Area() = default;
    explicit Area(const Polygons& polygons, FillRule rule = FillRule::NonZero) {
        ClipperLib::SimplifyPolygons(ToIntegers(polygons), m_paths,
                                     rule == FillRule::NonZero ? ClipperLib::pftNonZero : ClipperLib::pftEvenOdd);
    }
    explicit Area(const Rect& rect) {
        const auto corners = rect.GetCorners();
        m_paths = ToIntegers({{corners.begin(), corners.end()}});
    }

    /// What any of the polygons covers, whichever way each is wound.
    static Area UnionOf(Polygons polygons) {
        for (Polygon& polygon : polygons)
            if (!ClipperLib::Orientation(ToIntegers({polygon})[0])) std::ranges::reverse(polygon);
        return Area(polygons);
    }
    /// All that is within `distance` of a polyline.
    static Area Around(const Polygon& line, double distance) {
        return Offset(ToIntegers({line}), ClipperLib::etOpenRound, distance);
    }

    [[nodiscard]] Area Grown(double margin) const {
        // Rounding leaves hairline cracks where pieces abut, and Clipper's offset can mistake one for the outside.
        ClipperLib::Paths paths = m_paths;
        std::erase_if(paths, [](const ClipperLib::Path& path) {
            return std::abs(ClipperLib::Area(path)) < 1e-3 * Scale * Scale && !ClipperLib::Orientation(path);
        });
        return Offset(paths, ClipperLib::etClosedPolygon, margin);
    }
    [[nodiscard]] Area Within(const Rect& rect) const { return Combine(ClipperLib::ctIntersection, Area(rect)); }
    [[nodiscard]] Area Without(const Area& other) const { return Combine(ClipperLib::ctDifference, other); }

    [[nodiscard]] double GetSize() const {
        double sum = 0;
        for (const ClipperLib::Path& path : m_paths) sum += ClipperLib::Area(path);
        return sum / (Scale * Scale);
    }
    [[nodiscard]] Vector2D GetSomePoint() const { return Vector2D{m_paths[0][0].X, m_paths[0][0].Y} / Scale; }

private:
    static constexpr double Scale = 65536;

    static ClipperLib::Paths ToIntegers(const Polygons& polygons) {
        ClipperLib::Paths paths;
        for (const Polygon& polygon : polygons) {
            paths.emplace_back();
            for (const Vector2D p : polygon)
                paths.back().emplace_back(std::llround(p.X * Scale), std::llround(p.Y * Scale));
        }
        return paths;
    }
    static Area Offset(const ClipperLib::Paths& paths, ClipperLib::EndType ends, double distance) {
        ClipperLib::ClipperOffset offset(2, 0.002 * Scale);
        offset.AddPaths(paths, ClipperLib::jtRound, ends);
        Area result;
        offset.Execute(result.m_paths, distance * Scale);
        return result;
    }
    [[nodiscard]] Area Combine(ClipperLib::ClipType operation, const Area& other) const {
        ClipperLib::Clipper clipper;
        clipper.AddPaths(m_paths, ClipperLib::ptSubject, true);
        clipper.AddPaths(other.m_paths, ClipperLib::ptClip, true);
        Area result;
        clipper.Execute(operation, result.m_paths, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
        return result;
    }

    ClipperLib::Paths m_paths;
};

inline constexpr Rect WideView{{-1000, -1000}, {1000, 1000}};

/// Whether, inside `view`, no point of either area is further than `distance` from the other.
inline testing::AssertionResult IsWithin(double distance, const Area& actual, const Area& expected,
                                         const Rect& view = WideView) {
    const Area extra = actual.Without(expected.Grown(distance)).Within(view);
    if (extra.GetSize() > 1e-5)
        return testing::AssertionFailure() << "extra at " << testing::PrintToString(extra.GetSomePoint());
    const Area missing = expected.Without(actual.Grown(distance)).Within(view);
    if (missing.GetSize() > 1e-5)
        return testing::AssertionFailure() << "missing at " << testing::PrintToString(missing.GetSomePoint());
    return testing::AssertionSuccess();
}

inline Polygons ToPolygons(const PlacedOutline& outline) {
    Polygons polygons;
    std::uint32_t start = 0;
    for (const std::uint32_t end : outline.Ends)
        polygons.emplace_back(outline.Points.begin() + std::exchange(start, end), outline.Points.begin() + end);
    for (Polygon& polygon : polygons)
        for (Vector2D& point : polygon) point = outline.PixelFromPoint * point;
    return polygons;
}

/// What the renderer would be given to fill.
inline Polygons Trace(const Path& path, const std::optional<Stroke>& stroke = {}, const Matrix3x3& pixelFromLocal = {},
                      const Rect& view = WideView) {
    PathStore store;
    const PathStore::Id id = store.Add(path, stroke ? &*stroke : nullptr, pixelFromLocal, 1);
    return ToPolygons(Outliner().Trace(store, id, view));
}

inline std::size_t CountPoints(const Polygons& polygons) {
    std::size_t count = 0;
    for (const Polygon& polygon : polygons) count += polygon.size();
    return count;
}

/// pointAt(t) at `steps` + 1 even steps from 0 to 1.
template <class PointAt>
Polygon Sample(int steps, const PointAt& pointAt) {
    Polygon points;
    for (int i = 0; i <= steps; ++i) points.push_back(pointAt(static_cast<double>(i) / steps));
    return points;
}

/// Four random control points, and the curve that Bernstein's polynomials make of them.
struct RandomCubic {
    RandomCubic(Random& random, double size) {
        for (Vector2D& point : Points) point = random.Inside(Rect{}.Grown(size));
    }
    Vector2D operator()(double t) const {
        const double s = 1 - t;
        return s * s * s * Points[0] + 3 * s * s * t * Points[1] + 3 * s * t * t * Points[2] + t * t * t * Points[3];
    }
    [[nodiscard]] Path ToPath() const { return Path().MoveTo(Points[0]).CubicTo(Points[1], Points[2], Points[3]); }

    std::array<Vector2D, 4> Points;
};

/// A ragged ring round the origin that does not cross itself.
inline Polygon MakeCoast(Random& random, int count, double radius, double roughness) {
    Polygon coast;
    double height = 0;
    for (int i = 0; i < count; ++i) {
        height = std::clamp(height + random.Between(-roughness, roughness), -radius / 2, radius / 2);
        coast.push_back((radius + height) * Vector2D::FromAngle(360.0 * i / count));
    }
    return coast;
}

}  // namespace rostrum::test
