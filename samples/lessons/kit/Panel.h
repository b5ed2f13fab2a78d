#pragma once

#include "checker/Value.h"
#include "kit/Desk.h"

namespace rostrum::lessons {

/// The column of sliders and live numbers. Each call adds one thing below the last.
class Panel {
public:
    Panel(Desk& desk, const Rect& bounds) : m_desk(&desk), m_free(bounds) {}

    void Title(std::string_view text);
    void Heading(std::string_view text);
    /// A number, a vector or a matrix.
    void Show(std::string_view name, const Value& value, Color color = theme::Ink, int decimals = 2);
    void Slider(std::string_view name, double& value, double min, double max, double step);
    /// Leaves room for a view.
    [[nodiscard]] Viewport Reserve(int height);

private:
    /// Returns the top left corner of what it took.
    Vector2D Take(double height);

    Desk* m_desk;
    Rect m_free;
};

}  // namespace rostrum::lessons
