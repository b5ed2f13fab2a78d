// What a key means on the user's own keyboard layout.
#pragma once

#include <rostrum/input/Button.h>

#include "platform/sdl/Sdl.h"

namespace rostrum {

/// The Key at that place, unless the user has put Esc, Backspace, Caps Lock or a modifier there.
[[nodiscard]] Key GetKeyMeaning(const SDL_Keysym& key);

/// The ASCII character that a key bears, or 0.
[[nodiscard]] char GetKeyLabel(const SDL_Keysym& key);

}  // namespace rostrum
