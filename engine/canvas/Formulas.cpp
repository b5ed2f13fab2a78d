#include "canvas/Formulas.h"

#include <cmath>

namespace rostrum {
namespace {

/// A wall of fewer pixels would lose too much of its width as a whole number of subpixels.
constexpr double MinWall = 1.0 / 64;

}  // namespace

std::optional<bool> TrySetRotatedRect(Recorder& recorder, Command& command, const RotatedRect& rect) {
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    const Vector2D start = pixelFromLocal * rect.From;
    const Vector2D end = pixelFromLocal * rect.To;
    const double scale = std::sqrt(pixelFromLocal.GetXAxis().LengthSquared());
    const double halfWidth = rect.Width * scale / 2;
    const double radius = rect.Radius * scale;
    const double wall = rect.Wall * scale;
    const double length = std::sqrt((end - start).LengthSquared());

    if (command.Style != EdgeStyle::Smooth || !KeepsCircles(pixelFromLocal)) return std::nullopt;
    if (!FitsFixedPoint(start) || !FitsFixedPoint(end) || halfWidth > MaxFormulaRadius) return std::nullopt;
    // Its ends give its direction, which they do well enough only if it is no wider than it is long.
    if (!(length >= std::max(2 * halfWidth, MinRotatedRectLength) * 0.999)) return std::nullopt;
    if (rect.Radius > 0 && (radius - wall < MinFormulaRadius || radius > MaxRotatedRectRadius)) return std::nullopt;
    const bool hasFitHole = wall >= MinWall && 2 * (halfWidth - wall) >= MinRotatedRectLength;
    if (rect.Wall > 0 && !hasFitHole) return std::nullopt;

    const FixedPoint a = ToFixed(start);
    const FixedPoint b = ToFixed(end);
    const FixedPoint margin =
        ToFixed(Vector2D{std::abs(end.Y - start.Y), std::abs(end.X - start.X)} * (halfWidth / length));
    const FixedBox box{std::min(a.X, b.X) - margin.X, std::min(a.Y, b.Y) - margin.Y, std::max(a.X, b.X) + margin.X,
                       std::max(a.Y, b.Y) + margin.Y};
    if (!recorder.SetFormulaBounds(command, GetTouchedPixels(box))) return false;
    SetPoints(recorder.List, command, ShapeKind::RotatedRect, a, b, ToFixed(Vector2D{halfWidth, radius}));
    if (wall > 0) {
        recorder.List.Points.Add(ToFixed(Vector2D{wall, 0}));
        command.Count = 1;
    }
    return true;
}

std::optional<bool> TrySetRoundedRect(Recorder& recorder, Command& command, const Rect& rect, double radius,
                                      double wall) {
    if (rect.IsEmpty() || !MM::IsFinite(radius) || radius < 0) return std::nullopt;
    const Vector2D size = rect.GetSize();
    const Vector2D centre = rect.GetCentre();
    const Vector2D toEnd = size.X >= size.Y ? Vector2D{size.X / 2, 0} : Vector2D{0, size.Y / 2};
    const double width = std::min(size.X, size.Y);
    return TrySetRotatedRect(recorder, command,
                             {centre - toEnd, centre + toEnd, width, std::min(radius, width / 2), wall});
}

std::optional<bool> TrySetHollowBox(Recorder& recorder, Command& command, const Rect& rect, double wall) {
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    const Rect inside = rect.Grown(-wall);
    if (!KeepsAxes(pixelFromLocal) || command.Style != EdgeStyle::Smooth || inside.IsEmpty()) return std::nullopt;
    const FixedBox box = ToFixedBox(pixelFromLocal * rect.Min, pixelFromLocal * rect.Max)
                             .Intersection(ToSubpixels(recorder.State.Clips.Outer));
    if (box.IsEmpty() || !recorder.SetBounds(command, GetTouchedPixels(box))) return false;
    const FixedBox hole = ToFixedBox(pixelFromLocal * inside.Min, pixelFromLocal * inside.Max);
    SetPoints(recorder.List, command, ShapeKind::HollowBox, FixedPoint{box.Left, box.Top},
              FixedPoint{box.Right, box.Bottom}, FixedPoint{hole.Left, hole.Top}, FixedPoint{hole.Right, hole.Bottom});
    return true;
}

std::optional<bool> TrySetCircle(Recorder& recorder, Command& command, Vector2D centre, double radius, double wall) {
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    if (command.Style == EdgeStyle::Hard || !KeepsCircles(pixelFromLocal)) return std::nullopt;
    const double scale = std::sqrt(pixelFromLocal.GetXAxis().LengthSquared());
    const double pixelRadius = radius * scale;
    const double pixelWall = wall * scale;
    const bool hasFitRadii = pixelRadius <= MaxFormulaRadius && pixelRadius - pixelWall >= MinFormulaRadius;
    if (!hasFitRadii) return std::nullopt;
    if (wall > 0 && !(pixelWall >= MinWall)) return std::nullopt;

    const Vector2D pixelCentre = pixelFromLocal * centre;
    if (!FitsFixedPoint(pixelCentre)) return false;
    const FixedPoint at = ToFixed(pixelCentre);
    const FixedPoint sizes = ToFixed(Vector2D{pixelRadius, pixelWall});
    if (!recorder.SetFormulaBounds(command, GetTouchedPixels(GetBoxAt(at).Grown(sizes.X)))) return false;
    SetPoints(recorder.List, command, ShapeKind::Circle, at, sizes);
    return true;
}

}  // namespace rostrum
