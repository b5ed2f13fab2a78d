// The drawing calls that are short for a path.
#include <rostrum/render/Canvas.h>

#include "canvas/Recorder.h"

namespace rostrum {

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

void Canvas::StrokeRect(const Rect& rect, const Stroke& stroke, const Paint& paint) {
    StrokePath(m_recorder->GetScratchPath().AddRect(rect), stroke, paint);
}

void Canvas::StrokeCircle(Vector2D centre, double radius, const Stroke& stroke, const Paint& paint) {
    StrokePath(m_recorder->GetScratchPath().AddCircle(centre, radius), stroke, paint);
}

}  // namespace rostrum
