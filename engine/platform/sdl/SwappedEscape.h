#pragma once

#include "platform/sdl/Sdl.h"

namespace rostrum {

/// Mends a fault of SDL 2.26 on X11. Once the user has swapped Esc with Caps Lock, it reports both keys alike: Esc in
/// the place of Caps Lock. Their Caps Lock would then close the window. X11's own event comes just before SDL's, and
/// tells the two apart.
class SwappedEscape {
public:
    /// Call it for every event, in order.
    void Mend(SDL_Event& event);

private:
    bool m_hasSeenLayout = false;
    bool m_wasInEscapesPlace = false;  ///< Of the last key that X11 said was pressed.
};

}  // namespace rostrum
