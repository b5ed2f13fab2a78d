#include "Workload.h"

#include "support/Random.h"

namespace rostrum::bench {

std::string ScreenText::GetNumber(std::size_t row, int frame) {
    return std::to_string(100'000 + (row * 7919 + frame * std::size_t{104'729}) % 900'000);
}

Camera3D Herd::GetCamera(int frame) {
    const Vector2D eye = 15 * Vector2D::FromAngle(-73 + 3 * std::sin(frame / 7.3));
    return Camera3D::LookingAt({eye.X, 10, eye.Y}, {0, -3, 0}, {.FieldOfView = 50, .NearDepth = 1, .FarDepth = 100});
}

Camera2D Workload::GetCamera(int frame) const {
    constexpr int framesBetweenJumps = 4;
    const int jumps = frame / framesBetweenJumps;
    Camera2D camera;
    camera.SetPosition(Position);
    camera.SetRotation(Degrees);
    camera.SetZoom(Zoom);
    if (Movement == Motion::Still) return camera;
    if (Movement == Motion::Teleports && jumps > 0) camera.SetPosition(test::Random(jumps).Inside(Range));
    if (Movement == Motion::SuddenZooms && jumps > 0)
        camera.SetZoom(Zoom * std::exp2(test::Random(jumps).Between(-3, 3)));

    const Vector2D pixels = 40 * Vector2D::FromAngle(3 * frame) - Vector2D{40, 0};
    if (Movement == Motion::Scroll) {
        camera.AddPosition(Vector2D{std::round(pixels.X), std::round(pixels.Y)} / Zoom);
    } else {
        camera.AddPosition(pixels / camera.GetZoomRatio());
        camera.AddRotation(3 * std::sin(frame / 31.0));
        camera.SetZoom(camera.GetZoomRatio() * (1 + 0.03 * std::sin(frame / 7.3)));
    }
    return camera;
}

}  // namespace rostrum::bench
