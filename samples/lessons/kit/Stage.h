#pragma once

#include <rostrum/platform/Window.h>

#include "checker/Verdict.h"
#include "kit/Panel.h"
#include "kit/View.h"

namespace rostrum::lessons {

/// A lesson's window: its views, a strip below them that says whose function is drawing, and the panel. The panel is on
/// the right of a wide window, and at the bottom of any other.
class Stage {
public:
    void KeepMoving() { m_isMoving = true; }
    /// Lets the two halves lie one above the other in a narrow window. Not for a page that speaks of left and right.
    void AllowStacking() { m_mayStack = true; }

    [[nodiscard]] const Input& GetInput() const { return m_desk.GetInput(); }
    [[nodiscard]] double GetDeltaSeconds() const { return m_deltaSeconds; }
    [[nodiscard]] Panel& GetPanel() { return m_panel; }
    /// Which mistake is switched on, if any. It goes before the choice below.
    [[nodiscard]] std::optional<std::size_t> GetMistake() const { return m_mistake; }
    [[nodiscard]] bool UsesYours() const { return m_usesYours; }

    /// A view that fills the stage, or a part of the screen.
    [[nodiscard]] View OpenView(const Rect& bounds) { return OpenView(m_views, bounds); }
    [[nodiscard]] View OpenView(const Viewport& area, const Rect& bounds) { return {m_desk, area, bounds}; }
    /// The first half, for the world.
    [[nodiscard]] View OpenWorld(const Rect& bounds, std::string_view caption = "The world");
    /// The second half, for a camera's picture of `size` pixels. Its units are view space.
    [[nodiscard]] View OpenPicture(Vector2D size, std::string_view caption = "What the camera sees");

protected:
    /// `hint` tells the user what to do.
    Stage(Window& window, Description about, std::string hint);

    /// Shows the last frame, and waits for the next. False once the window is closed.
    [[nodiscard]] bool WaitForFrame();
    /// Goes over to the learner's function, unless that is not written.
    void SetVerdict(Verdict verdict);
    /// Lays the window out, and draws the strip.
    void BeginFrame();

private:
    void LayOutWide(const Viewport& screen);
    void LayOutTall(const Viewport& screen);
    /// A row of three buttons.
    void ChooseFunction(const Rect& bounds);
    void DrawStatus(const Rect& bounds);
    /// Captions one half of the stage, and returns the room below.
    [[nodiscard]] Viewport OpenHalf(int half, std::string_view caption);

    Window& m_window;
    Description m_about;
    Verdict m_verdict;
    std::string m_hint;
    bool m_usesYours = false;
    std::optional<std::size_t> m_mistake;

    Desk m_desk;
    Panel m_panel{m_desk, {}};
    Viewport m_views;
    /// A panel's size is known only once it has been filled, so a tall window is laid out by the last frame's.
    PanelSize m_panelSize;
    double m_deltaSeconds = 0;
    bool m_hasFrame = false;
    bool m_isMoving = false;
    bool m_mayStack = false;
};

}  // namespace rostrum::lessons
