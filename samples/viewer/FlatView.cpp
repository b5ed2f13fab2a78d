#include "FlatView.h"

#include <fmt/format.h>
#include <rostrum/camera/Views.h>

namespace rostrum::viewer {
namespace {

/// The whole pixels that hold all of `bounds` at the framing's zoom and angle.
Vector2D MeasureWhole(const Rect& bounds, const Framing& framing) {
    const Matrix3x3 viewFromWorld = Matrix3x3::Placement({}, -framing.Rotation.value_or(0), framing.Zoom.value_or(1));
    const Vector2D size = Rect::FromCentre({}, bounds.GetSize()).Transformed(viewFromWorld).GetSize();
    const auto roundUp = [](double side) { return std::max(std::ceil(side - 1e-6), 1.0); };  // 1.1 * 100 is over 110
    return {roundUp(size.X), roundUp(size.Y)};
}

}  // namespace

Viewport FlatView::ChooseSize(const Framing& framing) const {
    const auto [width, height] = MeasureWhole(GetBounds(), framing);
    if (width > MaxImageSide || height > MaxImageSide || width * height > double{MaxImagePixels})
        throw Error(
            fmt::format("all of it would be {:.0f} x {:.0f} pixels, past the limit of {} a side and {} in all; give "
                        "--size, or a smaller --zoom",
                        width, height, MaxImageSide, MaxImagePixels));
    return {static_cast<int>(width), static_cast<int>(height)};
}

void FlatView::Aim(const Framing& framing, const Viewport& viewport) {
    m_camera.SetRotation(framing.Rotation.value_or(0));
    Fit(viewport);
    // A picture whose size was chosen to hold it all at 1:1 is not stretched by the pixel that was rounded up.
    if (framing.Zoom || !framing.Size) {
        m_camera.SetZoom(framing.Zoom.value_or(1));
        // The viewport's centre is a pixel's corner, but the middle of artwork of an odd size is half a pixel past one.
        const Vector2D whole = MeasureWhole(GetBounds(), framing);
        m_camera.SetPosition(GetBounds().GetCentre());
        m_camera.Drag(Vector2D{std::fmod(whole.X, 2), std::fmod(whole.Y, 2)} / 2, viewport);
    }
    if (framing.At) m_camera.SetPosition(*framing.At);
}

void FlatView::Fit(const Viewport& viewport) {
    const Rect frame = GetFrame();
    StopMoving();
    m_camera.Fit(frame, viewport);

    // At a whole zoom, upright texels can lie exactly on pixels. That is worth being half a pixel off the centre.
    if (std::fmod(m_camera.GetZoomRatio(), 1) != 0 || std::fmod(m_camera.GetRotation(), 90) != 0) return;
    const Vector2D corner = m_camera.WorldToScreen(frame.Min, viewport);
    m_camera.Drag(Vector2D{std::round(corner.X), std::round(corner.Y)} - corner, viewport);
}

void FlatView::Steer(const Input& input, const Viewport& viewport, double deltaSeconds) {
    const Camera2D before = m_camera;
    m_controller.Update(m_camera, input, viewport, deltaSeconds);
    m_camera.Drag(input.GetDrag(MouseButton::Middle), viewport);
    if (m_camera != before) m_travel.Stop();
    m_travel.Update(m_camera, deltaSeconds);

    if (!input.WithoutShortcuts().WasPressed('p')) return;
    m_camera.SetZoom(1);
    SetCamera(SnapToPixels(m_camera, viewport));
}

void FlatView::SetCamera(const Camera2D& camera) {
    StopMoving();
    m_camera = camera;
}

void FlatView::StopMoving() {
    m_controller.Stop();
    m_travel.Stop();
}

void FlatView::FlyTo(const Camera2D& goal, const Viewport& viewport) {
    constexpr double seconds = 1;
    m_controller.Stop();
    m_travel.FlyTo(goal, viewport, seconds);
}

void FlatView::TakeOver(View& older) {
    const auto* flat = dynamic_cast<FlatView*>(&older);
    if (flat == nullptr) return;
    m_camera = flat->m_camera;
    m_controller = flat->m_controller;
    m_travel = flat->m_travel;
}

std::string FlatView::DescribeBounds() const {
    const Rect bounds = GetBounds();
    return fmt::format("picture: {:.0f} x {:.0f} pixels, centred at {},{}\n", bounds.GetSize().X, bounds.GetSize().Y,
                       bounds.GetCentre().X, bounds.GetCentre().Y);
}

std::string FlatView::DescribeCamera(Vector2D pointer, const Viewport& viewport) const {
    const Vector2D at = m_camera.GetPosition(), under = m_camera.ScreenToWorld(pointer, viewport);
    return fmt::format("at {:.1f}, {:.1f}    rotate {:.1f}°    zoom {:.3g}    pointer {:.1f}, {:.1f}", at.X, at.Y,
                       m_camera.GetRotation(), m_camera.GetZoomRatio(), under.X, under.Y);
}

std::span<const Control> FlatView::GetControls() const {
    static constexpr Control controls[] = {{"Drag, WASD, arrows", "Pan"},
                                           {"Right-drag, Q, E", "Rotate"},
                                           {"Wheel, +, −", "Zoom"},
                                           {"P", "Pixel for pixel, 1:1"}};
    return controls;
}

}  // namespace rostrum::viewer
