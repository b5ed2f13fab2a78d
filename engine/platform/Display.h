// A display is all that a window's loop knows of the world outside: a clock, a source of input, and a place to show
// pixels. The loop calls it in this order, once a frame:
//
//     WaitForFrame → StartFrame → (the program draws) → Present → WaitForInput, if the program asks
//
// There is one for SDL, one for the browser and one that shows nothing. To port Rostrum, write another, and define
// OpenDisplay with it.
#pragma once

#include <rostrum/platform/Window.h>

namespace rostrum {

/// A failure of the window's own, as against a mistake of the program's: a window made for main() ends with it.
class WindowError : public Error {
public:
    using Error::Error;
};

class Display {
public:
    virtual ~Display() = default;

    /// Waits until the next frame is due, then adds what the user did to `input`. False if there is to be none.
    [[nodiscard]] virtual bool WaitForFrame(Input& input) = 0;
    /// Sets the frame's times, and gives its canvas the size of the display. The frame's index is already set.
    virtual void StartFrame(Frame& frame) = 0;
    /// Renders the canvas, and shows it.
    virtual void Present(const Canvas& canvas, Renderer& renderer) = 0;
    /// Sleeps until something calls for a frame, and adds it to `input`. False if the time ran out.
    virtual bool WaitForInput(Input& input, double timeoutSeconds) = 0;

    [[nodiscard]] virtual Viewport GetViewport() const = 0;
    [[nodiscard]] virtual std::string GetClipboard() const = 0;
    virtual void SetClipboard(const std::string& text) = 0;

    /// For Esc. A display that cannot be closed, as in a page, gives up the keyboard instead and returns true.
    [[nodiscard]] virtual bool StepAside() { return false; }

    // The rest are as in Window. A display leaves out those that it has no use for.

    [[nodiscard]] virtual double GetWorkSeconds() const { return 0; }
    virtual void SetTitle(const std::string& /*title*/) {}
    virtual void SetFullScreen(bool /*on*/) {}
    [[nodiscard]] virtual bool IsFullScreen() const { return false; }
    /// False if the system refuses.
    [[nodiscard]] virtual bool SetPointerCaptured(bool /*captured*/) { return true; }
    virtual void SetPointerShape(PointerShape /*shape*/) {}
    virtual void SetTextInput(bool /*on*/) {}
    virtual void SetTextInputArea(const Rect& /*caret*/) {}
    [[nodiscard]] virtual SDL_Window* GetSdlWindow() const { return nullptr; }
    virtual void SetEventHandler(std::function<bool(const SDL_Event&)>&& /*handler*/) {}
};

/// Opens the display that the user sees. Throws a NoDisplayError if there is none.
[[nodiscard]] std::unique_ptr<Display> OpenDisplay(const std::string& title, const WindowOptions& options);

/// Makes a display that shows nothing and never waits, for a set number of frames on a clock of its own.
[[nodiscard]] std::unique_ptr<Display> MakeHeadlessDisplay(const WindowOptions& options);

}  // namespace rostrum
