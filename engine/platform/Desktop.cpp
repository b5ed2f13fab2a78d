#include "platform/Desktop.h"

#include <algorithm>
#include <cmath>

#include "core/Fail.h"

namespace rostrum {

Desktop::Subsystems::Subsystems() {
    // SDL's defaults suit a full-screen game. The environment can still override each of these.
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
    // Else SDL catches Ctrl+C, which then could not stop a program that is busy between two frames.
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_DEFAULT);
    // Else a wait for events wakes a thousand times a second to ask the controllers. Pump asks them less often.
    SDL_SetHintWithPriority(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0", SDL_HINT_DEFAULT);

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

Desktop::Subsystems::~Subsystems() { SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER); }

Desktop::Desktop(const std::string& title, const WindowOptions& options) {
    Uint32 flags = SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.Resizable) flags |= SDL_WINDOW_RESIZABLE;
    if (options.FullScreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    m_window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.Width,
                                    options.Height, flags));
    if (!m_window) Fail("cannot open a window of {} x {}: {}", options.Width, options.Height, SDL_GetError());
    m_presenter = Presenter::Make(GetWindow());
    SDL_StopTextInput();
}

Viewport Desktop::GetViewport() const {
    Viewport viewport;
    SDL_GetWindowSize(GetWindow(), &viewport.Width, &viewport.Height);
    return viewport;
}

double Desktop::GetRefreshRate() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(GetWindow()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Desktop::Pump(Input& input, double seconds) {
    // Controllers cannot wake us: they have to be asked, and so has the question whether one has been plugged in.
    const double longest = SDL_NumJoysticks() > 0 ? 0.025 : 1.0;
    if (seconds > 0) SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(1000 * std::min(seconds, longest))));
    SDL_GameControllerUpdate();

    bool needsFrame = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) needsFrame |= Handle(event, input);
    return needsFrame;
}

bool Desktop::Handle(const SDL_Event& event, Input& input) {
    if (m_handler && m_handler(event)) return true;
    if (event.type == SDL_QUIT) m_askedToClose = true;
    return m_translator.Apply(event, input) || event.type == SDL_QUIT || event.type == SDL_WINDOWEVENT ||
           event.type >= SDL_USEREVENT;
}

}  // namespace rostrum
