#include "canvas/Paths.h"

#include "canvas/Groups.h"
#include "canvas/Paints.h"
#include "core/Fail.h"

namespace rostrum {

bool SetPath(Recorder& recorder, Command& command, const Path& path, const Stroke* stroke) {
    const CanvasState& state = recorder.State;
    const double pixelRatio = recorder.PixelFromScreen(0, 0);
    const Rect pixels = PathStore::GetPixelBounds(path, stroke, state.PixelFromLocal, pixelRatio);
    if (!pixels.Overlaps(state.Clips.Outer.ToRect())) return false;
    if (!recorder.SetBounds(command, GetTouchedPixels(ToFixed(pixels)))) return false;
    DrawList& list = recorder.List;
    SetOutline(list, command, {.Path = list.Paths.Add(path, stroke, state.PixelFromLocal, pixelRatio)});
    return true;
}

void SetOutline(DrawList& list, Command& command, OutlineSource source) {
    command.Shape = ShapeKind::Outline;
    command.Geometry = static_cast<std::uint32_t>(list.Outlines.size());
    list.Outlines.push_back(source);
}

void Canvas::FillPath(const Path& path, const Paint& paint, FillRule rule) {
    if (IsUnbounded(m_recorder->State.Blend)) return DrawAsGroup(*this, [&] { FillPath(path, paint, rule); });
    if (!PathStore::GetHull(path).Overlaps(m_recorder->State.LocalView)) return;
    Command& command = m_recorder->StartCommand();
    command.Rule = rule;
    if (SetPath(*m_recorder, command, path, nullptr)) CommitWithPaint(*m_recorder, command, paint);
}

void Canvas::StrokePath(const Path& path, const Stroke& stroke, const Paint& paint) {
    if (IsUnbounded(m_recorder->State.Blend)) return DrawAsGroup(*this, [&] { StrokePath(path, stroke, paint); });
    Command& command = m_recorder->StartCommand();
    if (SetPath(*m_recorder, command, path, &stroke)) CommitWithPaint(*m_recorder, command, paint);
}

// Two shapes that each cover half a pixel, drawn one over the other, let a quarter of the background through. Added
// together in a group of their own, they cover all of it.
void Canvas::FillTiling(const Tiling& tiling, std::span<const Paint> paints, FillRule rule) {
    const std::span<const Path> shapes = tiling.GetShapes();
    if (paints.size() != shapes.size())
        Fail("Canvas::FillTiling got {} shapes and {} paints; give one paint for each shape", shapes.size(),
             paints.size());
    const Scope group(*m_recorder, OpenNewGroup(*m_recorder, CommandRole::StartTiling, 1));
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        Command& command = m_recorder->StartCommand();
        command.Blend = BlendMode::Add;
        command.Rule = rule;
        if (command.Style == EdgeStyle::Smooth) command.Style = EdgeStyle::RoundedUp;
        if (SetPath(*m_recorder, command, shapes[i], nullptr)) CommitWithPaint(*m_recorder, command, paints[i]);
    }
    EndGroup();
}

// The calls below are short for a path.

void Canvas::FillEllipse(Vector2D centre, Vector2D radii, const Paint& paint) {
    if (radii.X == radii.Y) return FillCircle(centre, radii.X, paint);
    FillPath(m_recorder->GetScratchPath().AddEllipse(centre, radii), paint);
}

void Canvas::StrokePolyline(PointList points, const Stroke& stroke, const Paint& paint) {
    StrokePath(m_recorder->GetScratchPath().AddPolyline(points), stroke, paint);
}

void Canvas::StrokePolygon(PointList points, const Stroke& stroke, const Paint& paint) {
    StrokePath(m_recorder->GetScratchPath().AddPolygon(points), stroke, paint);
}

}  // namespace rostrum
