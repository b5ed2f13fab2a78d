// What a text field needs to know of the keyboard: what was typed, in which order, and what is still being composed.
#pragma once

#include <rostrum/input/Button.h>

#include <string>

namespace rostrum {

/// Which modifier keys are held, on either side of the keyboard.
struct KeyModifiers {
    bool Shift = false;
    bool Control = false;
    bool Alt = false;
    bool Super = false;  ///< The Windows or Command key.

    /// True under the modifier of copy and paste: Ctrl, or a Mac's Command. With Alt it may be typing a character.
    [[nodiscard]] constexpr bool IsCommand() const { return (Control || Super) && !Alt; }

    friend constexpr bool operator==(const KeyModifiers&, const KeyModifiers&) = default;
};

/// One step of typing: either some text, or a key that went down or repeated. A letter's key is one keystroke, and its
/// text is the next. A modifier key is none.
struct Keystroke {
    std::string Text = {};          ///< To be inserted, in UTF-8. Empty for a key.
    std::optional<Key> Place = {};  ///< The key, by its place.
    char Label = 0;                 ///< The key, by the character that it bears, in lower case; or 0.
    bool IsRepeat = false;          ///< The key was already held.
    KeyModifiers Modifiers = {};    ///< As they were at that moment, whatever they are by the end of the frame.

    /// True for this key, given as a Key or as a character.
    [[nodiscard]] bool Is(Button button) const {
        return (Place && button == *Place) || (Label != 0 && button == Label);
    }

    friend bool operator==(const Keystroke&, const Keystroke&) = default;
};

/// Text that an input method is still putting together, such as a Korean syllable. Show it at the caret, underlined,
/// but do not insert it: when it is finished it arrives as a Keystroke.
struct TextComposition {
    std::string Text = {};         ///< In UTF-8. Empty when nothing is being composed.
    std::size_t Caret = 0;         ///< The input method's own caret, in bytes from the start of Text.
    std::size_t SelectionEnd = 0;  ///< From Caret to here is the part that is being converted, if any is.

    friend bool operator==(const TextComposition&, const TextComposition&) = default;
};

}  // namespace rostrum
