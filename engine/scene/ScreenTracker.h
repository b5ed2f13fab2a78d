#pragma once

#include <rostrum/render/Canvas.h>

namespace rostrum {

/// Tells the canvas that the user looks at from those that a scene is drawn on off screen, for a thumbnail, a
/// screenshot or a texture. The screen is the canvas that the scene keeps being drawn on.
class ScreenTracker {
public:
    /// Notes a draw, and says whether it is on the screen. `screen` is Scene::Screen, which the user may have set.
    [[nodiscard]] bool NoteDraw(const Canvas& canvas, const Viewport& screen);
    void NoteUpdate();
    /// Notes that the user has asked a camera about the screen, and so takes it to be the right one.
    void NoteQuery() { m_isConfirmed = m_canvas != nullptr; }

private:
    // The canvases are only compared: they may be gone.
    const Canvas* m_canvas = nullptr;
    const Canvas* m_lastDrawn = nullptr;
    Viewport m_viewport;         ///< The screen canvas's, when it was last drawn on.
    bool m_isConfirmed = false;  ///< The screen canvas has been drawn on again, or picked in.
    int m_framesMissed = 0;      ///< Frames begun since it was last drawn on.
    bool m_isEverUpdated = false;
    bool m_isUpdatedSinceDraw = false;
};

}  // namespace rostrum
