// What a game asks of its window: a low resolution, a HUD, and its files.
#include <rostrum/camera/Views.h>
#include <rostrum/core/Assets.h>
#include <rostrum/platform/Window.h>

#include "platform/LowResolution.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

TEST(LowResolution, MagnifiesEveryPixelAndMapsThePointer) {
    const InputScript script("0 move 23 11; 0 press MouseLeft; 0 move 38 17");
    Window window("Test", {.Width = 100, .Height = 40, .Resolution = {{20, 12}}, .Frames = 1, .Script = script});
    EXPECT_EQ(window.GetViewport(), (Viewport{20, 12}));
    const Frame frame = window.NextFrame().value();
    EXPECT_EQ(frame.GetViewport(), (Viewport{20, 12}));
    EXPECT_EQ(frame.DeltaSeconds, 1 / 60.0);
    EXPECT_EQ(frame.GetInput().GetPressPoint(), Vector2D(1, 3));  // three times the size, from (20, 2)
    EXPECT_EQ(frame.GetInput().GetPointer(), Vector2D(6, 5));
    EXPECT_EQ(frame.GetInput().GetDrag(), Vector2D(5, 2));

    frame.GetCanvas().FillCircle({0.3, 0.2}, 5, colors::Red);
    const Image small = Renderer().Render(frame.GetCanvas());
    Image expected(100, 40, colors::Black);
    for (int y = 0; y < 36; ++y)
        for (int x = 0; x < 60; ++x) expected.SetPixel(20 + x, 2 + y, small.GetPixel(x / 3, y / 3));
    EXPECT_EQ(window.TakeScreenshot(), expected);
}

TEST(LowResolution, HasAWholeScaleInTheDisplaysOwnPixels) {
    const Canvas screen({100, 40}, 150, 60);
    EXPECT_DOUBLE_EQ(LowResolution({20, 12}).GetPlaceOn(screen).Scale * 1.5, 5);
}

TEST(ViewportSpace, StartsAtTheViewportsCornerAndHasItsScale) {
    Canvas canvas({100, 40});
    canvas.SetViewportSpace();
    canvas.SetViewport(IntegerScale(canvas.GetScreen(), 20, 12));
    canvas.FillRect({{4, 4}, {5, 6}}, colors::Red);
    canvas.SetScreenSpace();
    canvas.FillRect({{50, 20}, {51, 21}}, colors::Red);

    Image expected(100, 40);
    for (int y = 14; y < 20; ++y)
        for (int x = 32; x < 35; ++x) expected.SetPixel(x, y, colors::Red);
    expected.SetPixel(50, 20, colors::Red);
    EXPECT_EQ(Renderer().Render(canvas), expected);
}

TEST(Assets, ThatAreMissingAreNamedWithTheirPlace) {
    const std::string message = GetError([] { static_cast<void>(FindAssets("absent.png")); });
    EXPECT_NE(message.find("absent.png: not found; keep the folder \"assets\" beside the program"), std::string::npos);
}

}  // namespace
}  // namespace rostrum::test
