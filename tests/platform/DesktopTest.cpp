// The window on SDL's dummy driver, which has surfaces and an event queue but needs no display.
#include <SDL.h>
#include <rostrum/platform/Window.h>

#include <thread>

#include "support/Support.h"

namespace rostrum::test {
namespace {

class DummyDesktop : public testing::Test {
public:
    std::optional<Window> Shown;

    DummyDesktop() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }
    ~DummyDesktop() override {
        Shown.reset();
        SDL_ClearHints();
    }

    void Open() {
        Shown.emplace("Test", WindowOptions{.Width = 64, .Height = 48, .FramesPerSecond = 1000});
        Next();
    }
    Input Next() { return Shown->NextFrame().value().GetInput(); }
    static void Push(SDL_Event event) { ASSERT_EQ(SDL_PushEvent(&event), 1); }
    static void PushKey(SDL_Scancode place, SDL_Keycode symbol, bool down, Uint8 repeat = 0) {
        Push({.key = {
                  .type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .repeat = repeat, .keysym = {place, symbol}}});
    }

    /// Draws a frame with a red right half, and compares what then lies in the window.
    void ExpectPresented(int width, int height) {
        const Frame frame = Shown->NextFrame().value();
        ASSERT_EQ(frame.GetViewport(), (Viewport{width, height}));
        frame.GetCanvas().FillRect({{0, -1000}, {1000, 1000}}, colors::Red);
        const Image expected = Shown->TakeScreenshot();
        EXPECT_EQ(expected.GetPixel(width / 2, 0), colors::Red);
        Shown->WaitForInput(0);

        const SDL_Surface& surface = *SDL_GetWindowSurface(Shown->GetSdlWindow());
        Image actual(surface.w, surface.h);
        SDL_ConvertPixels(surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
                          SDL_PIXELFORMAT_ARGB8888, actual.GetView().Pixels, 4 * surface.w);
        EXPECT_TRUE(IsNear(actual, expected, 0));
    }
};

TEST_F(DummyDesktop, ASurfaceShowsTheFrameBeforeAndAfterAResize) {
    Open();
    EXPECT_EQ(SDL_GetRenderer(Shown->GetSdlWindow()), nullptr);
    ExpectPresented(64, 48);
    Next();
    SDL_SetWindowSize(Shown->GetSdlWindow(), 102, 31);  // in mid-frame
    ExpectPresented(102, 31);
}

TEST_F(DummyDesktop, SoDoesATexture) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "1");
    Open();
    EXPECT_NE(SDL_GetRenderer(Shown->GetSdlWindow()), nullptr);
    ExpectPresented(64, 48);
    SDL_SetWindowSize(Shown->GetSdlWindow(), 102, 31);
    ExpectPresented(102, 31);
}

TEST_F(DummyDesktop, FullScreenComesAndGoes) {
    Open();
    Shown->SetFullScreen(true);
    EXPECT_TRUE(Shown->IsFullScreen());
    EXPECT_GT(Shown->NextFrame()->GetViewport().Width, 64);
    Shown->SetFullScreen(false);
    EXPECT_FALSE(Shown->IsFullScreen());
}

TEST_F(DummyDesktop, AKeyHasAPlaceAndALabel) {
    Open();
    PushKey(SDL_SCANCODE_W, 'z', true);    // French
    PushKey(SDL_SCANCODE_H, 0x440, true);  // Russian
    PushKey(SDL_SCANCODE_1, '&', true);    // French
    Input input = Next();
    EXPECT_TRUE(input.WasPressed(Key::W) && input.WasPressed('z') && input.WasPressed('h') && input.WasPressed('1'));
    EXPECT_FALSE(input.IsHeld('w'));

    PushKey(SDL_SCANCODE_W, 'z', true, 1);
    EXPECT_FALSE(Next().WasPressed(Key::W));
    PushKey(SDL_SCANCODE_W, 'w', false);  // the layout changed meanwhile
    input = Next();
    EXPECT_TRUE(input.WasReleased(Key::W) && input.WasReleased('z'));
}

TEST_F(DummyDesktop, TheMouseArrives) {
    Open();
    EXPECT_FALSE(SDL_IsTextInputActive());
    Shown->SetTextInput(true);
    EXPECT_TRUE(SDL_IsTextInputActive());
    Push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED, .x = 10, .y = 20}});
    Push({.motion = {.type = SDL_MOUSEMOTION, .x = 30, .y = 25}});
    Push({.wheel = {.type = SDL_MOUSEWHEEL, .x = -1, .y = 2, .preciseX = -1, .preciseY = 2}});
    const Input input = Next();
    EXPECT_EQ(input.GetDrag(MouseButton::Right), Vector2D(20, 5));
    EXPECT_EQ(input.GetWheel(), 2);
    EXPECT_EQ(input.GetSideWheel(), -1);
}

TEST_F(DummyDesktop, AGameControllerIsPluggedInUsedAndPulledOut) {
    Open();
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    ASSERT_GE(device, 0) << SDL_GetError();
    Next();
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    ASSERT_NE(pad, nullptr);
    Next();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_TRUE(Shown->WaitForInput(60));
    const Input input = Next();
    EXPECT_TRUE(input.WasPressed(PadButton::Start));
    EXPECT_TRUE(IsNear(input.GetDirection(), {0, 1}));
    EXPECT_EQ(input.GetTrigger(PadSide::Right), 1);

    SDL_JoystickDetachVirtual(device);
    EXPECT_TRUE(Next().IsAtRest());
}

TEST_F(DummyDesktop, AControllerThatRestsSlightlyOffZeroLetsTheWindowSleep) {
    Open();
    for (const Uint8 axis : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_RIGHTX}) {
        for (const Sint16 value : std::initializer_list<Sint16>{655, 700, 2000}) {
            Push({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}});
            EXPECT_FALSE(Shown->WaitForInput(0.001));
            EXPECT_TRUE(Next().IsAtRest());
        }
    }
}

TEST_F(DummyDesktop, ASecondWindowIsRefusedOnAnyThreadUntilTheFirstIsGone) {
    Open();
    const auto openAnother = [] {
        const char* const arguments[] = {"program"};
        return GetError([&] { EXPECT_TRUE(Window("Second", 1, arguments).NextFrame()); });
    };
    EXPECT_TRUE(openAnother().starts_with("a window is already open"));
    std::thread([&] { EXPECT_TRUE(openAnother().starts_with("a window is already open")); }).join();
    ExpectPresented(64, 48);
    EXPECT_TRUE(Window("Unseen", {.Frames = 1}).NextFrame());

    Shown.reset();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    std::thread([&] {
        EXPECT_EQ(openAnother(), "");
        SDL_TLSCleanup();  // SDL keeps an error buffer for each thread, and frees only its own threads'
    }).join();
}

TEST_F(DummyDesktop, AnErrorFromTheProgramsHandlerIsThrownEvenByAWindowForMain) {
    const char* const arguments[] = {"program"};
    Window window("Test", 1, arguments);
    window.SetEventHandler([](const SDL_Event&) -> bool { throw Error("mine"); });
    Push({.type = SDL_QUIT});
    EXPECT_EQ(GetError([&] { static_cast<void>(window.NextFrame()); }), "mine");
}

TEST_F(DummyDesktop, Sdl2CompatIsToldToCountInPoints) {
    Open();
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "1");  // as it does itself
    EXPECT_FALSE(SDL_GetHintBoolean("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", SDL_TRUE));
}

TEST_F(DummyDesktop, SleepEndsWithInputWhichTheNextFrameGets) {
    Open();
    const Frame frame = Shown->NextFrame().value();
    EXPECT_FALSE(Shown->WaitForInput(0.02));
    PushKey(SDL_SCANCODE_D, 'd', true);
    EXPECT_TRUE(Shown->WaitForInput());
    EXPECT_FALSE(frame.GetInput().IsHeld(Key::D));

    const Frame next = Shown->NextFrame().value();
    EXPECT_TRUE(next.GetInput().WasPressed(Key::D));
    EXPECT_EQ(next.DeltaSeconds, 0.001);
    EXPECT_GE(next.Seconds - frame.Seconds, 0.02);
    EXPECT_TRUE(Shown->WaitForInput());  // a key is held
}

TEST_F(DummyDesktop, AHandlerSeesEventsFirstAndMayKeepThem) {
    Open();
    int quits = 0;
    Shown->SetEventHandler([&](const SDL_Event& event) { return event.type == SDL_QUIT && ++quits == 1; });
    Push({.type = SDL_QUIT});
    EXPECT_TRUE(Shown->NextFrame());
    Push({.type = SDL_QUIT});
    EXPECT_FALSE(Shown->NextFrame());
}

}  // namespace
}  // namespace rostrum::test
