#pragma once

#include <rostrum/core/Error.h>
#include <rostrum/platform/CommandLine.h>
#include <rostrum/platform/Frame.h>
#include <rostrum/platform/InputScript.h>
#include <rostrum/platform/PointerShape.h>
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
    bool EscapeCloses = true;          ///< Unless Esc lets a captured pointer go, or cancels a composition.
    RendererOptions Rendering = {};
    /// If set, such as to {320, 180}, frames have just that many pixels, and are shown as large as fits at a whole
    /// scale, between black bars. The viewport and the pointer are then in those pixels.
    std::optional<Viewport> Resolution = {};

    /// Above 0, no display is used: the loop runs this many frames, exactly 1/60 s apart, as fast as it can.
    std::int64_t Frames = 0;
    /// A PNG file for the last frame, in UTF-8, or "-" for standard output. Without Frames, the first is the last.
    std::string Screenshot = {};
    InputScript Script = {};  ///< Played into the input, with or without a display.
};

/// Adds --size, --threads, --frames, --screenshot and --input to a command line. Parsing it then sets `options`.
void AddWindowOptions(CommandLine& line, WindowOptions& options);

/// The Error of a window that has no display to open on, so that a program can offer something else.
class NoDisplayError : public Error {
public:
    using Error::Error;
};

/// A window on the desktop, with the loop in your hands:
///
///     while (auto frame = window.NextFrame()) frame->GetCanvas().FillCircle({0, 0}, 50, colors::Red);
///
/// Use it from the main thread.
class Window {
public:
    /// Throws an Error if it cannot open, as when another window is on the display.
    explicit Window(const std::string& title, const WindowOptions& options = {});

    /// For main(). The command line may override the options, as AddWindowOptions lists them, or ask for --help.
    /// For a bad option, a display that fails or a screenshot that cannot be written, this window prints one line and
    /// ends the program with status 1. Any other Error is thrown.
    Window(const std::string& title, int argc, const char* const* argv, const WindowOptions& options = {});

    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// The rest of the command line, without the program's name. Asking makes any other options yours to check. If you
    /// have not asked by the end of the first frame, the window takes such an option for a mistake.
    [[nodiscard]] const std::vector<std::string>& GetArguments() const;
    /// The arguments that are not options, such as files, for a program that has no options of its own.
    [[nodiscard]] const std::vector<std::string>& GetOperands();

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
    /// The shape stays until it is set again. Setting it in every frame costs nothing.
    void SetPointerShape(PointerShape shape);
    [[nodiscard]] PointerShape GetPointerShape() const;

    /// Turns typed text and input methods on. They start off, because an input method would swallow WASD.
    /// Turning them off drops any composition.
    void SetTextInput(bool on);
    /// Tells the input method where on the screen the caret is, so that its list of candidates opens beside that box.
    void SetTextInputArea(const Rect& caret);

    /// The clipboard's text in UTF-8, or "" if it holds none. With no display, the window has a clipboard of its own.
    [[nodiscard]] std::string GetClipboard() const;
    void SetClipboard(const std::string& text);

    /// For what Rostrum does not wrap. Null with no display.
    [[nodiscard]] SDL_Window* GetSdlWindow() const;
    /// Sees every event first, inside NextFrame or WaitForInput. If it returns true, the window ignores that event.
    void SetEventHandler(std::function<bool(const SDL_Event&)> handler);

private:
    class Loop;

    void RejectUnclaimedOptions();
    [[noreturn]] void EndProgram(const std::string& message);

    std::optional<std::string> m_program;  ///< The name to end the program under, if the window was made for main().
    OtherArguments m_arguments;
    mutable bool m_optionsClaimed = false;  ///< The program has asked for the options that the window does not know.
    std::unique_ptr<Loop> m_loop;
};

}  // namespace rostrum
