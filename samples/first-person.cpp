// A walk among columns. Click to look with the mouse, and Esc lets it go. WASD walks, and the arrows turn.
#include <rostrum/rostrum.h>

using namespace rostrum;

namespace {

Texture MakeFlagstones() {
    Image image(128, 128);
    for (int y = 0; y < 128; ++y)
        for (int x = 0; x < 128; ++x) {
            const Color stone = (x < 64) == (y < 64) ? Color{214, 200, 176} : Color{176, 160, 138};
            image.SetPixel(x, y, x % 64 < 2 || y % 64 < 2 ? Color{120, 108, 96} : stone);
        }
    return Texture(image);
}

}  // namespace

int main(int argc, char** argv) {
    Window window("First person", argc, argv, {.Background = {150, 196, 240}});
    const Texture flagstones = MakeFlagstones();
    const Mesh cube = Mesh::Cube(), ball = Mesh::Sphere();

    MeshBatch court;  // nothing in it moves, so it is filled once
    court.Add(Mesh::Plane(200, 100), Matrix4x4::Translation({0, -1.7, 0}), {.Picture = flagstones});
    for (int row = -5; row <= 5; ++row)
        for (const double x : {-12.5, -7.5, -2.5, 2.5, 7.5, 12.5}) {
            const double z = 5.0 * row + 3;
            court.Add(cube, Matrix4x4::Placement({x, -0.2, z}, {}, {0.7, 3, 0.7}), {.Picture = flagstones});
            court.Add(ball, Matrix4x4::Translation({x, 1.8, z}), {.Tint = Color::FromHsv(33 * row + 4 * x, 0.6, 1)});
        }

    FirstPersonCamera camera;
    const FirstPersonController controller{.KeepsHeight = true};
    while (auto frame = window.NextFrame()) {
        if (frame->GetInput().WasClicked()) window.SetPointerCaptured(true);
        controller.Update(camera, frame->GetInput(), frame->DeltaSeconds);

        Canvas& canvas = frame->GetCanvas();
        court.Draw(canvas, camera);
        canvas.SetScreenSpace();  // 2D goes over 3D simply by coming later
        canvas.FillCircle(frame->GetViewport().GetCentre(), 3, colors::White);
    }
}
