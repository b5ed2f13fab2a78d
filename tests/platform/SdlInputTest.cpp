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
