// The drawing calls that the recorder has a kind of shape for.
#include <rostrum/render/Canvas.h>

#include "canvas/Recorder.h"
#include "core/Fail.h"

namespace rostrum {

void Canvas::FillPolygon(PointList points, const Paint& paint, FillRule rule) {
    Command& command = m_recorder->NewCommand();
    command.Rule = rule;
    if (m_recorder->SetPolygon(command, points)) m_recorder->Draw(command, paint);
}

void Canvas::FillRect(const Rect& rect, const Paint& paint) {
    Command& command = m_recorder->NewCommand();
    if (m_recorder->SetRect(command, rect)) m_recorder->Draw(command, paint);
}

void Canvas::FillRoundedRect(const Rect& rect, double radius, const Paint& paint) {
    Command& command = m_recorder->NewCommand();
    if (m_recorder->SetRoundedRect(command, rect, radius)) m_recorder->Draw(command, paint);
}

void Canvas::FillCircle(Vector2D centre, double radius, const Paint& paint) {
    Command& command = m_recorder->NewCommand();
    if (m_recorder->SetCircle(command, centre, radius)) m_recorder->Draw(command, paint);
}

void Canvas::DrawLine(Vector2D from, Vector2D to, double width, const Paint& paint) {
    Command& command = m_recorder->NewCommand();
    if (!m_recorder->SetLine(command, from, to, width)) return;
    m_recorder->Draw(command, paint);
    // A thin line hides too little to repay the looking.
    constexpr double ThinPixels = 3;
    if ((width * GetPixelFromLocal().GetXAxis()).LengthSquared() < ThinPixels * ThinPixels) command.MayHide = false;
}

void Canvas::FillPath(const Path& path, const Paint& paint, FillRule rule) {
    if (!PathStore::GetHull(path).Overlaps(m_recorder->State.LocalReach)) return;
    Command& command = m_recorder->NewCommand();
    command.Rule = rule;
    if (m_recorder->SetPath(command, path, nullptr)) m_recorder->Draw(command, paint);
}

void Canvas::StrokePath(const Path& path, const Stroke& stroke, const Paint& paint) {
    Command& command = m_recorder->NewCommand();
    if (m_recorder->SetPath(command, path, &stroke)) m_recorder->Draw(command, paint);
}

// Two shapes that each cover half a pixel, drawn one over the other, let a quarter of the background through. Added
// together on a layer of their own, they cover all of it.
void Canvas::FillTiling(const Tiling& tiling, std::span<const Paint> paints, FillRule rule) {
    const std::span<const Path> shapes = tiling.GetShapes();
    if (paints.size() != shapes.size())
        Fail("Canvas::FillTiling got {} shapes and {} paints; give one paint for each shape", shapes.size(),
             paints.size());
    m_recorder->StartGroup(CommandRole::StartTiling, 1);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        Command& command = m_recorder->NewCommand();
        command.Blend = BlendMode::Add;
        command.Rule = rule;
        if (command.Style == EdgeStyle::Smooth) command.Style = EdgeStyle::Generous;
        if (m_recorder->SetPath(command, shapes[i], nullptr)) m_recorder->Draw(command, paints[i]);
    }
    m_recorder->EndGroup();
}

}  // namespace rostrum
