// Typing in a note: a caret, a selection, the clipboard and an input method. The label does the geometry.
#pragma once

#include "Note.h"

namespace board {

/// It lasts while the note has the caret, and the note must outlive it.
class Editor {
public:
    /// Starts with the caret at the end.
    Editor(Note& note, Window& window);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    [[nodiscard]] Note& GetNote() const { return m_note; }
    /// Whether the last text was refused for being too long.
    [[nodiscard]] bool IsFull() const { return m_full; }
    [[nodiscard]] bool IsComposing() const { return !m_composition.Text.empty(); }
    /// The selection, or the part of a composition that is being converted.
    [[nodiscard]] TextRange GetHighlight() const;
    /// In the world, with no width.
    [[nodiscard]] Rect GetCaretBox() const;

    /// A press at a world point: one click places the caret, two select a word, and three a line.
    void Press(Vector2D point, int clickCount, bool extend);
    /// Extends the selection by the same unit.
    void DragTo(Vector2D point);
    void Type(const Keystroke& stroke);
    /// Shows unfinished text at the caret. Call it after a frame's keystrokes.
    void Compose(const TextComposition& composition);

    /// Draws on a canvas that has the board's camera, and tells the input method where that was.
    void DrawCaret(Canvas& canvas) const;

private:
    [[nodiscard]] TextRange GetSelection() const { return TextRange::Between(m_anchor, m_caret.Index); }
    /// The caret in the note's text, where the input method has one of its own.
    [[nodiscard]] TextPosition GetShownCaret() const;
    [[nodiscard]] TextRange GetUnitAt(TextPosition position) const;
    /// Of the caret's line.
    [[nodiscard]] bool IsRightToLeft() const;
    void CommitComposition();
    void MoveCaret(CaretMove move, bool extend);
    void PlaceCaret(TextPosition position, bool extend);
    void Erase(CaretMove move);
    void RunShortcut(const Keystroke& stroke);
    void ReplaceSelection(std::string_view text);

    Note& m_note;
    Window& m_window;
    std::string m_text;  ///< Without the composition, which the note shows as well.
    TextComposition m_composition;
    std::string m_committed;  ///< What a press just took from the input method, which may still send it as text.
    TextPosition m_caret;
    std::size_t m_anchor = 0;        ///< The selection's other end.
    std::optional<double> m_column;  ///< The X that Up and Down keep to, through short lines.
    int m_clickCount = 1;
    TextRange m_pressed;  ///< What the last press selected, which a drag keeps.
    bool m_full = false;
};

}  // namespace board
