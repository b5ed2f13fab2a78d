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
    /// How near to a knob a press takes it, in pixels. A slider's is less, since sliders lie close together.
    static constexpr double Reach = 20;
    static constexpr double SliderReach = 14;

    void BeginFrame(Canvas& canvas, const Input& input);
    /// Draws the knobs, over everything else.
    void EndFrame();

    [[nodiscard]] Canvas& GetCanvas() const { return *m_canvas; }
    [[nodiscard]] const Input& GetInput() const { return *m_input; }

    /// Whether the user is dragging `control`, having pressed inside `area` of the screen. Only one thing is ever held.
    [[nodiscard]] bool IsHolding(Control control, const Rect& area);
    /// The steps that the arrow keys ask of `control` in this frame, with +Y up. H chooses the knob that they move.
    [[nodiscard]] Vector2D GetNudge(Control control) const;
    /// Draws a button on the screen. True when it is clicked or its key is pressed.
    [[nodiscard]] bool PushButton(const Rect& area, Button key, std::string_view label, bool isOn) const;
    /// Shows a control's knob at a point of the screen.
    void AddKnob(Control control, Vector2D centre, Color color);

    const Font Sans;
    const Font Bold = Sans.WithFamily("sans-serif", {.Bold = true});
    const Font Mono = Sans.WithFamily("monospace");

private:
    struct Knob {
        Control Of;
        Vector2D Centre;
        Color Tint;
    };

    /// Picks, among the last frame's knobs, the one for the arrow keys.
    void ChooseKnob();
    /// On a small screen several handles are within reach of a finger, and the nearest is meant.
    void FindNearestKnob();

    Canvas* m_canvas = nullptr;
    const Input* m_input = nullptr;
    std::optional<Control> m_held;
    std::optional<Control> m_chosen;   ///< For the arrow keys.
    std::optional<Control> m_nearest;  ///< To where the last press was.
    Vector2D m_arrows;
    std::vector<Knob> m_knobs;
};

/// Draws on the whole screen for as long as it lives, and then points the canvas at its view again.
/// Canvas::Save would not do: inside it, nothing gets out of the present viewport.
class OnScreen {
public:
    explicit OnScreen(Canvas& canvas) : m_canvas(canvas), m_viewport(canvas.GetViewport()) {
        canvas.SetViewport(canvas.GetScreen());
        canvas.SetScreenSpace();
    }
    ~OnScreen() {
        m_canvas.SetViewport(m_viewport);
        m_canvas.SetCamera(m_camera);
    }
    OnScreen(const OnScreen&) = delete;
    OnScreen& operator=(const OnScreen&) = delete;

private:
    Canvas& m_canvas;
    Viewport m_viewport;
    Camera2D m_camera = m_canvas.GetCamera();
};

/// The nearest multiple of `step`. Handles snap, so that the numbers stay easy to follow.
[[nodiscard]] inline double Snap(double value, double step) { return std::round(value / step) * step; }

}  // namespace rostrum::lessons
