#include "platform/Loop.h"

#include <utility>

namespace rostrum {
namespace {

WindowOptions WithOneExecutor(WindowOptions options) {
    options.Rendering.Threads = options.Rendering.Threads.GetExecutor();
    return options;
}

bool IsHeadless(const WindowOptions& options) { return options.Frames > 0 || !options.Screenshot.empty(); }

}  // namespace

Window::Loop::Loop(const std::string& title, const WindowOptions& options)
    : m_options(WithOneExecutor(options)),
      m_renderer(m_options.Rendering),
      m_canvas(Viewport{options.Width, options.Height}),
      m_lowResolution(options.Resolution),
      m_display(IsHeadless(options) ? MakeHeadlessDisplay(options) : OpenDisplay(title, options)) {}

std::optional<Frame> Window::Loop::NextFrame() {
    FinishFrame();
    if (!m_closed) GatherInput();
    if (m_closed) {
        SaveScreenshot();
        return std::nullopt;
    }
    StartFrame();
    return m_frame;
}

bool Window::Loop::WaitForInput(double timeoutSeconds) {
    if (m_closed || !m_gathering.IsAtRest() || m_options.Script.GetFrameCount() > m_frameCount) return true;
    FinishFrame();
    return m_display->WaitForInput(m_gathering, timeoutSeconds);
}

void Window::Loop::SetPointerCaptured(bool captured) {
    if (captured != m_gathering.IsPointerCaptured() && m_display->SetPointerCaptured(captured))
        m_gathering.SetPointerCaptured(captured);
}

void Window::Loop::SetPointerShape(PointerShape shape) {
    if (std::exchange(m_pointerShape, shape) != shape) m_display->SetPointerShape(shape);
}

void Window::Loop::SetTextInput(bool on) {
    m_display->SetTextInput(on);
    if (!on) m_gathering.Compose("");
}

void Window::Loop::SetTextInputArea(const Rect& caret) {
    const Viewport place = m_lowResolution ? m_lowResolution->GetPlaceOn(m_canvas) : Viewport{};
    m_display->SetTextInputArea({place.Origin + place.Scale * caret.Min, place.Origin + place.Scale * caret.Max});
}

Viewport Window::Loop::GetViewport() const {
    if (const std::optional<Viewport>& size = m_options.Resolution) return {size->Width, size->Height};
    return m_display->GetViewport();
}

Image Window::Loop::TakeScreenshot() { return m_renderer.Render(Compose()); }

const Canvas& Window::Loop::Compose() {
    if (m_lowResolution) m_lowResolution->DrawOn(m_canvas, m_renderer);
    return m_canvas;
}

void Window::Loop::FinishFrame() {
    if (std::exchange(m_unfinished, false)) m_display->Present(Compose(), m_renderer);
}

void Window::Loop::GatherInput() {
    if (!m_display->WaitForFrame(m_gathering)) Close();
    m_options.Script.Play(m_frameCount, m_gathering);
    if (const auto text = m_options.Script.GetClipboard(m_frameCount)) m_display->SetClipboard(*text);
    if (m_gathering.WasPressed(Key::Escape)) {
        const bool wasComposing = !m_input.GetComposition().Text.empty();
        const bool meansToLeave = m_options.EscapeCloses && !m_gathering.IsPointerCaptured() && !wasComposing;
        if (meansToLeave && !m_display->StepAside()) Close();
        SetPointerCaptured(false);
    }
    m_input = m_gathering;
    m_gathering.ClearEdges();
}

void Window::Loop::StartFrame() {
    Frame shown(m_canvas, m_input);
    shown.Index = m_frameCount++;
    m_display->StartFrame(shown);

    Canvas& canvas = m_lowResolution ? m_lowResolution->GetCanvas() : m_canvas;
    if (m_lowResolution) m_input.MapPointerInto(m_lowResolution->GetPlaceOn(m_canvas));
    canvas.MarkAsOnScreen();
    canvas.Clear(m_options.Background);
    m_frame = Frame(canvas, m_input);
    m_frame.Index = shown.Index;
    m_frame.Seconds = shown.Seconds;
    m_frame.DeltaSeconds = shown.DeltaSeconds;
    m_unfinished = true;
}

void Window::Loop::SaveScreenshot() {
    const std::string name = std::exchange(m_options.Screenshot, {});
    if (name.empty()) return;
    const Image picture = TakeScreenshot();
    try {
        WriteOutputPng(picture, name, m_options.Rendering.Threads);
    } catch (const Error& error) {
        throw WindowError(error.what());
    }
}

}  // namespace rostrum
