#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rostrum {

// clang-format off
/// A key by its place, named after a US keyboard, so that WASD is the same four keys on every layout. Only Esc,
/// Backspace, Caps Lock and the modifiers go with the user who moves them.
/// The numbers are USB's, as are SDL's scancodes: a key with no name here can be cast from one.
enum class Key : std::uint8_t {
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Enter, Escape, Backspace, Tab, Space, Minus, Equals, LeftBracket, RightBracket, Backslash,
    Semicolon = 51, Apostrophe, Grave, Comma, Period, Slash, CapsLock,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Insert = 73, Home, PageUp, Delete, End, PageDown, Right, Left, Down, Up,
    KeypadMinus = 86, KeypadPlus, KeypadEnter,
    Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, Keypad0,
    LeftControl = 224, LeftShift, LeftAlt, LeftSuper, RightControl, RightShift, RightAlt, RightSuper,
};

enum class MouseButton : std::uint8_t { Left, Middle, Right, Back, Forward };

/// The buttons of a game controller, named as on an Xbox one.
enum class PadButton : std::uint8_t {
    A, B, X, Y, Back, Guide, Start, LeftStick, RightStick, LeftShoulder, RightShoulder, Up, Down, Left, Right,
};
// clang-format on

/// Which of a game controller's two sticks, or two triggers.
enum class PadSide : std::uint8_t { Left, Right };

/// Anything that can be held down. A key, a mouse button, a controller's button or a character converts to one.
class Button {
public:
    constexpr Button(Key key) : m_index(static_cast<std::size_t>(key)) {}
    constexpr Button(MouseButton button) : m_index(FirstMouse + static_cast<std::size_t>(button)) {}
    constexpr Button(PadButton button) : m_index(FirstPad + static_cast<std::size_t>(button)) {}
    /// Whichever key bears this ASCII character on the user's own layout, without Shift: 'h' for help, '+' to zoom.
    /// A key that has a digit and a sign, as on French and Turkish keyboards, is the one that it would type.
    constexpr Button(std::same_as<char> auto label)
        : m_index(FirstLabel + static_cast<std::size_t>((label >= 'A' && label <= 'Z' ? label | 32 : label) & 127)) {}

    /// From an enumerator's name: "W" or "Space" for a key, "MouseLeft", "PadStart". One character in single quotes is
    /// a label.
    [[nodiscard]] static std::optional<Button> FromName(std::string_view name);

    /// Each button has its own number, below Count.
    [[nodiscard]] constexpr std::size_t GetIndex() const { return m_index; }
    [[nodiscard]] constexpr std::optional<MouseButton> AsMouseButton() const {
        if (m_index < FirstMouse || m_index >= FirstPad) return std::nullopt;
        return static_cast<MouseButton>(m_index - FirstMouse);
    }
    [[nodiscard]] constexpr std::optional<PadButton> AsPadButton() const {
        if (m_index < FirstPad || m_index >= FirstLabel) return std::nullopt;
        return static_cast<PadButton>(m_index - FirstPad);
    }

    [[nodiscard]] constexpr std::optional<Key> AsKey() const {
        return m_index < FirstMouse ? std::optional(static_cast<Key>(m_index)) : std::nullopt;
    }
    /// The character in lower case, or 0 if it is another kind of button.
    [[nodiscard]] constexpr char AsLabel() const {
        return m_index >= FirstLabel ? static_cast<char>(m_index - FirstLabel) : '\0';
    }
    /// True for the index of a key or a character.
    [[nodiscard]] static constexpr bool IsOnKeyboard(std::size_t index) {
        return index < FirstMouse || index >= FirstLabel;
    }

    friend constexpr bool operator==(Button, Button) = default;

    static constexpr std::size_t MouseCount = 5;
    static constexpr std::size_t PadCount = 15;
    static constexpr std::size_t Count = 256 + MouseCount + PadCount + 128;

private:
    static constexpr std::size_t FirstMouse = 256;
    static constexpr std::size_t FirstPad = FirstMouse + MouseCount;
    static constexpr std::size_t FirstLabel = FirstPad + PadCount;

    std::size_t m_index;
};

}  // namespace rostrum
