// The same hands steer two cameras: a land object on the left and an aircraft on the right. Each sees the other.
// WASD moves, and a drag or the arrows turn. R and F rise and fall, and Q and E bank, but only in the air.
#include <rostrum/rostrum.h>

using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Land and aircraft", argc, argv, {.Background = {150, 196, 240}});
    const Mesh cube = Mesh::Cube(), ground = Mesh::Plane(400);
    FreeCamera land(FreeCameraMode::Land), aircraft(FreeCameraMode::Aircraft);
    aircraft.SetPosition({-2, 7, -22});
    aircraft.Pitch(15);
    aircraft.Roll(-12);

    MeshBatch town;
    while (auto frame = window.NextFrame()) {
        town.Clear();
        town.Add(ground, {}, {.Tint = colors::Green});
        for (int x = -35; x <= 35; x += 10)
            for (int z = 0; z <= 70; z += 10) {
                const double height = 5 + 3 * std::sin(x * 1.3 + z * z);
                town.Add(cube, Matrix4x4::Placement({x, height / 2, z}, {}, {4, height, 4}),
                         {.Tint = Color::FromHsv(3 * x + 2 * z, 0.35, 1)});
            }
        // A camera's model matrix places a body as any other does. From inside, its faces are all backs.
        for (FreeCamera* camera : {&land, &aircraft}) {
            FreeCameraController{}.Update(*camera, frame->GetInput(), frame->DeltaSeconds);
            town.Add(cube, camera->GetModelMatrix() * Matrix4x4::Scale({1.6, 0.5, 1}), {.Tint = colors::Red});
        }

        Canvas& canvas = frame->GetCanvas();
        canvas.SetViewport(SplitScreen(frame->GetViewport(), 2, 1, 0, 4));
        town.Draw(canvas, land);
        canvas.SetViewport(SplitScreen(frame->GetViewport(), 2, 1, 1, 4));
        town.Draw(canvas, aircraft);
    }
}
