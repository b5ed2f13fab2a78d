#pragma once

#include <rostrum/render/Canvas.h>

#include <cstdint>

namespace rostrum {

/// Tells the canvas that the user looks at from those that a scene is drawn on off screen, for a thumbnail, a
/// screenshot or a texture. A window marks its canvas. With no window, the screen is the canvas that the scene keeps
/// being drawn on.
class ScreenTracker {
public:
    /// Notes a draw, and says whether it is on the screen. `screen` is Scene::Screen, which the user may have set.
    [[nodiscard]] bool NoteDraw(const Canvas& canvas, const Viewport& screen);
    void NoteUpdate();
    /// Notes that the user has asked a camera about the screen, and so takes it to be the right one.
    void NoteQuery() { m_isConfirmed = m_present.Identity != nullptr; }

private:
    /// A canvas's time as the screen.
    struct Tenure {
        const Canvas* Identity = nullptr;  ///< Only compared: it may be gone.
        std::int64_t Draws = 0;
    };

    void NoteFrame(const Canvas& canvas);
    void HandOverTo(const Canvas& canvas);

    Tenure m_present;
    Tenure m_former;  ///< The longest that has ended. A run of draws off screen may have cut it short.
    const Canvas* m_lastDrawn = nullptr;
    Viewport m_viewport;         ///< The screen canvas's, when it was last drawn on.
    Viewport m_wanted;           ///< What the user set Scene::Screen to, until a canvas with that viewport comes.
    bool m_isConfirmed = false;  ///< The screen canvas was chosen, has been drawn on again, or was picked in.
    int m_framesMissed = 0;      ///< Frames begun since it was last drawn on.
    bool m_hasSeenWindow = false;
    bool m_isEverUpdated = false;
    bool m_isUpdatedSinceDraw = false;
};

}  // namespace rostrum
