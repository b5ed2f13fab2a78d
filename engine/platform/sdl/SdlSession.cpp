#include "platform/sdl/SdlSession.h"

#include <rostrum/platform/Window.h>

#include <atomic>

#include "core/Fail.h"
#include "platform/sdl/Sdl.h"

namespace rostrum {
namespace {

// SDL has one event queue for the whole process, and no lock around its start. Two windows would take each other's
// events, and on two threads they would crash. Since what it guards is global, this flag has to be.
constinit std::atomic_flag isSdlInUse;

void SetSdlHints() {
    // SDL's defaults suit a full-screen game. The environment can still override each of these.
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "4", SDL_HINT_DEFAULT);  // SDL's 32 spans four letters
    // Else a long composition comes in pieces, and Windows hides the input method's list of candidates.
    SDL_SetHintWithPriority(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_IME_SHOW_UI, "1", SDL_HINT_DEFAULT);
    // Else SDL catches Ctrl+C, which then could not stop a program that is busy between two frames.
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_DEFAULT);
    // Else a wait for events wakes a thousand times a second to ask the controllers. The display asks them less often.
    SDL_SetHintWithPriority(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0", SDL_HINT_DEFAULT);
    // Else Windows stretches a blurred picture over a scaled display. With this, sizes are in points, as elsewhere.
    SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "1", SDL_HINT_DEFAULT);
    // Else sdl2-compat sizes a Wayland window in pixels, and so halves it on a HiDPI screen. It sets this hint itself
    // as it starts, and only the highest priority outlasts that.
    constexpr const char* ScaleToDisplay = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY";
    if (SDL_GetHint(ScaleToDisplay) == nullptr) SDL_SetHintWithPriority(ScaleToDisplay, "0", SDL_HINT_OVERRIDE);
}

void StartSdl() {
    SetSdlHints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        throw NoDisplayError(fmt::format("there is no display to open a window on ({})", SDL_GetError()));
    // With no display SDL falls back on a driver that shows nothing. That will do only for one who asked for it.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver == "offscreen" || driver == "dummy" || driver == "evdev") && (asked == nullptr || driver != asked)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw NoDisplayError("there is no display to open a window on");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if this fails, there are simply no controllers
}

}  // namespace

SdlSession::SdlSession() {
    if (isSdlInUse.test_and_set())
        Fail("a window is already open, and a program can show only one at a time; destroy that one first");
    try {
        StartSdl();
    } catch (...) {
        isSdlInUse.clear();
        throw;
    }
}

SdlSession::~SdlSession() {
    // One call for both would leave the event queue running, and its events to the next window.
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    isSdlInUse.clear();
}

}  // namespace rostrum
