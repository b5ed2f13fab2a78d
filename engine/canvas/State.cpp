// The canvas's frame and its state: saving, the camera, transforms and settings.
#include <new>

#include "canvas/Effects.h"
#include "canvas/Groups.h"
#include "core/Fail.h"

namespace rostrum {

Canvas::Canvas(const Viewport& screen) : Canvas(screen, screen.Width, screen.Height) {}

Canvas::Canvas(const Viewport& screen, int pixelWidth, int pixelHeight) : m_recorder(std::make_unique<Recorder>()) {
    Resize(screen, pixelWidth, pixelHeight);
}

Canvas::~Canvas() = default;
Canvas::Canvas(Canvas&& other) noexcept = default;
Canvas& Canvas::operator=(Canvas&& other) noexcept = default;

void Canvas::Resize(const Viewport& screen, int pixelWidth, int pixelHeight) {
    CheckImageSize(screen.Width, screen.Height);
    CheckImageSize(pixelWidth, pixelHeight);
    m_recorder->Screen = {screen.Width, screen.Height};
    m_recorder->Frame = {0, 0, pixelWidth, pixelHeight};
    Clear();
}

Viewport Canvas::GetScreen() const { return m_recorder->Screen; }
int Canvas::GetPixelWidth() const { return m_recorder->List.Width; }
int Canvas::GetPixelHeight() const { return m_recorder->List.Height; }
Region Canvas::GetBand() const { return ToRegion(FindBand(*m_recorder)); }
Vector2D Canvas::GetPixelRatio() const { return m_recorder->PixelFromScreen.TransformDirection({1, 1}); }

const Matrix3x3& Canvas::GetPixelFromScreen() const { return m_recorder->PixelFromScreen; }

void Canvas::MarkAsOnScreen() { m_recorder->IsOnScreen = true; }
bool Canvas::IsOnScreen() const { return m_recorder->IsOnScreen; }

void Canvas::Clear(Color background) {
    Recorder& recorder = *m_recorder;
    recorder.List.Clear(background.ToPixel());
    recorder.List.Width = recorder.Frame.Right;
    recorder.List.Height = recorder.Frame.Bottom;
    const Vector2D screen = recorder.Screen.GetSize();
    recorder.PixelFromScreen = Matrix3x3::Scale({recorder.List.Width / screen.X, recorder.List.Height / screen.Y});
    recorder.Saved.clear();
    for (std::size_t pass = 0; pass < recorder.PassCount; ++pass) recorder.Passes[pass]->List.Clear(0);
    recorder.PassCount = 0;
    const ClipState frame = ClipState::OfFrame(recorder.Frame);
    recorder.State = {
        .Clips = frame, .ClipsOutsideViewport = frame, .Camera = recorder.State.Camera, .View = recorder.Screen};
    recorder.ResetTransform();
}

void Canvas::Push() { m_recorder->Save(SavedBy::Push); }

void Canvas::Pop() {
    if (m_recorder->Saved.empty() || m_recorder->Saved.back().By != SavedBy::Push)
        Fail("Canvas::Pop has no Push to undo; pair each Pop with a Push in the same frame and group");
    m_recorder->Restore();
}

Canvas::Scope Canvas::Save() { return {*m_recorder, m_recorder->Save(SavedBy::Scope)}; }

Canvas::Scope::~Scope() {
    const std::vector<SavedState>& saved = m_recorder.Saved;
    // The saved state is gone already if the frame was cleared, or a group round this scope was ended.
    if (!std::ranges::binary_search(saved, m_serial, {}, &SavedState::Serial)) return;
    while (!saved.empty() && saved.back().Serial >= m_serial) {
        if (saved.back().By != SavedBy::Group) {
            m_recorder.Restore();
            continue;
        }
        try {
            CloseGroup(m_recorder);
        } catch (const std::bad_alloc&) {
            DiscardGroup(m_recorder);
        }
    }
}

void Canvas::SetCamera(const Camera2D& camera) {
    m_recorder->State.Camera = camera;
    m_recorder->State.ScreenSpace = false;
    m_recorder->ResetTransform();
}

const Camera2D& Canvas::GetCamera() const { return m_recorder->State.Camera; }

void Canvas::SetScreenSpace() {
    m_recorder->State.ScreenSpace = true;
    m_recorder->State.FromViewport = false;
    m_recorder->ResetTransform();
}

void Canvas::SetViewportSpace() {
    m_recorder->State.ScreenSpace = true;
    m_recorder->State.FromViewport = true;
    m_recorder->ResetTransform();
}

bool Canvas::IsScreenSpace() const { return m_recorder->State.ScreenSpace; }

void Canvas::Transform(const Matrix3x3& placement) {
    CanvasState& state = m_recorder->State;
    state.PixelFromLocal = Compose(state.PixelFromLocal, placement);
    state.LocalView = Rect{}.Grown(MM::Infinity);
}

void Canvas::TransformUpright(const Matrix3x3& placement) {
    Transform(Matrix3x3::FromAxes(placement.GetXAxis(), GetUp().Y * placement.GetYAxis(), placement.GetOrigin()));
    m_recorder->State.Downward = -1;
}

Vector2D Canvas::GetUp() const { return {0, -m_recorder->State.Downward}; }

const Matrix3x3& Canvas::GetPixelFromLocal() const { return m_recorder->State.PixelFromLocal; }

void Canvas::SetBlendMode(BlendMode mode) { m_recorder->State.Blend = mode; }
BlendMode Canvas::GetBlendMode() const { return m_recorder->State.Blend; }

void Canvas::SetAntialiasing(bool on) { m_recorder->State.Smooth = on; }
bool Canvas::GetAntialiasing() const { return m_recorder->State.Smooth; }

void Canvas::SetPixelArt(bool on) { m_recorder->State.PixelArt = on; }
bool Canvas::IsPixelArt() const { return m_recorder->State.PixelArt; }

}  // namespace rostrum
