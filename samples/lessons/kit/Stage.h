#pragma once

#include <rostrum/platform/Window.h>

#include "checker/Verdict.h"
#include "kit/Panel.h"
#include "kit/View.h"

namespace rostrum::lessons {

/// A lesson's window: its views, the panel on the right, and a strip below that says whose function is drawing.
class Stage {
public:
    /// `hint` tells the user what to do. It starts with the learner's function, unless that is not written.
    Stage(Window& window, Description about, Verdict verdict, std::string hint);

    /// Shows the last frame and starts another. It sleeps until there is input, unless KeepMoving was called.
    [[nodiscard]] bool NextFrame();
    void KeepMoving() { m_isMoving = true; }

    [[nodiscard]] const Input& GetInput() const { return m_desk.GetInput(); }
    [[nodiscard]] double GetDeltaSeconds() const { return m_deltaSeconds; }
    [[nodiscard]] Panel& GetPanel() { return m_panel; }
    /// Which mistake is switched on, if any. It goes before the choice below.
    [[nodiscard]] std::optional<std::size_t> GetMistake() const { return m_mistake; }
    [[nodiscard]] bool UsesYours() const { return m_usesYours; }

    /// A view that fills the stage, or a part of the screen.
    [[nodiscard]] View OpenView(const Rect& bounds) { return OpenView(m_views, bounds); }
    [[nodiscard]] View OpenView(const Viewport& area, const Rect& bounds) { return {m_desk, area, bounds}; }
    /// The left half, for the world.
    [[nodiscard]] View OpenWorld(const Rect& bounds, std::string_view caption = "The world");
    /// The right half, for a camera's picture of `size` pixels. Its units are view space.
    [[nodiscard]] View OpenPicture(Vector2D size, std::string_view caption = "What the camera sees");

private:
    void ReadKeys();
    void DrawStrip(const Rect& bounds);
    /// Captions one half of the stage, and returns the room below.
    [[nodiscard]] Viewport OpenHalf(int half, std::string_view caption);

    Window& m_window;
    Description m_about;
    Verdict m_verdict;
    std::string m_hint;
    bool m_usesYours;
    std::optional<std::size_t> m_mistake;

    Desk m_desk;
    Panel m_panel{m_desk, {}};
    Viewport m_views;
    double m_deltaSeconds = 0;
    bool m_hasFrame = false;
    bool m_isMoving = false;
};

}  // namespace rostrum::lessons
