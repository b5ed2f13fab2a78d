// Events are handed over directly, as by a program that owns its window. Pushing text would crash sdl2-compat.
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
    EXPECT_FALSE(Send({.type = SDL_QUIT}));
    EXPECT_EQ(Now.GetText(), "한");
    EXPECT_EQ(Now.GetDroppedFiles(), std::vector{name});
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
