#pragma once

#include <rostrum/core/Error.h>
#include <rostrum/platform/Frame.h>
#include <rostrum/platform/InputScript.h>
#include <rostrum/render/Renderer.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct SDL_Window;
union SDL_Event;

namespace rostrum {

struct WindowOptions {
    int Width = 960;  ///< In the desktop's points. A HiDPI display shows the same view with more pixels.
    int Height = 600;
    bool Resizable = true;
    bool FullScreen = false;
    Color Background = colors::Slate;  ///< What each frame's canvas is cleared to.
    double FramesPerSecond = 0;        ///< The most. 0 means the display's own rate, or 60 if it names none.
    bool EscapeCloses = true;          ///< Unless the pointer is captured: then Esc only lets that go.
    RendererOptions Rendering = {};

    /// Above 0, no display is used: the loop runs this many frames, exactly 1/60 s apart, as fast as it can.
    std::int64_t Frames = 0;
    std::string Screenshot = {};  ///< A PNG file, in UTF-8, for the last frame. Without Frames, that is the first.
    InputScript Script = {};      ///< Played into the input, with or without a display.
};

/// The Error of a window that has no display to open on, so that a program can offer something else.
class NoDisplayError : public Error {
public:
    using Error::Error;
};

/// A window on the desktop, with the loop in your hands:
///
///     while (auto frame = window.NextFrame()) frame->GetCanvas().FillCircle({0, 0}, 50, colors::Red);
///
/// Use it from the main thread, and one at a time.
class Window {
public:
    /// Throws an Error if it cannot open.
    explicit Window(const std::string& title, const WindowOptions& options = {});

    /// For main(). The command line may override the options with --frames N, --screenshot OUT.png, --size WxH and
    /// --input SCRIPT. Where the other constructor would throw, now or in NextFrame, this prints the one line and ends
    /// the program with status 1.
    Window(const std::string& title, int argc, const char* const* argv, const WindowOptions& options = {});

    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// The rest of the command line, without the program's name.
    [[nodiscard]] const std::vector<std::string>& GetArguments() const { return m_arguments; }

    /// Shows the previous frame, waits until the next is due, and gathers input. Nothing, once the window is closed.
    [[nodiscard]] std::optional<Frame> NextFrame();

    /// Shows the present frame and sleeps until the user does something. Call it at the end of the loop when nothing
    /// is moving by itself. It does not sleep while anything is held, nor with no display. False if the time ran out.
    bool WaitForInput(double timeoutSeconds = MM::Infinity);

    /// Makes NextFrame return nothing.
    void Close();

    /// The same as the next frame's, so that a camera can be fitted before the loop.
    [[nodiscard]] Viewport GetViewport() const;
    /// Renders what the present frame's canvas holds so far, at the display's full resolution.
    [[nodiscard]] Image TakeScreenshot();
    /// How long the previous frame took from NextFrame to its last pixel. Always 0 with no display, so that a picture
    /// that shows it is still the same on every run.
    [[nodiscard]] double GetWorkSeconds() const;

    void SetTitle(const std::string& title);
    void SetFullScreen(bool on);
    [[nodiscard]] bool IsFullScreen() const;
    /// Hides the pointer and holds it, so that Input::GetPointerMotion never meets an edge. Esc lets it go.
    void SetPointerCaptured(bool captured);
    /// Turns Input::GetText on. It starts off, because an input method would swallow WASD.
    void SetTextInput(bool on);

    /// For what Rostrum does not wrap. Null with no display.
    [[nodiscard]] SDL_Window* GetSdlWindow() const;
    /// Sees every event first, inside NextFrame or WaitForInput. If it returns true, the window ignores that event.
    void SetEventHandler(std::function<bool(const SDL_Event&)> handler);

private:
    class Loop;

    [[noreturn]] void EndProgram(const std::string& message);

    std::optional<std::string> m_program;  ///< The name to end the program under, if the window was made for main().
    std::vector<std::string> m_arguments;
    std::unique_ptr<Loop> m_loop;
};

}  // namespace rostrum
