#include "platform/sdl/SwappedEscape.h"

#include <SDL_syswm.h>

namespace rostrum {

void SwappedEscape::Mend([[maybe_unused]] SDL_Event& event) {
#ifdef SDL_VIDEO_DRIVER_X11
    if (!m_hasSeenLayout || event.type == SDL_KEYMAPCHANGED) {
        m_hasSeenLayout = true;
        const bool hasTwoEscapes = SDL_GetKeyFromScancode(SDL_SCANCODE_CAPSLOCK) == SDLK_ESCAPE &&
                                   SDL_GetKeyFromScancode(SDL_SCANCODE_ESCAPE) == SDLK_ESCAPE;
        if (hasTwoEscapes) SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }

    if (event.type == SDL_SYSWMEVENT && event.syswm.msg->subsystem == SDL_SYSWM_X11) {
        constexpr unsigned EscapesPlace = 9;  // in X11's numbering
        const XEvent& native = event.syswm.msg->msg.x11.event;
        if (native.type == KeyPress) m_wasInEscapesPlace = native.xkey.keycode == EscapesPlace;
    }

    if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_CAPSLOCK && m_wasInEscapesPlace)
        event.key.keysym.sym = SDLK_CAPSLOCK;
#endif
}

}  // namespace rostrum
