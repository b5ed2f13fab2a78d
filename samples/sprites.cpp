// Sprites cut from an atlas, then placed, turned, flipped and tinted. Drag, right-drag and the wheel move the camera.
#include <rostrum/rostrum.h>
using namespace rostrum;

// Two pictures of a fish, side by side. A game would call ReadImage("fish.png").
Image MakeAtlas() {
    const char* rows[] = {"      ++              ++        ",  //
                          "+    +####      ++   +####      ",  //
                          "++  ##+####      ++ ##+####     ",  //
                          " ++###+##o##      +###+##o##    ",  //
                          " ++###+######     +###+######   ",  //
                          "++  ##+#####     ++ ##+#####    ",  //
                          "+    ++++++     ++   ++++++     ",  //
                          "       +              +         "};
    Image atlas(32, 8);
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 32; ++x) {
            const char c = rows[y][x];
            if (c != ' ')
                atlas.SetPixel(x, y, c == '#' ? colors::White : c == '+' ? Color{176, 176, 190} : colors::Black);
        }
    }
    return atlas;
}

int main(int argc, char** argv) {
    Window window("Sprites", argc, argv, {.Background = Color::FromHex(0x0d2b45)});
    const Image atlas = MakeAtlas();
    const Texture poses[] = {Texture(atlas, {0, 0, 16, 8}), Texture(atlas, {16, 0, 16, 8})};
    Camera2D camera;
    CameraController controller;
    while (auto frame = window.NextFrame()) {
        controller.Update(camera, frame->GetInput(), frame->GetViewport(), frame->DeltaSeconds);

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        for (int i = 1; i <= 2000; ++i) {
            // The golden angle spreads them evenly. Every fifth one swims against the others.
            const bool contrary = i % 5 == 0;
            const double radius = 34 * std::sqrt(i);
            const double degrees = 137.508 * i + (contrary ? -1 : 1) * frame->Seconds * 3000 / (radius + 60);
            const auto placement = Matrix3x3::Placement(radius * Vector2D::FromAngle(degrees), degrees + 90, 2 + i % 3);
            const Color tint = Color::FromHsv(contrary ? 28 : 165 + radius / 9, 0.6, 1);
            canvas.DrawImage(poses[(frame->Index / 12 + i) % 2], placement,
                             {.Sampling = Filter::Sharp, .Tint = tint, .FlipX = contrary});
        }
    }
}
