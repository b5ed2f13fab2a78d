// A million sprites, ten thousand of them moving. A frame pays only for those that move or are in view.
// Drag, right-drag and the wheel move the camera; a click removes a sprite.
#include <rostrum/rostrum.h>
using namespace rostrum;

Texture MakeGem() {
    Canvas canvas(Viewport{32, 32});
    canvas.FillPolygon({{0, 15}, {-11, 0}, {0, -15}, {11, 0}}, Color{170, 170, 170});
    canvas.FillPolygon({{0, 15}, {-11, 0}, {0, -4}, {5, 2}}, colors::White);
    return Texture(Renderer({.Threads = 1}).Render(canvas));
}

int main(int argc, char** argv) {
    Window window("A million objects", argc, argv);
    const Texture gem = MakeGem();
    const Font font;

    Scene scene;
    std::vector<GameObject> movers;
    for (int i = 0; i < 1'000'000; ++i) {
        const Vector2D place = 14 * std::sqrt(i) * Vector2D::FromAngle(137.507764 * i);
        const GameObject object = scene.Create(place, i % 100 == 0 ? 1 : 0);
        object.SetRotation(place.Angle());
        const double wave = std::sin(place.X / 500) + std::cos(place.Y / 400);
        object.Add<Sprite>(gem).Tint = i % 100 == 0 ? colors::Yellow : Color::FromHsv(220 + 45 * wave, 0.6, 0.7);
        if (i % 100 == 0) movers.push_back(object);
    }

    Camera2D camera;
    camera.SetZoomLimits(0.1, 20);
    CameraController controller;
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        controller.Update(camera, input, frame->GetViewport(), frame->DeltaSeconds);
        if (input.WasClicked()) scene.Pick(input.GetWorldPointer(camera, frame->GetViewport())).Destroy();
        for (const GameObject mover : movers) {
            if (!mover) continue;
            mover.AddRotation(40 * frame->DeltaSeconds);
            mover.AddPosition(Vector2D{0, 120 * frame->DeltaSeconds}.Rotated(mover.GetRotation()));
        }

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        scene.Draw(canvas);
        canvas.SetScreenSpace();
        canvas.FillRoundedRect({{8, 8}, {160, 40}}, 6, colors::Black);
        font.Draw(canvas, std::to_string(scene.GetObjectCount()) + " objects", {18, 14}, colors::White);
    }
}
