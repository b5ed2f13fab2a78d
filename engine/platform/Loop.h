#pragma once

#include <rostrum/platform/Window.h>

#include "platform/Display.h"
#include "platform/LowResolution.h"

namespace rostrum {

/// Turns the frames, on any display: show, wait, gather input, clear.
class Window::Loop {
public:
    Loop(const std::string& title, const WindowOptions& options);

    [[nodiscard]] std::optional<Frame> NextFrame();
    bool WaitForInput(double timeoutSeconds);
    void Close() { m_closed = true; }

    [[nodiscard]] Display& GetDisplay() const { return *m_display; }
    [[nodiscard]] bool HasStarted() const { return m_frameCount > 0; }
    [[nodiscard]] Viewport GetViewport() const;
    [[nodiscard]] Image TakeScreenshot();
    void SetPointerCaptured(bool captured);
    void SetPointerShape(PointerShape shape);
    [[nodiscard]] PointerShape GetPointerShape() const { return m_pointerShape; }
    void SetTextInput(bool on);
    void SetTextInputArea(const Rect& caret);

private:
    /// The display's canvas, with all that the program has drawn.
    [[nodiscard]] const Canvas& Compose();
    void FinishFrame();
    void GatherInput();
    void StartFrame();
    void SaveScreenshot();

    WindowOptions m_options;  ///< Its threads are one executor, for rendering and for writing.
    Renderer m_renderer;
    Canvas m_canvas;  ///< The display's. It is the program's too, unless that has a low resolution.
    std::optional<LowResolution> m_lowResolution;
    std::unique_ptr<Display> m_display;
    Input m_gathering;  ///< Takes the events, so that a frame's input holds still even through WaitForInput.
    Input m_input;
    Frame m_frame{m_canvas, m_input};
    PointerShape m_pointerShape = PointerShape::Arrow;
    std::int64_t m_frameCount = 0;
    bool m_unfinished = false;  ///< The present frame has yet to be rendered.
    bool m_closed = false;
};

}  // namespace rostrum
