#include <rostrum/input/Button.h>

namespace rostrum {
namespace {

/// How many words come before `name` in a list of words that each end in a space.
std::optional<int> FindWord(std::string_view list, std::string_view name) {
    for (int index = 0; !list.empty(); ++index) {
        const std::string_view word = list.substr(0, list.find(' '));
        if (word == name) return index;
        list.remove_prefix(word.size() + 1);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Button> Button::FromName(std::string_view name) {
    if (name.size() == 3 && name.front() == '\'' && name.back() == '\'') return Button(name[1]);

    struct Run {
        Button First;
        std::string_view Names;  ///< Of it and the buttons numbered straight after it.
    };
    static constexpr Run runs[] = {
        {Key::A,
         "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 "
         "Digit9 Digit0 Enter Escape Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash "},
        {Key::Semicolon,
         "Semicolon Apostrophe Grave Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 "},
        {Key::Insert, "Insert Home PageUp Delete End PageDown Right Left Down Up "},
        {Key::KeypadMinus,
         "KeypadMinus KeypadPlus KeypadEnter Keypad1 Keypad2 Keypad3 Keypad4 Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 "
         "Keypad0 "},
        {Key::LeftControl, "LeftControl LeftShift LeftAlt LeftSuper RightControl RightShift RightAlt RightSuper "},
        {MouseButton::Left, "MouseLeft MouseMiddle MouseRight MouseBack MouseForward "},
        {PadButton::A,
         "PadA PadB PadX PadY PadBack PadGuide PadStart PadLeftStick PadRightStick PadLeftShoulder PadRightShoulder "
         "PadUp PadDown PadLeft PadRight "},
    };
    for (auto [button, names] : runs) {
        if (const auto index = FindWord(names, name)) {
            button.m_index += *index;
            return button;
        }
    }
    return std::nullopt;
}

}  // namespace rostrum
