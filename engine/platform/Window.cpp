#include <rostrum/platform/Window.h>

#include "platform/Loop.h"

namespace rostrum {

Window::Window(const std::string& title, const WindowOptions& options)
    : m_loop(std::make_unique<Loop>(title, options)) {}

Window::~Window() = default;

std::optional<Frame> Window::NextFrame() {
    if (m_loop->HasStarted()) RejectUnclaimedOptions();
    try {
        return m_loop->NextFrame();
    } catch (const WindowError& error) {
        if (m_program) EndProgram(error.what());
        throw;
    }
}

bool Window::WaitForInput(double timeoutSeconds) {
    if (m_loop->HasStarted()) RejectUnclaimedOptions();
    try {
        return m_loop->WaitForInput(timeoutSeconds);
    } catch (const WindowError& error) {
        if (m_program) EndProgram(error.what());
        throw;
    }
}

void Window::Close() { m_loop->Close(); }

Viewport Window::GetViewport() const { return m_loop->GetViewport(); }

Image Window::TakeScreenshot() { return m_loop->TakeScreenshot(); }

double Window::GetWorkSeconds() const { return m_loop->GetDisplay().GetWorkSeconds(); }

void Window::SetTitle(const std::string& title) { m_loop->GetDisplay().SetTitle(title); }

void Window::SetFullScreen(bool on) { m_loop->GetDisplay().SetFullScreen(on); }

bool Window::IsFullScreen() const { return m_loop->GetDisplay().IsFullScreen(); }

void Window::SetPointerCaptured(bool captured) { m_loop->SetPointerCaptured(captured); }

void Window::SetPointerShape(PointerShape shape) { m_loop->SetPointerShape(shape); }

PointerShape Window::GetPointerShape() const { return m_loop->GetPointerShape(); }

void Window::SetTextInput(bool on) { m_loop->SetTextInput(on); }

void Window::SetTextInputArea(const Rect& caret) { m_loop->SetTextInputArea(caret); }

std::string Window::GetClipboard() const { return m_loop->GetDisplay().GetClipboard(); }

void Window::SetClipboard(const std::string& text) { m_loop->GetDisplay().SetClipboard(text); }

SDL_Window* Window::GetSdlWindow() const { return m_loop->GetDisplay().GetSdlWindow(); }

void Window::SetEventHandler(std::function<bool(const SDL_Event&)> handler) {
    m_loop->GetDisplay().SetEventHandler(std::move(handler));
}

}  // namespace rostrum
