// Clips and viewports. A clip is a command that draws nothing. Those that it cuts name it, and it names the clip round
// it in turn. Two boxes spare most commands even that: the outer one culls, and the inner one needs no clipping.
#include "canvas/Paths.h"
#include "canvas/Shapes.h"
#include "core/Fail.h"

namespace rostrum {
namespace {

constexpr PixelBox NoPixels{0, 0, 0, 0};

/// A box of pixels that the shape is known to cover wholly.
PixelBox GetInnerBox(const Command& shape) {
    if (shape.Shape == ShapeKind::WholePixels) return shape.GetBounds();
    if (shape.Shape == ShapeKind::Box) return shape.GetBounds().Grown(-1);
    return NoPixels;
}

/// Clips to the shape of a command, or to nothing if that is out of sight.
void ClipToShape(Recorder& recorder, Command shape, bool inSight) {
    ClipState& clips = recorder.State.Clips;
    if (!inSight) {
        clips.Outer = NoPixels;
        return;
    }
    const PixelBox inner = GetInnerBox(shape);
    if (inner.Contains(clips.Outer)) return;
    if (clips.Depth == MaxNesting) Fail("{} clips are already in force; put each between a Push and a Pop", MaxNesting);

    DrawList& list = recorder.List;
    shape.Role = CommandRole::Clip;
    list.Commands.Add(shape);
    clips = {.Outer = shape.GetBounds(),
             .Inner = clips.Inner.Intersection(inner),
             .Innermost = static_cast<std::uint32_t>(list.Commands.GetSize() - 1),
             .Depth = clips.Depth + 1};
    list.DeepestClip = std::max(list.DeepestClip, clips.Depth);
}

}  // namespace

void Canvas::Clip(const Rect& rect) {
    Command command = m_recorder->StartCommand();
    const bool inSight = SetRect(*m_recorder, command, rect);
    ClipToShape(*m_recorder, command, inSight);
}

void Canvas::Clip(const Path& path, FillRule rule) {
    Command command = m_recorder->StartCommand();
    command.Rule = rule;
    const bool inSight = SetPath(*m_recorder, command, path, nullptr);
    ClipToShape(*m_recorder, command, inSight);
}

void Canvas::SetViewport(const Viewport& viewport) {
    CanvasState& state = m_recorder->State;
    state.View = viewport;
    state.Clips = state.ClipsOutsideViewport;
    m_recorder->ResetTransform();
    // Its edges are on whole pixels, so that the views of a split screen meet with no line between them.
    const Rect bounds = viewport.GetBounds();
    Rect pixels = bounds.Transformed(m_recorder->PixelFromScreen);
    const bool isDrawable = !pixels.IsEmpty() && pixels.IsFinite();
    // In an effect pass, a viewport that reaches the edge of the view takes in the margin there too.
    if (const std::optional<Rect>& view = state.ViewOutsidePass) {
        if (bounds.Min.X <= view->Min.X) pixels.Min.X = -MM::Infinity;
        if (bounds.Min.Y <= view->Min.Y) pixels.Min.Y = -MM::Infinity;
        if (bounds.Max.X >= view->Max.X) pixels.Max.X = MM::Infinity;
        if (bounds.Max.Y >= view->Max.Y) pixels.Max.Y = MM::Infinity;
    }
    Command command;
    const bool inSight = isDrawable && m_recorder->SetBounds(command, GetPixelsByCentre(ToFixed(pixels)));
    ClipToShape(*m_recorder, command, inSight);
}

const Viewport& Canvas::GetViewport() const { return m_recorder->State.View; }

Rect Canvas::GetVisibleBounds() const {
    const std::optional<Matrix3x3> localFromPixel = GetPixelFromLocal().Inverse();
    const PixelBox pixels = m_recorder->State.Clips.Outer;
    return localFromPixel && !pixels.IsEmpty() ? pixels.ToRect().Transformed(*localFromPixel) : Rect::Empty();
}

}  // namespace rostrum
