// Carries shapes through the camera, culls them, and picks the cheapest kind of command that draws each.
#include <cmath>

#include "canvas/Recorder.h"
#include "geometry/Clip.h"
#include "raster/coverage/SimpleShapes.h"

namespace rostrum {
namespace {

/// Whether circles stay circles: the axes are equally long and at a right angle, give or take rounding.
bool KeepsCircles(const Matrix3x3& m) {
    const double lengthSquared = m.GetXAxis().LengthSquared();
    constexpr double Underflow = 1e-300;  // squares this small tell nothing
    return std::abs(lengthSquared - m.GetYAxis().LengthSquared()) + std::abs(Dot(m.GetXAxis(), m.GetYAxis())) <=
           1e-6 * lengthSquared - Underflow;
}

/// A regular octagon with the area of the unit circle.
constexpr double OctagonLong = 0.9736829, OctagonShort = 0.4033127;
constexpr Vector2D Octagon[] = {{OctagonLong, OctagonShort},   {OctagonShort, OctagonLong},
                                {-OctagonShort, OctagonLong},  {-OctagonLong, OctagonShort},
                                {-OctagonLong, -OctagonShort}, {-OctagonShort, -OctagonLong},
                                {OctagonShort, -OctagonLong},  {OctagonLong, -OctagonShort}};

/// Gives `command` a shape that a fixed number of points describe.
[[gnu::always_inline]] inline void SetPoints(DrawList& list, Command& command, ShapeKind shape,
                                             std::same_as<FixedPoint> auto... points) {
    command.Shape = shape;
    command.Geometry = static_cast<std::uint32_t>(list.Points.GetSize());
    FixedPoint* room = list.Points.GetRoom(sizeof...(points));
    ((*room++ = points), ...);
    list.Points.Keep(sizeof...(points));
}

}  // namespace

bool Recorder::SetPolygon(Command& command, std::span<const Vector2D> points, const Matrix3x3& pixelFromPoint) {
    if (points.size() < 3) return false;
    const std::size_t first = List.Points.GetSize();
    FixedPoint* fixed = List.Points.GetRoom(points.size() + 1);
    FixedBox box = FixedBox::Empty();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vector2D pixel = pixelFromPoint * points[i];
        if (!IsWithinReach(pixel)) [[unlikely]]
            return SetFarPolygon(command, points, pixelFromPoint);
        const FixedPoint point = ToFixed(pixel);
        box.Include(point);
        fixed[i] = point;
    }
    if (!SetBounds(command, box.GetTouchedPixels())) return false;
    if (points.size() == 3 && command.Style == EdgeStyle::Smooth &&
        std::max(box.Max.X - box.Min.X, box.Max.Y - box.Min.Y) <= MaxFormulaTriangle * SubpixelsPerPixel) {
        const std::int64_t doubleArea = std::int64_t{fixed[1].X - fixed[0].X} * (fixed[2].Y - fixed[0].Y) -
                                        std::int64_t{fixed[1].Y - fixed[0].Y} * (fixed[2].X - fixed[0].X);
        std::swap(fixed[1], fixed[doubleArea < 0 ? 2 : 1]);  // makes it clockwise, with no branch
        List.Points.Keep(3);
        command.Shape = ShapeKind::SmallTriangle;
        command.Geometry = static_cast<std::uint32_t>(first);
        return doubleArea != 0;
    }
    fixed[points.size()] = fixed[0];
    List.Points.Keep(points.size() + 1);
    if (points.size() > MaxRunEdges) {
        SetOutline(command, {.FirstPoint = static_cast<std::uint32_t>(first),
                             .EdgeCount = static_cast<std::uint32_t>(points.size())});
    } else {
        command.Shape = ShapeKind::Polygon;
        command.Geometry = static_cast<std::uint32_t>(first);
        command.Detail = static_cast<std::uint16_t>(points.size());
    }
    return true;
}

// The cut is made just where FixedReach ends, so an edge that two polygons share is cut in both or in neither.
bool Recorder::SetFarPolygon(Command& command, std::span<const Vector2D> points, const Matrix3x3& pixelFromPoint) {
    m_farPixels.clear();
    for (const Vector2D point : points) m_farPixels.push_back(pixelFromPoint * point);
    if (!std::ranges::all_of(m_farPixels, &Vector2D::IsFinite)) return false;
    paths::ClipPolygon(m_farPixels, Rect{}.Grown(FixedReach), m_farScratch);
    return std::ranges::all_of(m_farPixels, IsWithinReach) && SetPolygon(command, m_farPixels, Matrix3x3::Identity());
}

bool Recorder::SetRect(Command& command, const Rect& rect) {
    if (rect.IsEmpty() || !rect.IsFinite()) return false;
    if (!KeepsAxes(State.PixelFromLocal)) return SetPolygon(command, rect.GetCorners());
    const Rect pixels = Rect::FromCorners(State.PixelFromLocal * rect.Min, State.PixelFromLocal * rect.Max);
    if (pixels.IsEmpty() || !State.PixelFromLocal.IsFinite()) return false;
    const FixedBox box = ToFixedBox(pixels);
    const bool onWholePixels = (box.Min.X | box.Min.Y | box.Max.X | box.Max.Y) % SubpixelsPerPixel == 0;
    if (onWholePixels || command.Style == EdgeStyle::Hard) return SetBounds(command, box.GetPixelsByCentre());
    if (!SetBounds(command, box.GetTouchedPixels())) return false;
    SetPoints(List, command, ShapeKind::Box, box.Min, box.Max);
    return true;
}

bool Recorder::SetRoundedRect(Command& command, const Rect& rect, double radius) {
    if (radius == 0) return SetRect(command, rect);
    if (!rect.IsEmpty() && radius > 0 && radius < MM::Infinity) {
        const Vector2D size = rect.GetSize(), centre = rect.GetCentre();
        const Vector2D half = size.X >= size.Y ? Vector2D{size.X / 2, 0} : Vector2D{0, size.Y / 2};
        const double width = std::min(size.X, size.Y);
        if (const auto inSight = TrySetBar(command, centre - half, centre + half, width, std::min(radius, width / 2)))
            return *inSight;
    }
    return SetPath(command, GetScratchPath().AddRoundedRect(rect, radius), nullptr);
}

bool Recorder::SetLine(Command& command, Vector2D from, Vector2D to, double width) {
    if (!(width > 0)) return false;
    if (const auto inSight = TrySetBar(command, from, to, width, 0)) return *inSight;
    // Far ends would lose the width in rounding, whereas a stroke is clipped before it is widened.
    constexpr double LongestForItsWidth = 1e9;
    const double length = (to - from).Length();
    if (length > width * LongestForItsWidth) {
        const Stroke stroke{.Width = width};
        return SetPath(command, GetScratchPath().MoveTo(from).LineTo(to), &stroke);
    }
    const Vector2D side = (to - from).Perpendicular() * (width / 2 / length);
    return SetPolygon(command, std::array{from - side, to - side, to + side, from + side});
}

std::optional<bool> Recorder::TrySetBar(Command& command, Vector2D from, Vector2D to, double width, double radius) {
    const Matrix3x3& pixelFromLocal = State.PixelFromLocal;
    const Vector2D start = pixelFromLocal * from, end = pixelFromLocal * to;
    const double scale = std::sqrt(pixelFromLocal.GetXAxis().LengthSquared());
    const double halfWidth = width * scale / 2, pixelRadius = radius * scale;
    // Its ends give its direction, which they do well enough only if it is no wider than it is long.
    const double shortest = std::max(2 * halfWidth, MinBarLength) * 0.999;
    const double length = std::sqrt((end - start).LengthSquared());
    if (command.Style != EdgeStyle::Smooth || !KeepsCircles(pixelFromLocal) || !IsWithinReach(start) ||
        !IsWithinReach(end) || !(length >= shortest) || halfWidth > MaxFormulaRadius ||
        (radius > 0 && (pixelRadius < MinFormulaRadius || pixelRadius > MaxBarRadius)))
        return std::nullopt;

    const FixedPoint a = ToFixed(start), b = ToFixed(end);
    const FixedPoint reach =
        ToFixed(Vector2D{std::abs(end.Y - start.Y), std::abs(end.X - start.X)} * (halfWidth / length));
    const FixedBox box{{std::min(a.X, b.X) - reach.X, std::min(a.Y, b.Y) - reach.Y},
                       {std::max(a.X, b.X) + reach.X, std::max(a.Y, b.Y) + reach.Y}};
    if (!SetSoftBounds(command, box.GetTouchedPixels())) return false;
    SetPoints(List, command, ShapeKind::Bar, a, b, ToFixed({halfWidth, pixelRadius}));
    return true;
}

bool Recorder::SetCircle(Command& command, Vector2D centre, double radius) {
    if (!(radius > 0)) return false;
    const double pixelRadius = radius * State.PixelFromLocal.GetXAxis().Length();
    if (!(pixelRadius <= MaxFormulaRadius) || command.Style == EdgeStyle::Hard || !KeepsCircles(State.PixelFromLocal))
        return SetPath(command, GetScratchPath().AddCircle(centre, radius), nullptr);
    if (pixelRadius < MinFormulaRadius) {
        std::array<Vector2D, std::size(Octagon)> corners;
        std::ranges::transform(Octagon, corners.begin(), [&](Vector2D corner) { return centre + radius * corner; });
        return SetPolygon(command, corners);
    }
    const Vector2D pixelCentre = State.PixelFromLocal * centre;
    if (!IsWithinReach(pixelCentre)) return false;
    const FixedPoint at = ToFixed(pixelCentre), reach = ToFixed({pixelRadius, pixelRadius});
    const FixedBox box{{at.X - reach.X, at.Y - reach.Y}, {at.X + reach.X, at.Y + reach.Y}};
    if (!SetSoftBounds(command, box.GetTouchedPixels())) return false;
    SetPoints(List, command, ShapeKind::Circle, at, reach);
    return true;
}

bool Recorder::SetPath(Command& command, const Path& path, const Stroke* stroke) {
    const double pixelRatio = m_pixelFromScreen(0, 0);
    const Rect pixels = PathStore::GetPixelBounds(path, stroke, State.PixelFromLocal, pixelRatio);
    if (!pixels.Overlaps(State.Clips.Outer.ToRect()) || !SetBounds(command, ToFixedBox(pixels).GetTouchedPixels()))
        return false;
    SetOutline(command, {.Path = List.Paths.Add(path, stroke, State.PixelFromLocal, pixelRatio)});
    return true;
}

void Recorder::SetOutline(Command& command, OutlineSource source) {
    command.Shape = ShapeKind::Outline;
    command.Geometry = static_cast<std::uint32_t>(List.Outlines.size());
    List.Outlines.push_back(source);
}

}  // namespace rostrum
