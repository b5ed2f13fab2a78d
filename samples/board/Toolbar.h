// A row of buttons, each with a key that does the same.
#pragma once

#include "Note.h"

namespace board {

enum class Command { NewNote, Link, Delete, ShowAll, GoHome };

class Toolbar {
public:
    Toolbar();

    [[nodiscard]] static Rect GetBounds();
    [[nodiscard]] static std::optional<Command> FindAt(Vector2D pixel);
    [[nodiscard]] static std::optional<Command> FindFor(const Keystroke& stroke);

    /// Draws in screen space, with `status` beside the buttons unless the pointer is on one. The compass needs
    /// `camera`.
    void Draw(Canvas& canvas, const Font& font, Vector2D pointer, const Camera2D& camera,
              std::string_view status) const;

private:
    std::vector<Path> m_icons;
};

}  // namespace board
