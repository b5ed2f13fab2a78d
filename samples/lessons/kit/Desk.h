#pragma once

#include <rostrum/input/Input.h>
#include <rostrum/text/Font.h>

#include <vector>

namespace rostrum::lessons {

/// The colours of the window round a lesson's pictures.
namespace theme {
inline constexpr Color Chrome{22, 27, 33};
inline constexpr Color Ink{226, 232, 238};
inline constexpr Color Faint{150, 162, 174};
}  // namespace theme

/// Tells one knob from another, from frame to frame. A number may have both a dial and a slider.
struct Control {
    const void* Value = nullptr;
    bool IsSlider = false;

    friend bool operator==(const Control&, const Control&) = default;
};

/// What the views and the panel share: the frame's canvas and input, the fonts, and the knob in the user's hand.
class Desk {
public:
    /// How near to a knob a press takes it, in pixels.
    static constexpr double Reach = 14;

    void BeginFrame(Canvas& canvas, const Input& input);
    /// Draws the knobs, over everything else.
    void EndFrame();

    [[nodiscard]] Canvas& GetCanvas() const { return *m_canvas; }
    [[nodiscard]] const Input& GetInput() const { return *m_input; }

    /// Whether the user is dragging `control`, having pressed inside `area` of the screen. Only one thing is ever held.
    [[nodiscard]] bool IsHolding(Control control, const Rect& area);
    /// Shows a control's knob at a point of the screen.
    void AddKnob(Control control, Vector2D centre, Color color);

    const Font Sans;
    const Font Bold = Sans.WithFamily("sans-serif", {.Bold = true});
    const Font Mono = Sans.WithFamily("monospace");

private:
    struct Knob {
        Vector2D Centre;
        Color Tint;
        bool IsLit = false;
    };

    Canvas* m_canvas = nullptr;
    const Input* m_input = nullptr;
    std::optional<Control> m_held;
    std::vector<Knob> m_knobs;
};

/// Draws on the screen for as long as it lives, and then gives the canvas its state back.
class OnScreen {
public:
    explicit OnScreen(Canvas& canvas) : m_canvas(canvas) {
        canvas.Push();
        canvas.SetViewport(canvas.GetScreen());
        canvas.SetScreenSpace();
    }
    ~OnScreen() { m_canvas.Pop(); }
    OnScreen(const OnScreen&) = delete;
    OnScreen& operator=(const OnScreen&) = delete;

private:
    Canvas& m_canvas;
};

/// The nearest multiple of `step`. Handles snap, so that the numbers stay easy to follow.
[[nodiscard]] inline double Snap(double value, double step) { return std::round(value / step) * step; }

}  // namespace rostrum::lessons
