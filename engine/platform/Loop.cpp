#include "platform/Loop.h"

#include <rostrum/image/ImageFile.h>

#include <thread>
#include <utility>

#include "core/File.h"

namespace rostrum {
namespace {

constexpr double UnseenFramesPerSecond = 60;

}  // namespace

Window::Loop::Loop(const std::string& title, const WindowOptions& options)
    : m_options(options), m_renderer(options.Rendering), m_canvas(Viewport{options.Width, options.Height}) {
    if (m_options.Frames <= 0 && !m_options.Screenshot.empty()) m_options.Frames = 1;
    if (m_options.Frames <= 0) m_desktop = std::make_unique<Desktop>(title, options);
}

std::optional<Frame> Window::Loop::NextFrame() {
    FinishFrame();
    if (!m_desktop && m_frameCount == m_options.Frames) Close();
    if (!m_closed) GatherInput();
    if (!m_closed) {
        StartFrame();
        return m_frame;
    }
    if (const std::string file = std::exchange(m_options.Screenshot, {}); !file.empty())
        WritePng(TakeScreenshot(), PathFromUtf8(file));
    return std::nullopt;
}

bool Window::Loop::WaitForInput(double timeoutSeconds) {
    if (!m_desktop || m_closed || !m_gathering.IsAtRest() || m_options.Script.GetFrameCount() > m_frameCount)
        return true;
    FinishFrame();
    m_pacer.Rest();
    const double end = ReadClock() + timeoutSeconds;
    while (!m_desktop->Pump(m_gathering, end - ReadClock()))
        if (!(ReadClock() < end)) return false;
    return true;
}

Viewport Window::Loop::GetViewport() const {
    return m_desktop ? m_desktop->GetViewport() : Viewport{m_options.Width, m_options.Height};
}

void Window::Loop::SetPointerCaptured(bool captured) {
    if (captured == m_gathering.IsPointerCaptured()) return;
    if (m_desktop && SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE) != 0) return;
    m_gathering.SetPointerCaptured(captured);
}

double Window::Loop::ReadClock() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

void Window::Loop::FinishFrame() {
    if (!std::exchange(m_unfinished, false)) return;
    if (m_desktop) {
        if (m_desktop->IsMinimised()) return;
        m_desktop->GetPresenter().Paint(m_canvas, m_renderer);
        m_workSeconds = ReadClock() - m_frame.Seconds;
        m_desktop->GetPresenter().Show();
    } else if (m_options.Screenshot.empty()) {  // a run that saves no picture is there to be timed
        if (m_unseen.GetWidth() == 0) m_unseen = Image(m_options.Width, m_options.Height);
        m_renderer.Render(m_canvas, m_unseen);
    }
}

// The wait comes first, so that the input is as fresh as it can be when the frame is drawn.
void Window::Loop::GatherInput() {
    if (m_desktop) {
        std::this_thread::sleep_for(std::chrono::duration<double>(m_pacer.GetDeadline() - ReadClock()));
        m_desktop->Pump(m_gathering, 0);
        if (m_desktop->WasAskedToClose()) Close();
    }
    m_options.Script.Play(m_frameCount, m_gathering);
    if (m_gathering.WasPressed(Key::Escape)) {
        if (m_options.EscapeCloses && !m_gathering.IsPointerCaptured()) Close();
        SetPointerCaptured(false);
    }
    m_input = m_gathering;
    m_gathering.ClearEdges();
}

void Window::Loop::StartFrame() {
    m_frame.Index = m_frameCount++;
    if (m_desktop) {
        if (m_frame.Index == 0) m_start = std::chrono::steady_clock::now();
        const double rate = m_options.FramesPerSecond > 0 ? m_options.FramesPerSecond : m_desktop->GetRefreshRate();
        m_frame.Seconds = ReadClock();
        m_frame.DeltaSeconds = m_pacer.StartFrame(m_frame.Seconds, 1 / rate);
        const Presenter::Size pixels = m_desktop->GetPresenter().GetPixelSize();
        m_canvas.Resize(GetViewport(), std::max(pixels.Width, 1), std::max(pixels.Height, 1));
    } else {
        m_frame.Seconds = static_cast<double>(m_frame.Index) / UnseenFramesPerSecond;
        m_frame.DeltaSeconds = 1 / UnseenFramesPerSecond;
    }
    m_canvas.Clear(m_options.Background);
    m_unfinished = true;
}

}  // namespace rostrum
