// The part of Input that keeps keys and text in the order in which they came.
#include <rostrum/input/Input.h>

#include <algorithm>

namespace rostrum {
namespace {

bool IsModifier(Key key) { return key >= Key::LeftControl && key <= Key::RightSuper; }

/// The start of the character that holds the byte at `offset`, or the end of the text.
std::size_t FindCharacterStart(std::string_view utf8, std::size_t offset) {
    if (offset >= utf8.size()) return utf8.size();
    while (offset > 0 && (utf8[offset] & 0xc0) == 0x80) --offset;
    return offset;
}

}  // namespace

KeyModifiers Input::GetModifiers() const {
    return {.Shift = IsHeld(Key::LeftShift) || IsHeld(Key::RightShift),
            .Control = IsHeld(Key::LeftControl) || IsHeld(Key::RightControl),
            .Alt = IsHeld(Key::LeftAlt) || IsHeld(Key::RightAlt),
            .Super = IsHeld(Key::LeftSuper) || IsHeld(Key::RightSuper)};
}

void Input::PressKey(Key key, char label) {
    AddKeystroke(key, Button(label).AsLabel(), IsHeld(key));
    Hold(key);
    if (label != 0) Hold(label);
}

void Input::Repeat(Button button) {
    if (IsHeld(button)) AddKeystroke(button.AsKey(), button.AsLabel(), true);
}

void Input::TypeBefore(std::size_t index, std::string_view text) {
    if (text.empty()) return;
    const auto place = m_keystrokes.begin() + static_cast<std::ptrdiff_t>(std::min(index, m_keystrokes.size()));
    std::size_t laterBytes = 0;
    for (auto later = place; later != m_keystrokes.end(); ++later) laterBytes += later->Text.size();
    m_keystrokes.insert(place, {.Text = std::string(text), .Modifiers = GetModifiers()});
    m_text.insert(m_text.size() - laterBytes, text);
    Compose("");
}

void Input::Compose(std::string_view text, std::size_t caret, std::size_t selectionEnd) {
    m_composition.Text = text;
    m_composition.Caret = FindCharacterStart(m_composition.Text, caret);
    m_composition.SelectionEnd = std::max(FindCharacterStart(m_composition.Text, selectionEnd), m_composition.Caret);
}

void Input::AddKeystroke(std::optional<Key> place, char label, bool isRepeat) {
    if (place ? IsModifier(*place) : label == 0) return;
    m_keystrokes.push_back({.Place = place, .Label = label, .IsRepeat = isRepeat, .Modifiers = GetModifiers()});
}

}  // namespace rostrum
