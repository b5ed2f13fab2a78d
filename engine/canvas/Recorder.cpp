#include "canvas/Recorder.h"

#include "core/Fail.h"

namespace rostrum {

const DrawList& Recorder::GetFinishedList(const Canvas& canvas) {
    if (canvas.m_recorder->State.GroupDepth > 0)
        Fail("the canvas has a group that was never ended; call EndGroup before rendering");
    return canvas.m_recorder->List;
}

// The whole way of a vertex:  pixel = pixelFromScreen * screenFromView * viewFromWorld * (the transforms) * point.
void Recorder::ResetTransform() {
    State.PixelFromLocal = State.ScreenSpace
                               ? PixelFromScreen
                               : PixelFromScreen * State.View.GetScreenFromView() * State.Camera.GetViewMatrix();
    if (State.ScreenSpace && State.FromViewport)
        State.PixelFromLocal =
            PixelFromScreen * Matrix3x3::Translation(State.View.Origin) * Matrix3x3::Scale(State.View.Scale);
    State.Downward = State.ScreenSpace ? 1 : -1;
    const std::optional<Matrix3x3> localFromPixel = State.PixelFromLocal.Inverse();
    const Rect frame = List.GetFrame().ToRect().Grown(2);
    State.LocalView = localFromPixel ? frame.Transformed(*localFromPixel) : Rect{}.Grown(MM::Infinity);
}

std::uint64_t Recorder::Save(SavedBy by) {
    Saved.emplace_back(State, by, m_nextSerial, OpenGroup());
    State.ClipsOutsideViewport = State.Clips;
    return m_nextSerial++;
}

void Recorder::Restore() {
    ROSTRUM_ASSERT(!Saved.empty());
    State = Saved.back().State;
    Saved.pop_back();
}

std::uint32_t Recorder::AddTexture(const std::shared_ptr<TextureData>& picture) {
    List.Textures.push_back({picture});
    return static_cast<std::uint32_t>(List.Textures.size() - 1);
}

}  // namespace rostrum
