#include "scene/ScreenTracker.h"

#include <utility>

namespace rostrum {

bool ScreenTracker::NoteDraw(const Canvas& canvas, const Viewport& screen) {
    NoteFrame(canvas);
    if (screen != m_viewport) m_wanted = screen;

    const Viewport& viewport = canvas.GetViewport();
    const auto getArea = [](const Viewport& view) { return view.Scale * view.Scale * view.Width * view.Height; };
    const bool isChosen = viewport == m_wanted;
    m_hasSeenWindow |= canvas.IsOnScreen();
    if (m_hasSeenWindow && !canvas.IsOnScreen() && !isChosen) return false;
    const bool isBack = &canvas == m_former.Identity && m_former.Draws > m_present.Draws;
    const bool isKnown = &canvas == m_present.Identity || canvas.IsOnScreen() || isChosen || isBack;
    const bool isLikelier = !m_isConfirmed && getArea(viewport) > getArea(m_viewport);
    const bool screenIsAbandoned = m_framesMissed > 1;
    if (!isKnown && !isLikelier && !screenIsAbandoned) return false;

    if (&canvas != m_present.Identity) HandOverTo(canvas);
    if (isChosen) {
        m_wanted = {};
        m_former = {};
    }
    ++m_present.Draws;
    m_isConfirmed = isKnown;
    m_viewport = viewport;
    m_framesMissed = 0;
    return true;
}

void ScreenTracker::NoteUpdate() {
    m_isEverUpdated = true;
    m_isUpdatedSinceDraw = true;
}

// A frame begins with an update. In a scene that has none, it begins when one canvas is drawn on twice running.
void ScreenTracker::NoteFrame(const Canvas& canvas) {
    const bool beginsFrame = m_isEverUpdated ? m_isUpdatedSinceDraw : &canvas == m_lastDrawn;
    if (beginsFrame) ++m_framesMissed;
    m_isUpdatedSinceDraw = false;
    m_lastDrawn = &canvas;
}

void ScreenTracker::HandOverTo(const Canvas& canvas) {
    if (&canvas == m_former.Identity) return std::swap(m_present, m_former);
    if (m_present.Draws > m_former.Draws) m_former = m_present;
    m_present = {&canvas};
}

}  // namespace rostrum
