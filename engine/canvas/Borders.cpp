// The strokes of rectangles and circles. A solid stroke along one is the shape grown by half the stroke's width, with a
// wall of that whole width, and so needs no path.
#include <numbers>

#include "canvas/Formulas.h"
#include "canvas/Paints.h"

namespace rostrum {
namespace {

/// The width of a stroke in local units, or nothing if it is no plain wall.
std::optional<double> GetWall(const Recorder& recorder, const Stroke& stroke) {
    const CanvasState& state = recorder.State;
    if (!stroke.Dashes.empty() || IsUnbounded(state.Blend)) return std::nullopt;
    double wall = stroke.Width;
    if (stroke.Unit == StrokeUnit::Screen) {
        if (!KeepsCircles(state.PixelFromLocal)) return std::nullopt;
        wall *= recorder.PixelFromScreen(0, 0) / state.PixelFromLocal.GetXAxis().Length();
    }
    return wall > 0 && wall < MM::Infinity ? std::optional(wall) : std::nullopt;
}

/// A hollow box on whole pixels is four plain ones, which in one colour are quicker. Returns false if it is not so.
bool TrySplitIntoBoxes(Recorder& recorder, const Command& command, const Paint& paint) {
    const Color* const color = std::get_if<Color>(&paint.GetSource());
    if (command.Shape != ShapeKind::HollowBox || color == nullptr) return false;
    const FixedPoint* const corners = &recorder.List.Points[command.Geometry];
    const FixedBox outside{corners[0].X, corners[0].Y, corners[1].X, corners[1].Y};
    const FixedBox hole = FixedBox{corners[2].X, corners[2].Y, corners[3].X, corners[3].Y}.Intersection(outside);
    if (!IsOnWholePixels(outside) || !IsOnWholePixels(hole) || hole.IsEmpty()) return false;

    recorder.List.Points.Shorten(command.Geometry);
    const PixelBox out = GetTouchedPixels(outside);
    const PixelBox in = GetTouchedPixels(hole);
    for (const PixelBox side :
         {PixelBox{out.Left, out.Top, out.Right, in.Top}, PixelBox{out.Left, in.Top, in.Left, in.Bottom},
          PixelBox{in.Right, in.Top, out.Right, in.Bottom}, PixelBox{out.Left, in.Bottom, out.Right, out.Bottom}}) {
        Command& box = recorder.StartCommand();
        if (recorder.SetBounds(box, side)) CommitWithColor(recorder, box, *color);
    }
    return true;
}

/// Draws the shape that `trySet(command, wall)` sets, or culls it, and returns true. Returns false if it has no
/// formula.
template <class TrySet>
bool TryStroke(Recorder& recorder, const Stroke& stroke, const Paint& paint, const TrySet& trySet) {
    const std::optional<double> wall = GetWall(recorder, stroke);
    if (!wall) return false;
    Command& command = recorder.StartCommand();
    const std::optional<bool> inSight = trySet(command, *wall);
    if (inSight.value_or(false) && !TrySplitIntoBoxes(recorder, command, paint))
        CommitWithPaint(recorder, command, paint);
    return inSight.has_value();
}

}  // namespace

void Canvas::StrokeRect(const Rect& rect, const Stroke& stroke, const Paint& paint) {
    const auto trySet = [&](Command& command, double wall) {
        const Rect outside = rect.Grown(wall / 2);
        const std::optional<bool> inSight = TrySetHollowBox(*m_recorder, command, outside, wall);
        return inSight ? inSight : TrySetRoundedRect(*m_recorder, command, outside, 0, wall);
    };
    const bool hasSquareCorners = stroke.Join == LineJoin::Miter && stroke.MiterLimit > std::numbers::sqrt2;
    if (hasSquareCorners && TryStroke(*m_recorder, stroke, paint, trySet)) return;
    StrokePath(m_recorder->GetScratchPath().AddRect(rect), stroke, paint);
}

void Canvas::StrokeRoundedRect(const Rect& rect, double radius, const Stroke& stroke, const Paint& paint) {
    if (radius == 0) return StrokeRect(rect, stroke, paint);
    const auto trySet = [&](Command& command, double wall) {
        return TrySetRoundedRect(*m_recorder, command, rect.Grown(wall / 2), radius + wall / 2, wall);
    };
    if (radius > 0 && TryStroke(*m_recorder, stroke, paint, trySet)) return;
    StrokePath(m_recorder->GetScratchPath().AddRoundedRect(rect, radius), stroke, paint);
}

void Canvas::StrokeCircle(Vector2D centre, double radius, const Stroke& stroke, const Paint& paint) {
    const auto trySet = [&](Command& command, double wall) {
        return TrySetCircle(*m_recorder, command, centre, radius + wall / 2, wall);
    };
    if (TryStroke(*m_recorder, stroke, paint, trySet)) return;
    StrokePath(m_recorder->GetScratchPath().AddCircle(centre, radius), stroke, paint);
}

}  // namespace rostrum
