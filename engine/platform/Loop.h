#pragma once

#include <rostrum/platform/Window.h>

#include <chrono>

#include "platform/Desktop.h"
#include "platform/Pacer.h"

namespace rostrum {

/// Turns the frames: show, wait, gather input, clear. With no display, the same on a clock of its own.
class Window::Loop {
public:
    Loop(const std::string& title, const WindowOptions& options);

    [[nodiscard]] std::optional<Frame> NextFrame();
    bool WaitForInput(double timeoutSeconds);
    void Close() { m_closed = true; }

    /// Null with no display.
    [[nodiscard]] Desktop* GetDesktop() const { return m_desktop.get(); }
    [[nodiscard]] Viewport GetViewport() const;
    [[nodiscard]] Image TakeScreenshot() { return m_renderer.Render(m_canvas); }
    [[nodiscard]] double GetWorkSeconds() const { return m_workSeconds; }
    void SetPointerCaptured(bool captured);

private:
    /// Seconds since the first frame.
    [[nodiscard]] double ReadClock() const;
    void FinishFrame();
    void GatherInput();
    void StartFrame();

    WindowOptions m_options;
    std::unique_ptr<Desktop> m_desktop;
    Renderer m_renderer;
    Canvas m_canvas;
    Image m_unseen;     ///< What is rendered to with no display.
    Input m_gathering;  ///< Takes the events, so that a frame's input holds still even through WaitForInput.
    Input m_input;
    Frame m_frame{m_canvas, m_input};
    std::int64_t m_frameCount = 0;
    bool m_unfinished = false;  ///< The present frame has yet to be rendered.
    bool m_closed = false;
    Pacer m_pacer;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    double m_workSeconds = 0;
};

}  // namespace rostrum
