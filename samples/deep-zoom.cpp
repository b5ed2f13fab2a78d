// Twelve powers of ten, from the Moon's orbit down to a millimetre, at a spot 6,371 km from the origin. The horizon is
// the same circle all the way. The wheel or a drag takes the camera over, and Space hands it back.
#include <rostrum/rostrum.h>
using namespace rostrum;

constexpr double EarthRadius = 6.371e6, MoonDistance = 3.844e8, SpotDegrees = 52;  // a world unit is a metre
constexpr const char* Lengths[] = {"0.1 mm", "1 mm",  "1 cm",   "10 cm",    "1 m",       "10 m",      "100 m",
                                   "1 km",   "10 km", "100 km", "1,000 km", "10,000 km", "100,000 km"};

int main(int argc, char** argv) {
    Window window("Deep zoom", argc, argv);
    const Vector2D spot = EarthRadius * Vector2D::FromAngle(SpotDegrees);
    const Stroke dashed{.Width = 1.5, .Unit = StrokeUnit::Screen, .Dashes = {8, 6}};
    const Font font;
    Camera2D camera;
    CameraController controller;
    bool touring = true;
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        if (!input.IsAtRest() || input.GetWheel() != 0 || !input.GetPinch().IsStill()) touring = false;
        if (input.WasReleased(Key::Space)) touring = true;
        controller.Update(camera, input, frame->GetViewport(), frame->DeltaSeconds);
        if (touring) {
            const double depth = (1 - std::cos(frame->Seconds * MM::Pi / 24)) / 2;  // down in 24 s, and up again
            camera.SetPosition(spot);
            camera.SetZoom(6e-7 * std::pow(10, 12 * depth));
            camera.SetRotation((SpotDegrees - 90) * depth);
        }

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        canvas.FillCircle({0, 0}, EarthRadius, Color::FromHex(0x2b6a4f));
        canvas.StrokeCircle({0, 0}, MoonDistance, dashed, colors::Grey);
        canvas.FillCircle({-MoonDistance, 0}, 1.737e6, colors::White);
        DrawGrid(canvas);

        // One ring for each power of ten, all drawn by the same calls in a frame that is scaled to fit it.
        for (int i = 0; i < std::ssize(Lengths); ++i) {
            const Color color = Color::FromHsv(40 * i, 0.5, 1);
            canvas.Push();
            canvas.Transform(Matrix3x3::Placement(spot, SpotDegrees - 90, std::pow(10, i - 4)));
            canvas.StrokeCircle({0, 0}, 1, {.Width = 0.02}, color);
            canvas.StrokeCircle({0, 0}, 0.4, dashed, color.Faded(0.6));
            DrawArrow(canvas, {0.1, 0.1}, Vector2D::FromAngle(45), color, {.Width = 0.02, .Unit = StrokeUnit::World});
            font.Draw(canvas, Lengths[i], {0, 0.7}, color, {.Size = 0.18, .Align = TextAlign::Centre});
            canvas.Pop();
        }
    }
}
