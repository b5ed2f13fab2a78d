#include "scene/ScreenTracker.h"

namespace rostrum {

bool ScreenTracker::NoteDraw(const Canvas& canvas, const Viewport& screen) {
    // A frame begins with an update. In a scene that has none, it begins when one canvas is drawn on twice running.
    const bool beginsFrame = m_isEverUpdated ? m_isUpdatedSinceDraw : &canvas == m_lastDrawn;
    if (beginsFrame) ++m_framesMissed;
    m_isUpdatedSinceDraw = false;
    m_lastDrawn = &canvas;

    const Viewport& viewport = canvas.GetViewport();
    const auto getArea = [](const Viewport& view) { return view.Scale * view.Scale * view.Width * view.Height; };
    const bool isChosen = screen != m_viewport && viewport == screen;
    const bool isKnown = &canvas == m_canvas || isChosen;
    const bool isLikelier = !m_isConfirmed && getArea(viewport) > getArea(m_viewport);
    const bool screenIsAbandoned = m_framesMissed > 1;
    if (!isKnown && !isLikelier && !screenIsAbandoned) return false;

    m_isConfirmed = isKnown;
    m_canvas = &canvas;
    m_viewport = viewport;
    m_framesMissed = 0;
    return true;
}

void ScreenTracker::NoteUpdate() {
    m_isEverUpdated = true;
    m_isUpdatedSinceDraw = true;
}

}  // namespace rostrum
