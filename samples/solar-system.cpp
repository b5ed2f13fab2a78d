// Each body hangs on a turning arm of its parent, and the camera rides a moon.
// Click a body to ride it; the wheel zooms.
#include <rostrum/rostrum.h>
using namespace rostrum;

GameObject AddBody(GameObject parent, const Label& name, double orbit, double period, double radius, Color color) {
    const GameObject arm = parent.CreateChild();
    arm.Add<Shape>(orbit, colors::Transparent)
        .SetOutline({.Width = 1, .Unit = StrokeUnit::Screen}, color.WithAlpha(90));
    arm.SetLayer(0);
    arm.SetRotation(orbit * 2.4);
    arm.OnUpdate([=](GameObject self, const Input&, double seconds) { self.AddRotation(360 * seconds / period); });

    const GameObject body = arm.CreateChild({orbit, 0});
    body.SetLayer(1);
    body.Add<Shape>(radius, RadialGradient{{-radius / 2, 0}, 1.6 * radius, {color, Mix(color, colors::Black, 0.7)}});
    body.CreateChild({radius + 3, 0}).Add<TextRenderer>(name, colors::Grey);
    return body;
}

int main(int argc, char** argv) {
    Window window("Solar system", argc, argv, {.Background = Color::FromHex(0x0a0e1a)});
    const Font font;
    const auto name = [&](const char* text) { return Label(font, text, {.Size = 11, .Anchor = TextAnchor::Middle}); };

    Scene scene;
    for (int i = 1; i <= 3000; ++i)
        scene.Create(40 * std::sqrt(i) * Vector2D::FromAngle(i * i * 0.7)).Add<Shape>(0.5 + i % 3 * 0.3, colors::Grey);
    const GameObject sun = scene.Create({}, 1);
    sun.Add<Shape>(56, RadialGradient{{}, 56, {colors::White, colors::Orange}});
    AddBody(sun, name("Mercury"), 90, 14, 6, colors::Grey);
    AddBody(sun, name("Venus"), 140, 36, 12, colors::Yellow);
    const GameObject earth = AddBody(sun, name("Earth"), 230, 60, 15, colors::Blue);
    const GameObject moon = AddBody(earth, name("Moon"), 56, 20, 5, colors::White);
    AddBody(sun, name("Mars"), 340, 110, 9, colors::Red);
    const GameObject jupiter = AddBody(sun, name("Jupiter"), 520, 300, 32, colors::Orange);
    AddBody(jupiter, name("Io"), 84, 9, 4, colors::Yellow);
    AddBody(jupiter, name("Europa"), 112, 18, 4, colors::Teal);

    Camera& camera = moon.CreateChild().Add<Camera>(1.3);
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        if (const GameObject body = camera.Pick(input.GetPointer(), LayerBit(1)); body && input.WasClicked())
            camera.GetOwner().SetParent(body);
        camera.SetZoom(camera.GetZoomRatio() * std::pow(1.2, input.GetWheel()) * input.GetPinch().Scale);
        scene.Update(input, frame->DeltaSeconds);
        scene.Draw(frame->GetCanvas());
    }
}
