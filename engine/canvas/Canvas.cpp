// The canvas's frame and state. Its drawing calls are in the files whose names start alike.
#include <rostrum/render/Canvas.h>

#include "canvas/Recorder.h"

namespace rostrum {
namespace {

constexpr PixelBox NoPixels{0, 0, 0, 0};

/// Clips to the shape of `command`, or to nothing if it is out of sight.
void ClipToShape(Recorder& recorder, const Command& command, bool inSight) {
    if (!inSight) {
        recorder.State.Clips.Outer = NoPixels;
        return;
    }
    const PixelBox bounds = command.Bounds.Unpack();
    PixelBox inner = NoPixels;
    if (command.Shape == ShapeKind::WholePixels) inner = bounds;
    if (command.Shape == ShapeKind::Box) inner = {bounds.Left + 1, bounds.Top + 1, bounds.Right - 1, bounds.Bottom - 1};
    recorder.AddClip(command, inner);
}

}  // namespace

Canvas::Canvas(const Viewport& screen) : Canvas(screen, screen.Width, screen.Height) {}

Canvas::Canvas(const Viewport& screen, int pixelWidth, int pixelHeight) : m_recorder(std::make_unique<Recorder>()) {
    Resize(screen, pixelWidth, pixelHeight);
}

Canvas::~Canvas() = default;
Canvas::Canvas(Canvas&& other) noexcept = default;
Canvas& Canvas::operator=(Canvas&& other) noexcept = default;

void Canvas::Resize(const Viewport& screen, int pixelWidth, int pixelHeight) {
    m_recorder->Resize(screen, pixelWidth, pixelHeight);
}

Viewport Canvas::GetScreen() const { return m_recorder->GetScreen(); }
int Canvas::GetPixelWidth() const { return m_recorder->List.Width; }
int Canvas::GetPixelHeight() const { return m_recorder->List.Height; }

Vector2D Canvas::GetPixelRatio() const { return m_recorder->GetPixelFromScreen().TransformDirection({1, 1}); }

void Canvas::Clear(Color background) { m_recorder->Clear(background); }

void Canvas::Push() { m_recorder->Save(SavedBy::Push); }
void Canvas::Pop() { m_recorder->Pop(); }

Canvas::Scope::~Scope() { m_recorder.Unwind(m_serial); }

Canvas::Scope Canvas::Save() { return {*m_recorder, m_recorder->Save(SavedBy::Scope)}; }

Canvas::Scope Canvas::Isolate() {
    if (GetBlendMode() == BlendMode::Over) return Save();
    return {*m_recorder, m_recorder->StartGroup(CommandRole::StartGroup, 1)};
}

void Canvas::SetCamera(const Camera2D& camera) {
    m_recorder->State.Camera = camera;
    m_recorder->State.ScreenSpace = false;
    m_recorder->ResetTransform();
}

const Camera2D& Canvas::GetCamera() const { return m_recorder->State.Camera; }

void Canvas::SetScreenSpace() {
    m_recorder->State.ScreenSpace = true;
    m_recorder->ResetTransform();
}

bool Canvas::IsScreenSpace() const { return m_recorder->State.ScreenSpace; }

void Canvas::SetViewport(const Viewport& viewport) {
    CanvasState& state = m_recorder->State;
    state.View = viewport;
    state.Clips = state.ClipsOutsideViewport;
    // Its edges are hard, so that the views of a split screen meet with no line between them.
    state.PixelFromLocal = m_recorder->GetPixelFromScreen();
    Command command{.Style = EdgeStyle::Hard};
    const bool inSight = m_recorder->SetRect(command, viewport.GetBounds());
    ClipToShape(*m_recorder, command, inSight);
    m_recorder->ResetTransform();
}

const Viewport& Canvas::GetViewport() const { return m_recorder->State.View; }

void Canvas::Transform(const Matrix3x3& placement) { m_recorder->Transform(placement); }

void Canvas::TransformUpright(const Matrix3x3& placement) {
    Transform(Matrix3x3::FromAxes(placement.GetXAxis(), GetUp().Y * placement.GetYAxis(), placement.GetOrigin()));
    m_recorder->State.Downward = -1;
}

Vector2D Canvas::GetUp() const { return {0, -m_recorder->GetDownward()}; }

const Matrix3x3& Canvas::GetPixelFromLocal() const { return m_recorder->State.PixelFromLocal; }

Rect Canvas::GetVisibleBounds() const {
    const std::optional<Matrix3x3> localFromPixel = GetPixelFromLocal().Inverse();
    const PixelBox pixels = m_recorder->State.Clips.Outer;
    return localFromPixel && !pixels.IsEmpty() ? pixels.ToRect().Transformed(*localFromPixel) : Rect::Empty();
}

void Canvas::SetBlendMode(BlendMode mode) { m_recorder->State.Blend = mode; }
BlendMode Canvas::GetBlendMode() const { return m_recorder->State.Blend; }

void Canvas::SetAntialiasing(bool on) { m_recorder->State.Smooth = on; }
bool Canvas::GetAntialiasing() const { return m_recorder->State.Smooth; }

void Canvas::Clip(const Rect& rect) {
    Command command = m_recorder->NewCommand();
    const bool inSight = m_recorder->SetRect(command, rect);
    ClipToShape(*m_recorder, command, inSight);
}

void Canvas::Clip(const Path& path, FillRule rule) {
    Command command = m_recorder->NewCommand();
    command.Rule = rule;
    const bool inSight = m_recorder->SetPath(command, path, nullptr);
    ClipToShape(*m_recorder, command, inSight);
}

void Canvas::BeginGroup(double opacity) { m_recorder->StartGroup(CommandRole::StartGroup, opacity); }
void Canvas::EndGroup() { m_recorder->EndGroup(); }

}  // namespace rostrum
