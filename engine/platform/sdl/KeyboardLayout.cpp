#include "platform/sdl/KeyboardLayout.h"

namespace rostrum {
namespace {

static_assert(static_cast<int>(Key::Backslash) == SDL_SCANCODE_BACKSLASH &&
              static_cast<int>(Key::F12) == SDL_SCANCODE_F12 && static_cast<int>(Key::Up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::Keypad0) == SDL_SCANCODE_KP_0 &&
              static_cast<int>(Key::RightSuper) == SDL_SCANCODE_RGUI);

/// A plus or a minus that SDL 2 does not report: it never says what Shift makes of a key, and it calls the whole top
/// row digits. Nor does it name the layout, so each is known by a key that is peculiar to it.
struct HiddenSign {
    SDL_Scancode PeculiarPlace;
    SDL_Keycode PeculiarSymbol;
    SDL_Scancode Place;
    bool Shifted;
    char Sign;
};

constexpr HiddenSign HiddenSigns[] = {
    {SDL_SCANCODE_SLASH, '!', SDL_SCANCODE_6, false, '-'},               // French
    {SDL_SCANCODE_LEFTBRACKET, u'\u00fa', SDL_SCANCODE_1, false, '+'},   // Czech and Slovak, with their acute u
    {SDL_SCANCODE_I, u'\u0131', SDL_SCANCODE_4, true, '+'},              // Turkish, with its dotless i
    {SDL_SCANCODE_BACKSLASH, '$', SDL_SCANCODE_1, true, '+'},            // Swiss
    {SDL_SCANCODE_LEFTBRACKET, u'\u0151', SDL_SCANCODE_3, true, '+'},    // Hungarian, with its double acute o
    {SDL_SCANCODE_LEFTBRACKET, '@', SDL_SCANCODE_SEMICOLON, true, '+'},  // Japanese
};

}  // namespace

Key GetKeyMeaning(const SDL_Keysym& key) {
    switch (key.sym) {
        case SDLK_ESCAPE: return Key::Escape;
        case SDLK_BACKSPACE: return Key::Backspace;
        case SDLK_CAPSLOCK: return Key::CapsLock;
        case SDLK_LCTRL: return Key::LeftControl;
        case SDLK_RCTRL: return Key::RightControl;
        case SDLK_LALT: return Key::LeftAlt;
        case SDLK_RALT: return Key::RightAlt;
        case SDLK_LGUI: return Key::LeftSuper;
        case SDLK_RGUI: return Key::RightSuper;
        default: return static_cast<Key>(key.scancode);
    }
}

char GetKeyLabel(const SDL_Keysym& key) {
    const bool shifted = (key.mod & KMOD_SHIFT) != 0;
    for (const HiddenSign& hidden : HiddenSigns)
        if (hidden.Place == key.scancode && hidden.Shifted == shifted &&
            SDL_GetKeyFromScancode(hidden.PeculiarPlace) == hidden.PeculiarSymbol)
            return hidden.Sign;

    // French and Czech keyboards print the digits above their accents.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    if (key.sym > 0 && key.sym < 128) return static_cast<char>(key.sym);
    // Russian and Greek ones print the US letters beside their own.
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return static_cast<char>('a' + key.scancode - SDL_SCANCODE_A);
    return '\0';
}

}  // namespace rostrum
