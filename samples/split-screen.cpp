// One scene, three cameras. WASD and the arrows, or two controllers, each drive a car. A click repaints what it hits.
#include <rostrum/rostrum.h>
using namespace rostrum;

constexpr int MapOnly = 1;  // a layer

void AddPlayer(Scene& scene, int side, Color color, Key left, Key right, Key back, Key ahead) {
    const GameObject car = scene.Create({side * 120 - 60, 0});
    car.Add<Shape>(Path().MoveTo({0, 26}).LineTo({-16, -18}).LineTo({0, -9}).LineTo({16, -18}).Close(), color);
    car.OnUpdate([=](GameObject self, const Input& input, double deltaSeconds) {
        const Vector2D steer =
            input.OnlyPad(side).GetDirection() + Vector2D{input.GetAxis(left, right), input.GetAxis(back, ahead)};
        self.AddRotation(-160 * deltaSeconds * steer.X);
        self.AddPosition(Vector2D{0, 400 * deltaSeconds * steer.Y}.Rotated(self.GetRotation()));
    });
    const GameObject blip = car.CreateChild();
    blip.SetLayer(MapOnly);
    blip.Add<Shape>(80, color).SetOutline({.Width = 20}, colors::White);

    Camera& camera = scene.Create().Add<Camera>();
    camera.Layout = [=](const Viewport& screen) { return SplitScreen(screen, 2, 1, side, 4); };
    camera.Layers = ~LayerBit(MapOnly);
    camera.Background = colors::Slate;
    camera.TurnWithTarget = true;
    camera.Follow(car);
}

int main(int argc, char** argv) {
    Window window("Split screen", argc, argv, {.Background = colors::Black});
    Scene scene;
    for (int i = 4; i <= 400; ++i) {
        const GameObject block = scene.Create(70 * std::sqrt(i) * Vector2D::FromAngle(137.508 * i));
        block.SetRotation(i * 23);
        block.Add<Shape>(Rect::FromCentre({}, {70, 44}), Color::FromHsv(block.GetPosition().Angle(), 0.4, 0.55));
    }
    AddPlayer(scene, 0, colors::Yellow, Key::A, Key::D, Key::S, Key::W);
    AddPlayer(scene, 1, colors::Red, Key::Left, Key::Right, Key::Down, Key::Up);

    Camera& minimap = scene.Create().Add<Camera>(0.06);
    minimap.Layout = [](const Viewport& screen) { return Inset(screen, Corner::TopRight, 180, 180, 12); };
    minimap.Background = colors::Black;

    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        if (const Camera* camera = scene.FindCameraAt(input.GetPointer()); camera && input.WasClicked())
            if (const GameObject hit = camera->Pick(input.GetPointer())) hit.Find<Shape>()->Fill = colors::White;
        scene.Update(input, frame->DeltaSeconds);
        scene.Draw(frame->GetCanvas());
    }
}
