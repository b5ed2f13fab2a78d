// What a text field needs of Input, and keeping the camera out of its way.
#include <rostrum/input/CameraController.h>
#include <rostrum/input/FixedStep.h>
#include <rostrum/platform/InputScript.h>

#include "input/Play.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

void EditLine(std::string& line, const Input& input) {
    for (const Keystroke& stroke : input.GetKeystrokes()) {
        line += stroke.Text;
        if (stroke.Is(Key::Backspace) && !line.empty()) line.pop_back();
    }
}

TEST(Typing, KeysAndTextComeInOrderWithRepeats) {
    std::string line;
    EditLine(line, Play("0 type a; 0 type b; 0 tap Backspace; 0 type c"));
    EXPECT_EQ(line, "ac");

    const Input held = Play("0 type xyz; 0 press Backspace; 0 repeat Backspace; 0 repeat Delete");
    EditLine(line, held);
    EXPECT_EQ(line, "acx");
    EXPECT_EQ(held.GetKeystrokes().back(), (Keystroke{.Place = Key::Backspace, .IsRepeat = true}));
    EXPECT_EQ(held.GetPressCount(Key::Backspace), 1);
}

TEST(Typing, AKeystrokeKeepsTheModifiersOfItsMoment) {
    const Input input =
        Play("0 press RightControl; 0 tap 'V'; 0 release RightControl; 0 tap MouseLeft; 0 press LeftShift; 0 tap Left");
    EXPECT_EQ(input.GetKeystrokes(), (std::vector<Keystroke>{{.Label = 'v', .Modifiers = {.Control = true}},
                                                             {.Place = Key::Left, .Modifiers = {.Shift = true}}}));
    EXPECT_TRUE(input.GetKeystrokes()[0].Is('v') && input.GetKeystrokes()[0].Modifiers.IsCommand());
    EXPECT_EQ(input.GetModifiers(), KeyModifiers{.Shift = true});
}

TEST(Typing, AFixedStepSeesEachKeystrokeOnce) {
    FixedStep clock(60);
    clock.AddFrame(Play("0 type ab; 0 doubleclick MouseLeft"), 0.001);
    clock.AddFrame(Play("0 tap Backspace; 0 type c; 0 compose ㅎ"), 0.05);
    std::string line;
    int doubleClicks = 0;
    while (clock.NextStep()) {
        EditLine(line, clock.GetInput());
        doubleClicks += clock.GetInput().WasDoubleClicked() ? 1 : 0;
    }
    EXPECT_EQ(line, "ac");
    EXPECT_EQ(doubleClicks, 1);
    EXPECT_EQ(clock.GetInput().GetComposition().Text, "ㅎ");
}

TEST(Typing, ACompositionLastsUntilTextEndsIt) {
    Input input = Play("0 compose 하");
    input.ClearEdges();
    EXPECT_EQ(input.GetComposition(), (TextComposition{"하", 3, 3}));
    input.Compose("한글", 4, 99);
    EXPECT_EQ(input.GetComposition(), (TextComposition{"한글", 3, 6}));
    EXPECT_TRUE(input.GetKeystrokes().empty());
    input.Type("한글");
    EXPECT_EQ(input.GetComposition(), TextComposition{});
}

TEST(DoubleClick, IsTheSecondClickOfARunAndNoDrag) {
    EXPECT_TRUE(Play("0 doubleclick MouseRight").WasDoubleClicked(MouseButton::Right));
    EXPECT_FALSE(Play("0 tap MouseLeft; 0 tap MouseLeft").WasDoubleClicked());
    EXPECT_FALSE(Play("0 tap MouseLeft 3").WasDoubleClicked());

    const Input dragged = Play("0 press MouseLeft 2; 0 nudge 30 0; 0 release MouseLeft");
    EXPECT_EQ(dragged.GetClickCount(), 2);
    EXPECT_FALSE(dragged.WasDoubleClicked());
    EXPECT_NE(GetError([] { InputScript("0 doubleclick A"); }).find("a mouse button"), std::string::npos);
}

/// The camera after six frames of a script, with `claims` in force from frame `first` to frame `last`.
Camera2D SteerWithClaims(std::string_view steps, InputClaims claims, int first = 0, int last = 5) {
    const InputScript script("0 move 100 100;" + std::string(steps));
    Camera2D camera;
    CameraController controller({.GlideSeconds = 0});
    Input input;
    for (int frame = 0; frame < 6; ++frame) {
        input.ClearEdges();
        script.Play(frame, input);
        controller.Update(camera, input, {800, 600}, 0.1, frame >= first && frame <= last ? claims : InputClaims{});
    }
    return camera;
}

bool IsUnmoved(const Camera2D& camera) {
    return camera.GetPosition() == Vector2D{} && camera.GetRotation() == 0 && camera.GetZoomRatio() == 1;
}

TEST(InputClaims, KeepOnlyWhatIsClaimedFromTheCamera) {
    for (const char* keys : {"0 press W", "0 press Q", "0 press '+'", "0 press KeypadMinus"}) {
        EXPECT_TRUE(IsUnmoved(SteerWithClaims(keys, {.Keyboard = true}))) << keys;
        EXPECT_FALSE(IsUnmoved(SteerWithClaims(keys, {.Mouse = true}))) << keys;
    }
    for (const char* mouse : {"1 wheel 1", "0 press MouseLeft; 1 nudge 9 0", "0 press MouseRight; 1 nudge 9 0"}) {
        EXPECT_TRUE(IsUnmoved(SteerWithClaims(mouse, {.Mouse = true}))) << mouse;
        EXPECT_FALSE(IsUnmoved(SteerWithClaims(mouse, {.Keyboard = true}))) << mouse;
    }
    EXPECT_FALSE(IsUnmoved(SteerWithClaims("0 stick left 1 0", {.Keyboard = true, .Mouse = true})));
}

TEST(InputClaims, ADragStaysWithWhoeverHadItsStart) {
    constexpr const char* drag = "0 press MouseLeft; 1 nudge 10 0; 2 nudge 10 0; 3 release MouseLeft;";
    EXPECT_TRUE(IsUnmoved(SteerWithClaims(drag, {.Mouse = true}, 0, 0)));
    EXPECT_TRUE(IsUnmoved(SteerWithClaims(drag, {.Mouse = true}, 1, 1)));
    EXPECT_EQ(SteerWithClaims(drag, {.Mouse = true}, 2, 5).GetPosition(), Vector2D(-20, 0));
    EXPECT_EQ(
        SteerWithClaims(drag + std::string("4 press MouseLeft; 5 nudge 7 0"), {.Mouse = true}, 0, 3).GetPosition(),
        Vector2D(-7, 0));
}

TEST(InputClaims, OtherCodeGetsACopyWithoutTheKeyboardOrTheMouse) {
    constexpr const char* keys = "0 press W; 0 tap 'x'; 0 type x; 0 compose y;";
    constexpr const char* mouse = "0 press MouseLeft; 0 nudge 9 0; 0 wheel 1; 0 nudge -9 0;";
    const std::string others = "0 press PadA; 0 drop a.png;";
    const Input all = Play(others + keys + mouse);
    EXPECT_EQ(all.WithoutKeyboard(), Play(others + mouse));
    EXPECT_EQ(all.WithoutMouse(), Play(others + keys));
}

}  // namespace
}  // namespace rostrum::test
