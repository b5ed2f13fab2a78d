#include "Editor.h"

namespace board {
namespace {

/// A note is laid out again at each key, so it is kept well under a label's limit.
constexpr std::size_t MaxNoteBytes = 20'000;

std::optional<CaretMove> GetMove(const Keystroke& stroke, bool rightToLeft) {
    if (stroke.Modifiers.IsCommand() && (stroke.Is(Key::Left) || stroke.Is(Key::Right)))
        return stroke.Is(Key::Left) == rightToLeft ? CaretMove::NextWord : CaretMove::PreviousWord;
    if (stroke.Is(Key::Left)) return CaretMove::Left;
    if (stroke.Is(Key::Right)) return CaretMove::Right;
    if (stroke.Is(Key::Up)) return CaretMove::Up;
    if (stroke.Is(Key::Down)) return CaretMove::Down;
    if (stroke.Is(Key::Home)) return CaretMove::LineStart;
    if (stroke.Is(Key::End)) return CaretMove::LineEnd;
    return std::nullopt;
}

/// An edit can fuse the text on both sides of the caret into one cluster. The caret then goes to its end.
std::size_t LeaveCluster(const Label& label, std::size_t index) {
    if (index == 0) return 0;
    const TextPosition start = label.Move(index, CaretMove::Previous);
    return std::max(index, label.Move(start, CaretMove::Next).Index);
}

}  // namespace

Editor::Editor(Note& note, Window& window) : m_note(note), m_window(window), m_text(note.GetText()) {
    PlaceCaret(m_text.size(), false);
    m_window.SetTextInput(true);
}

// The note keeps what it shows, so a syllable that was still being composed is not lost.
Editor::~Editor() {
    if (IsComposing()) m_note.SetText(m_note.GetText());
    m_note.Highlighted = {};
    m_window.SetTextInput(false);
}

TextRange Editor::GetUnitAt(TextPosition position) const {
    const Label& label = m_note.GetLabel();
    if (m_clickCount == 1) return {position.Index, position.Index};
    return m_clickCount == 2 ? label.GetWordAt(position) : label.GetLine(label.GetLineAt(position)).Range;
}

void Editor::Press(Vector2D point, int clickCount, bool extend) {
    if (IsComposing()) CommitComposition();
    m_clickCount = clickCount;
    const TextPosition position = m_note.GetLabel().GetPositionAt(point - m_note.GetPosition());
    m_pressed = extend ? TextRange{m_anchor, m_anchor} : GetUnitAt(position);
    DragTo(point);
}

void Editor::DragTo(Vector2D point) {
    if (IsComposing()) return;
    const TextPosition position = m_note.GetLabel().GetPositionAt(point - m_note.GetPosition());
    const TextRange unit = GetUnitAt(position);
    const bool backwards = unit.Start < m_pressed.Start;
    const TextPosition edge = backwards ? TextPosition(unit.Start) : TextPosition(unit.End, true);
    m_anchor = backwards ? m_pressed.End : m_pressed.Start;
    PlaceCaret(m_clickCount == 1 ? position : edge, true);
}

void Editor::Type(const Keystroke& stroke) {
    const std::string committed = std::exchange(m_committed, {});
    if (!stroke.Text.empty() && stroke.Text != committed) {
        Compose({});
        ReplaceSelection(stroke.Text);
    }
    if (IsComposing()) return;  // the keys are the input method's

    const bool command = stroke.Modifiers.IsCommand(), extend = stroke.Modifiers.Shift;
    if (command && (stroke.Is(Key::Home) || stroke.Is(Key::End)))
        PlaceCaret(stroke.Is(Key::Home) ? 0 : m_text.size(), extend);
    else if (const auto move = GetMove(stroke, IsRightToLeft()))
        MoveCaret(*move, extend);
    else if (stroke.Is(Key::Backspace))
        Erase(command ? CaretMove::PreviousWord : CaretMove::Previous);
    else if (stroke.Is(Key::Delete))
        Erase(command ? CaretMove::NextWord : CaretMove::Next);
    else if (stroke.Is(Key::Enter) || stroke.Is(Key::KeypadEnter))
        ReplaceSelection("\n");
    else if (command)
        RunShortcut(stroke);
}

void Editor::RunShortcut(const Keystroke& stroke) {
    const TextRange selection = GetSelection();
    if ((stroke.Is('c') || stroke.Is('x')) && selection.GetSize() > 0)
        m_window.SetClipboard(m_text.substr(selection.Start, selection.GetSize()));
    if (stroke.Is('x')) ReplaceSelection("");
    if (stroke.Is('v'))
        if (const std::string pasted = m_window.GetClipboard(); !pasted.empty()) ReplaceSelection(pasted);
    if (stroke.Is('a')) {
        m_anchor = 0;
        PlaceCaret(m_text.size(), true);
    }
}

void Editor::MoveCaret(CaretMove move, bool extend) {
    const Label& label = m_note.GetLabel();
    const TextRange selection = GetSelection();
    const int line = label.GetLineAt(m_caret);
    const int nextLine = move == CaretMove::Up ? line - 1 : line + 1;
    const bool sideways = move == CaretMove::Left || move == CaretMove::Right;
    const bool vertical = move == CaretMove::Up || move == CaretMove::Down;

    if (sideways && !extend && selection.GetSize() > 0) {
        const bool backwards = (move == CaretMove::Left) != IsRightToLeft();
        PlaceCaret(backwards ? selection.Start : selection.End, false);
    } else if (vertical && nextLine >= 0 && nextLine < label.GetLineCount()) {
        const double column = m_column.value_or(label.GetCaret(m_caret).Min.X);
        PlaceCaret(label.GetPositionAt({column, label.GetLine(nextLine).Baseline}), extend);
        m_column = column;
    } else {
        PlaceCaret(label.Move(m_caret, move), extend);
    }
}

void Editor::PlaceCaret(TextPosition position, bool extend) {
    m_caret = position;
    m_column.reset();
    if (!extend) m_anchor = position.Index;
}

void Editor::Erase(CaretMove move) {
    if (GetSelection().GetSize() == 0) MoveCaret(move, true);
    ReplaceSelection("");
}

void Editor::ReplaceSelection(std::string_view text) {
    const TextRange selection = GetSelection();
    m_full = !text.empty() && m_text.size() - selection.GetSize() + text.size() > MaxNoteBytes;
    if (m_full) return;
    m_text.replace(selection.Start, selection.GetSize(), text);
    m_note.SetText(m_text);
    PlaceCaret({LeaveCluster(m_note.GetLabel(), selection.Start + text.size()), !text.empty()}, false);
}

void Editor::Compose(const TextComposition& composition) {
    if (composition == m_composition) return;
    if (!IsComposing()) ReplaceSelection("");
    m_composition = composition;
    m_committed.clear();
    const std::size_t start = m_caret.Index;
    m_note.SetText(std::string(m_text).insert(start, composition.Text), {start, start + composition.Text.size()});
}

void Editor::CommitComposition() {
    const std::string text = m_composition.Text;
    Compose({});
    ReplaceSelection(text);
    m_committed = text;
    // This makes the input method start afresh.
    m_window.SetTextInput(false);
    m_window.SetTextInput(true);
}

bool Editor::IsRightToLeft() const {
    const Label& label = m_note.GetLabel();
    return label.GetLine(label.GetLineAt(m_caret)).RightToLeft;
}

TextPosition Editor::GetShownCaret() const {
    return IsComposing() ? TextPosition(m_caret.Index + m_composition.Caret, true) : m_caret;
}

Rect Editor::GetCaretBox() const {
    return m_note.GetLabel().GetCaret(GetShownCaret()).Transformed(Matrix3x3::Translation(m_note.GetPosition()));
}

TextRange Editor::GetHighlight() const {
    const bool converting = m_composition.SelectionEnd > m_composition.Caret;
    return converting ? TextRange{GetShownCaret().Index, m_caret.Index + m_composition.SelectionEnd} : GetSelection();
}

void Editor::DrawCaret(Canvas& canvas) const {
    const Camera2D& camera = canvas.GetCamera();
    const Rect caret = GetCaretBox();
    canvas.DrawLine(caret.Min, caret.Max, 2 / camera.GetZoomRatio(), Accent);
    m_window.SetTextInputArea(caret.Transformed(canvas.GetViewport().GetScreenFromView() * camera.GetViewMatrix()));
}

}  // namespace board
