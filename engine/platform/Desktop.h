#pragma once

#include <rostrum/platform/Window.h>

#include "platform/Events.h"
#include "platform/Presenter.h"

namespace rostrum {

/// The part of a Window that exists only with a display: SDL's window and its events.
class Desktop {
public:
    /// Throws an Error if there is no display.
    Desktop(const std::string& title, const WindowOptions& options);

    [[nodiscard]] SDL_Window* GetWindow() const { return m_window.get(); }
    [[nodiscard]] Presenter& GetPresenter() const { return *m_presenter; }
    [[nodiscard]] Viewport GetViewport() const;
    [[nodiscard]] double GetRefreshRate() const;
    [[nodiscard]] bool IsMinimised() const { return (SDL_GetWindowFlags(GetWindow()) & SDL_WINDOW_MINIMIZED) != 0; }
    [[nodiscard]] bool WasAskedToClose() const { return m_askedToClose; }

    void SetEventHandler(std::function<bool(const SDL_Event&)> handler) { m_handler = std::move(handler); }

    /// Waits up to `seconds` for an event, then handles all that there are. True if any of them calls for a frame.
    /// It may return early with none.
    bool Pump(Input& input, double seconds);

private:
    /// SDL counts the users of its subsystems, so the program may start others, or these too.
    struct Subsystems {
        Subsystems();
        ~Subsystems();
        Subsystems(const Subsystems&) = delete;
        Subsystems& operator=(const Subsystems&) = delete;
    };

    bool Handle(const SDL_Event& event, Input& input);

    Subsystems m_subsystems;
    SdlPointer<SDL_Window> m_window;
    std::unique_ptr<Presenter> m_presenter;
    EventTranslator m_translator;
    std::function<bool(const SDL_Event&)> m_handler;
    bool m_askedToClose = false;
};

}  // namespace rostrum
