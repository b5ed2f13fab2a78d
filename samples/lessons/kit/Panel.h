#pragma once

#include "checker/Value.h"
#include "kit/Desk.h"

namespace rostrum::lessons {

struct PanelSize {
    double Length = 0;  ///< Of all its columns together.
    double Height = 0;  ///< Of the tallest.

    friend bool operator==(const PanelSize&, const PanelSize&) = default;
};

/// The column of sliders and live numbers. Each call adds one thing below the last.
class Panel {
public:
    Panel(Desk& desk, const Rect& bounds) : m_desk(&desk), m_free(bounds), m_top(bounds.Min.Y) {}

    /// Makes it two columns, which part at the first heading near the middle of `length`. Call it first.
    void SplitInTwo(double length);
    [[nodiscard]] PanelSize GetSize() const { return m_size; }

    void Title(std::string_view text);
    void Heading(std::string_view text);
    /// A number, a vector or a matrix.
    void Show(std::string_view name, const Value& value, Color color = theme::Ink, int decimals = 2);
    void Slider(std::string_view name, double& value, double min, double max, double step);
    /// True when it is clicked or its key is pressed.
    [[nodiscard]] bool PushButton(Button key, std::string_view label);
    /// Leaves room for a view.
    [[nodiscard]] Viewport Reserve(int height);

private:
    /// Returns the top left corner of what it took.
    Vector2D Take(double height);

    Desk* m_desk;
    Rect m_free;
    double m_top;
    double m_firstColumnLength = MM::Infinity;
    PanelSize m_size;
};

}  // namespace rostrum::lessons
