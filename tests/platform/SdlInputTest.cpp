// Events are handed over directly, as by a program that owns its window. Pushing text or a file would crash
// sdl2-compat.
#include <SDL.h>
#include <rostrum/platform/SdlInput.h>

#include "support/Support.h"

namespace rostrum::test {
namespace {

class SdlEvents : public testing::Test {
public:
    SdlInput Translator;
    Input Now;

    bool Send(const SDL_Event& event) { return Translator.Apply(event, Now); }
    void SendKey(SDL_Scancode place, SDL_Keycode symbol, bool down, Uint8 repeat = 0) {
        const Uint32 type = down ? SDL_KEYDOWN : SDL_KEYUP;
        Send({.key = {.type = type, .state = down, .repeat = repeat, .keysym = {place, symbol}}});
    }
};

TEST_F(SdlEvents, NeedNoWindow) {
    std::string name = "map.tmx";
    EXPECT_TRUE(Send({.text = {.type = SDL_TEXTINPUT, .text = "한"}}));
    EXPECT_TRUE(Send({.drop = {.type = SDL_DROPFILE, .file = name.data()}}));
    EXPECT_TRUE(Send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 0.25F}}));
    EXPECT_FALSE(Send({.type = SDL_QUIT}));
    EXPECT_EQ(Now.GetWheel(), 0.25);
    EXPECT_EQ(Now.GetText(), "한");
    EXPECT_EQ(Now.GetDroppedFiles(), std::vector{name});
}

TEST_F(SdlEvents, AFingerCountsOnceAndInTheWindowsPoints) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    SDL_Window* window = SDL_CreateWindow("Touch", 0, 0, 800, 400, 0);
    const auto touch = [&](Uint32 type, SDL_FingerID id, float x, SDL_TouchID device = 1) {
        const Uint32 windowId = SDL_GetWindowID(window);
        return Send(
            {.tfinger = {.type = type, .touchId = device, .fingerId = id, .x = x, .y = 0.5F, .windowID = windowId}});
    };

    EXPECT_FALSE(Send({.button = {.type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = 1, .state = 1}}));
    EXPECT_FALSE(touch(SDL_FINGERDOWN, 9, 0, SDL_MOUSE_TOUCHID));
    EXPECT_FALSE(Send({.tfinger = {.type = SDL_FINGERDOWN, .touchId = 2}}));  // on a trackpad
    EXPECT_TRUE(touch(SDL_FINGERDOWN, 7, 0.25F));
    EXPECT_EQ(Now.GetPressCount(MouseButton::Left), 1);
    EXPECT_EQ(Now.GetPressPoint(), Vector2D(200, 200));

    touch(SDL_FINGERDOWN, 8, 0.5F);
    touch(SDL_FINGERMOTION, 8, 0.75F);
    EXPECT_EQ(Now.GetPinch().Scale, 2);
    touch(SDL_FINGERUP, 7, 0.25F);
    touch(SDL_FINGERUP, 8, 0.75F);
    EXPECT_TRUE(Now.IsAtRest());

    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

TEST_F(SdlEvents, KeepControllersApartAndFollowTheFocus) {
    Send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .which = 41, .state = SDL_PRESSED}});
    Send({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .which = 17, .value = SDL_JOYSTICK_AXIS_MAX}});
    EXPECT_TRUE(Now.OnlyPad(0).IsHeld(PadButton::A) && !Now.OnlyPad(1).IsHeld(PadButton::A));
    EXPECT_EQ(Now.OnlyPad(0).GetDirection(), Vector2D());
    EXPECT_EQ(Now.OnlyPad(1).GetDirection(), Vector2D(1, 0));

    Send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    EXPECT_FALSE(Now.HasFocus());
    Send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    EXPECT_TRUE(Now.HasFocus());
}

TEST_F(SdlEvents, AKeyIsOneKeystrokeAndRepeatsWithoutBeingPressedAgain) {
    SendKey(SDL_SCANCODE_X, 'x', true, 1);  // held since before the window had the keyboard
    SendKey(SDL_SCANCODE_Q, 'a', true);
    SendKey(SDL_SCANCODE_Q, 'a', true, 1);
    EXPECT_EQ(Now.GetKeystrokes(), (std::vector<Keystroke>{{.Place = Key::Q, .Label = 'a'},
                                                           {.Place = Key::Q, .Label = 'a', .IsRepeat = true}}));
    EXPECT_EQ(Now.GetPressCount('a'), 1);
}

TEST_F(SdlEvents, AShortcutTypesNothingButAnInputMethodStillCommits) {
    SendKey(SDL_SCANCODE_LCTRL, SDLK_LCTRL, true);
    Send({.text = {.type = SDL_TEXTINPUT, .text = "1"}});
    Send({.text = {.type = SDL_TEXTINPUT, .text = "한"}});
    SendKey(SDL_SCANCODE_RALT, SDLK_RALT, true);  // AltGr, as Windows has it
    Send({.text = {.type = SDL_TEXTINPUT, .text = "@"}});
    EXPECT_EQ(Now.GetText(), "한@");
}

TEST_F(SdlEvents, ASyllableGoesBeforeTheKeyThatEndedIt) {
    Send({.text = {.type = SDL_TEXTINPUT, .text = "한"}});
    Send({.edit = {.type = SDL_TEXTEDITING, .text = "글"}});
    SendKey(SDL_SCANCODE_SPACE, ' ', true);
    Send({.text = {.type = SDL_TEXTINPUT, .text = " "}});
    SendKey(SDL_SCANCODE_RETURN, SDLK_RETURN, true);
    Send({.edit = {.type = SDL_TEXTEDITING}});
    Send({.text = {.type = SDL_TEXTINPUT, .text = "글"}});
    Send({.text = {.type = SDL_TEXTINPUT, .text = "글"}});
    EXPECT_EQ(Now.GetText(), "한글 글");
    ASSERT_EQ(Now.GetKeystrokes().size(), 6U);
    EXPECT_EQ(Now.GetKeystrokes()[1].Text, "글");
    EXPECT_TRUE(Now.GetKeystrokes()[4].Is(Key::Enter));
}

TEST_F(SdlEvents, ACompositionIsMeasuredInBytes) {
    EXPECT_TRUE(Send({.edit = {.type = SDL_TEXTEDITING, .text = "aにほん", .start = 2, .length = 1}}));
    EXPECT_EQ(Now.GetComposition(), (TextComposition{"aにほん", 4, 7}));

    std::string sentence = "きょうはいいてんきですねさんぽにいきましょう";
    Send({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = sentence.data(), .start = -1, .length = -1}});
    EXPECT_EQ(Now.GetComposition(), (TextComposition{sentence, sentence.size(), sentence.size()}));
    Send({.edit = {.type = SDL_TEXTEDITING}});
    EXPECT_EQ(Now.GetComposition(), TextComposition{});
}

TEST_F(SdlEvents, EscapeAndControlGoWhereTheUserPutsThem) {
    SendKey(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, true);
    EXPECT_TRUE(Now.IsHeld(Key::CapsLock) && !Now.IsHeld(Key::Escape));
    SendKey(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, false);  // the layout changed meanwhile
    EXPECT_TRUE(Now.IsAtRest());

    for (const auto& [symbol, key] : {std::pair{SDLK_ESCAPE, Key::Escape}, {SDLK_LCTRL, Key::LeftControl}}) {
        SendKey(SDL_SCANCODE_CAPSLOCK, symbol, true);
        EXPECT_TRUE(Now.IsHeld(key) && !Now.IsHeld(Key::CapsLock));
        SendKey(SDL_SCANCODE_CAPSLOCK, symbol, false);
    }
}

}  // namespace
}  // namespace rostrum::test
