// On the left, what a perspective camera sees. On the right, an orthographic view of the same world, with the first
// camera's frustum in it. Space switches the first camera's projection. WASD moves it, and a drag turns either view.
#include <rostrum/rostrum.h>

using namespace rostrum;

int main(int argc, char** argv) {
    Window window("Projections", argc, argv);
    const Mesh cube = Mesh::Cube(), ground = Mesh::Plane(12);

    FirstPersonCamera camera;
    Projection lens{.FieldOfView = 50, .Height = 5, .NearDepth = 1, .FarDepth = 12};
    camera.SetPosition({0, 2.5, -7});
    camera.LookAt({0, 1, 0});
    OrbitCamera observer;
    observer.SetAngles(150, -30);
    observer.SetDistance(40);
    observer.SetProjection({.Kind = ProjectionKind::Orthographic, .Height = 22});

    MeshBatch world;
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        const Viewport screen = frame->GetViewport();
        const Viewport left = SplitScreen(screen, 2, 1, 0), right = SplitScreen(screen, 2, 1, 1);

        using enum ProjectionKind;
        if (input.WasPressed(Key::Space)) lens.Kind = lens.Kind == Perspective ? Orthographic : Perspective;
        camera.SetProjection(lens);
        if (input.IsDragging() && right.GetBounds().Contains(input.GetPressPoint()))
            OrbitController{}.Update(observer, input, right, frame->DeltaSeconds);
        else
            FirstPersonController{}.Update(camera, input, frame->DeltaSeconds);

        world.Clear();
        world.Add(ground, {}, {.Tint = colors::Grey.WithAlpha(150)});
        const Quaternion spin = Quaternion::FromAxisAngle({0, 1, 0}, 20 * frame->Seconds);
        for (const double x : {-1.2, 1.2})
            for (const double z : {-2, 0, 2, 4})
                world.Add(cube, Matrix4x4::Placement({x, 0.5, z}, spin), {.Tint = Color::FromHsv(40 * z, 0.6, 1)});

        Canvas& canvas = frame->GetCanvas();
        canvas.SetViewport(left);
        world.Draw(canvas, camera);
        world.AddEdges(camera.GetFrustumCorners(left), colors::Yellow, 2);  // only the second view gets these
        canvas.SetViewport(right);
        world.Draw(canvas, observer);
    }
}
