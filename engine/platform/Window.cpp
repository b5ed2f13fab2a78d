#include <fmt/format.h>
#include <rostrum/core/Error.h>
#include <rostrum/platform/Window.h>

#include <cstdlib>

#include "platform/CommandLine.h"
#include "platform/Loop.h"

namespace rostrum {

Window::Window(const std::string& title, const WindowOptions& options)
    : m_loop(std::make_unique<Loop>(title, options)) {}

Window::Window(const std::string& title, int argc, const char* const* argv, const WindowOptions& options)
    : m_program(title) {
    WindowOptions chosen = options;
    try {
        if (argc > 0) m_arguments = TakeWindowOptions({argv + 1, argv + argc}, chosen);
        m_loop = std::make_unique<Loop>(title, chosen);
    } catch (const NoDisplayError& error) {
        EndProgram(fmt::format("{}; add --frames 60 --screenshot out.png to get a picture instead", error.what()));
    } catch (const Error& error) {
        EndProgram(error.what());
    }
}

Window::~Window() = default;

std::optional<Frame> Window::NextFrame() {
    try {
        return m_loop->NextFrame();
    } catch (const Error& error) {
        if (m_program) EndProgram(error.what());
        throw;
    }
}

void Window::EndProgram(const std::string& message) {
    m_loop.reset();
    fmt::print(stderr, "{}: {}\n", *m_program, message);
    std::exit(EXIT_FAILURE);
}

bool Window::WaitForInput(double timeoutSeconds) { return m_loop->WaitForInput(timeoutSeconds); }

void Window::Close() { m_loop->Close(); }

Viewport Window::GetViewport() const { return m_loop->GetViewport(); }

Image Window::TakeScreenshot() { return m_loop->TakeScreenshot(); }

double Window::GetWorkSeconds() const { return m_loop->GetWorkSeconds(); }

void Window::SetTitle(const std::string& title) {
    if (SDL_Window* window = GetSdlWindow()) SDL_SetWindowTitle(window, title.c_str());
}

void Window::SetFullScreen(bool on) {
    if (SDL_Window* window = GetSdlWindow()) SDL_SetWindowFullscreen(window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::IsFullScreen() const {
    SDL_Window* window = GetSdlWindow();
    return window != nullptr && (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::SetPointerCaptured(bool captured) { m_loop->SetPointerCaptured(captured); }

void Window::SetTextInput(bool on) {
    if (GetSdlWindow() != nullptr) on ? SDL_StartTextInput() : SDL_StopTextInput();
}

SDL_Window* Window::GetSdlWindow() const {
    const Desktop* desktop = m_loop->GetDesktop();
    return desktop != nullptr ? desktop->GetWindow() : nullptr;
}

void Window::SetEventHandler(std::function<bool(const SDL_Event&)> handler) {
    if (Desktop* desktop = m_loop->GetDesktop()) desktop->SetEventHandler(std::move(handler));
}

}  // namespace rostrum
