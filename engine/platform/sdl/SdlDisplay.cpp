// The display on a desktop: SDL's window, its events, and frames paced by the clock.
#include <rostrum/platform/SdlInput.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>

#include "platform/Display.h"
#include "platform/Pacer.h"
#include "platform/sdl/Presenter.h"
#include "platform/sdl/SdlCursor.h"
#include "platform/sdl/SdlSession.h"
#include "platform/sdl/SwappedEscape.h"

namespace rostrum {
namespace {

SdlPointer<SDL_Window> OpenSdlWindow(const std::string& title, const WindowOptions& options) {
    Uint32 flags = SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.Resizable) flags |= SDL_WINDOW_RESIZABLE;
    if (options.FullScreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    SdlPointer<SDL_Window> window(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                   options.Width, options.Height, flags));
    if (!window) FailInSdl("cannot open the window");
    return window;
}

/// The whole points that hold as much of `box` as is in the window.
SDL_Rect ToSdlRect(const Rect& box, const Viewport& window) {
    const auto left = static_cast<int>(std::clamp<double>(std::floor(box.Min.X), 0, window.Width));
    const auto top = static_cast<int>(std::clamp<double>(std::floor(box.Min.Y), 0, window.Height));
    const auto right = static_cast<int>(std::clamp<double>(std::ceil(box.Max.X), left, window.Width));
    const auto bottom = static_cast<int>(std::clamp<double>(std::ceil(box.Max.Y), top, window.Height));
    return {left, top, right - left, bottom - top};
}

/// The text that an event carries on the heap, if any. Whoever polls the event must free it.
SdlPointer<char> TakeText(const SDL_Event& event) {
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) return SdlPointer<char>(event.drop.file);
    return SdlPointer<char>(event.type == SDL_TEXTEDITING_EXT ? event.editExt.text : nullptr);
}

class SdlDisplay final : public Display {
public:
    SdlDisplay(const std::string& title, const WindowOptions& options)
        : m_window(OpenSdlWindow(title, options)),
          m_presenter(Presenter::Make(m_window.get())),
          m_framesPerSecond(options.FramesPerSecond) {
        SDL_StopTextInput();
    }

    // An event that ends a wait makes SDL send the window a message, over a second connection to the X server. If the
    // window is gone before that is read, Xlib ends the program. SDL cannot wait for it, so the server is given a
    // moment.
    ~SdlDisplay() override { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

    // The wait comes first, so that the input is as fresh as it can be when the frame is drawn.
    bool WaitForFrame(Input& input) override {
        std::this_thread::sleep_for(std::chrono::duration<double>(m_pacer.GetDeadline() - ReadClock()));
        Pump(input, 0);
        return !m_askedToClose;
    }

    void StartFrame(Frame& frame) override {
        if (frame.Index == 0) m_start = std::chrono::steady_clock::now();
        m_frameStart = ReadClock();
        frame.Seconds = m_frameStart;
        frame.DeltaSeconds = m_pacer.StartFrame(m_frameStart, 1 / GetFramesPerSecond());
        const Presenter::Size pixels = m_presenter->GetPixelSize();
        frame.GetCanvas().Resize(GetViewport(), std::max(pixels.Width, 1), std::max(pixels.Height, 1));
    }

    void Present(const Canvas& canvas, Renderer& renderer) override {
        if (HasFlag(SDL_WINDOW_MINIMIZED)) return;
        m_presenter->Paint(canvas, renderer);
        m_workSeconds = ReadClock() - m_frameStart;
        m_presenter->Show();
    }

    bool WaitForInput(Input& input, double timeoutSeconds) override {
        m_pacer.Rest();
        const double end = ReadClock() + timeoutSeconds;
        while (!Pump(input, end - ReadClock()))
            if (!(ReadClock() < end)) return false;
        return true;
    }

    [[nodiscard]] Viewport GetViewport() const override {
        Viewport viewport;
        SDL_GetWindowSize(m_window.get(), &viewport.Width, &viewport.Height);
        return viewport;
    }

    [[nodiscard]] double GetWorkSeconds() const override { return m_workSeconds; }

    void SetTitle(const std::string& title) override { SDL_SetWindowTitle(m_window.get(), title.c_str()); }

    void SetFullScreen(bool on) override {
        SDL_SetWindowFullscreen(m_window.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }

    [[nodiscard]] bool IsFullScreen() const override { return HasFlag(SDL_WINDOW_FULLSCREEN); }

    bool SetPointerCaptured(bool captured) override {
        return SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE) == 0;
    }

    void SetPointerShape(PointerShape shape) override { m_cursor.Show(shape); }

    // These two may each be a message to the input method, so only changes are passed on.
    void SetTextInput(bool on) override {
        if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
        on ? SDL_StartTextInput() : SDL_StopTextInput();
        if (on) SDL_SetTextInputRect(&m_textInputArea);
    }

    void SetTextInputArea(const Rect& caret) override {
        if (!caret.IsFinite()) return;
#ifdef _WIN32  // where SDL takes this box in pixels, though all else is in points
        const Presenter::Size pixels = m_presenter->GetPixelSize();
        const double scale = pixels.Width / std::max(GetViewport().GetSize().X, 1.0);
        const SDL_Rect area = ToSdlRect({scale * caret.Min, scale * caret.Max}, {pixels.Width, pixels.Height});
#else
        const SDL_Rect area = ToSdlRect(caret, GetViewport());
#endif
        if (SDL_RectEquals(&area, &m_textInputArea) == SDL_TRUE) return;
        m_textInputArea = area;
        SDL_SetTextInputRect(&m_textInputArea);
    }

    [[nodiscard]] std::string GetClipboard() const override {
        const SdlPointer<char> text(SDL_GetClipboardText());
        return text ? text.get() : "";
    }

    void SetClipboard(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }

    [[nodiscard]] SDL_Window* GetSdlWindow() const override { return m_window.get(); }

    void SetEventHandler(std::function<bool(const SDL_Event&)>&& handler) override { m_handler = std::move(handler); }

private:
    /// Seconds since the first frame.
    [[nodiscard]] double ReadClock() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }

    [[nodiscard]] bool HasFlag(Uint32 flag) const { return (SDL_GetWindowFlags(m_window.get()) & flag) != 0; }

    [[nodiscard]] double GetFramesPerSecond() const {
        if (m_framesPerSecond > 0) return m_framesPerSecond;
        SDL_DisplayMode mode{};
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(m_window.get()), &mode);
        return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    }

    /// Waits up to `seconds` for an event, then handles all that there are. True if any of them calls for a frame.
    /// It may return early with none.
    bool Pump(Input& input, double seconds) {
        // Controllers cannot wake us: they have to be asked, and so has the question whether one has been plugged in.
        const double longest = SDL_NumJoysticks() > 0 ? 0.025 : 1.0;
        if (seconds > 0) SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(1000 * std::min(seconds, longest))));
        SDL_GameControllerUpdate();

        bool needsFrame = false;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) needsFrame |= Handle(event, input);
        return needsFrame;
    }

    bool Handle(SDL_Event& event, Input& input) {
        m_swappedEscape.Mend(event);
        if (m_handler && m_handler(event)) return true;
        const SdlPointer<char> text = TakeText(event);
        if (event.type == SDL_QUIT) m_askedToClose = true;
        return m_sdlInput.Apply(event, input) || event.type == SDL_QUIT || event.type == SDL_WINDOWEVENT ||
               event.type >= SDL_USEREVENT;
    }

    SdlSession m_session;
    SdlPointer<SDL_Window> m_window;
    std::unique_ptr<Presenter> m_presenter;
    SdlCursor m_cursor;
    SDL_Rect m_textInputArea{};
    SwappedEscape m_swappedEscape;
    SdlInput m_sdlInput;
    std::function<bool(const SDL_Event&)> m_handler;
    bool m_askedToClose = false;

    double m_framesPerSecond;  ///< 0 for the screen's own rate.
    Pacer m_pacer;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    double m_frameStart = 0;
    double m_workSeconds = 0;
};

}  // namespace

std::unique_ptr<Display> OpenDisplay(const std::string& title, const WindowOptions& options) {
    return std::make_unique<SdlDisplay>(title, options);
}

}  // namespace rostrum
