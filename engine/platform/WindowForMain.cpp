// The window that is made from argc and argv. It is the only part of Rostrum that ends a program, and does so only for
// what is the window's own: its options, and its display. The program's mistakes are thrown, as they are anywhere else.
#include <fmt/format.h>
#include <rostrum/core/Printable.h>
#include <rostrum/platform/Window.h>

#include <cstdio>
#include <cstdlib>

#include "core/File.h"
#include "platform/Loop.h"

namespace rostrum {
namespace {

constexpr int MostThreads = 256;
constexpr int MostFrames = 1'000'000'000;

/// With no display the program never gets to claim an option, and a misspelt --frames may be why it wants a display.
std::string ExplainNoDisplay(const NoDisplayError& error, const OtherArguments& others) {
    const std::string unknown =
        others.Options.empty() ? "" : fmt::format(", and the window has no option {}", others.Options.front());
    return fmt::format("{}{}; add --frames 60 --screenshot out.png to get a picture instead", error.what(), unknown);
}

}  // namespace

void AddWindowOptions(CommandLine& line, WindowOptions& options) {
    line.AddOption("--size WxH", "the size of the window or the picture", [&](const OptionValue& value) {
        const Viewport size = value.AsSize();
        options.Width = size.Width;
        options.Height = size.Height;
    });
    line.AddOption("--threads N", "one for each core, unless given; 1 starts none",
                   [&](const OptionValue& value) { options.Rendering.Threads = value.AsInteger(1, MostThreads); });
    line.AddOption("--frames N", "runs N frames with no display",
                   [&](const OptionValue& value) { options.Frames = value.AsInteger(1, MostFrames); });
    line.AddOption("--screenshot OUT.png", "saves the last frame, with no display; - is standard output",
                   [&](const OptionValue& value) { options.Screenshot = value.AsPngName(); });
    line.AddOption("--input SCRIPT", "plays input, such as \"0 move 400 300; 1 wheel 2; 9 tap Space\"",
                   [&](const OptionValue& value) { options.Script = InputScript(value.Text); });
}

Window::Window(const std::string& title, int argc, const char* const* argv, const WindowOptions& options)
    : m_program(title) {
    WindowOptions chosen = options;
    bool wantsHelp = false;
    CommandLine line;
    line.AddText(fmt::format("Usage: {} [options]", argc > 0 ? ToUtf8(PathFromUtf8(argv[0]).filename()) : title));
    line.AddText("Options:");
    AddWindowOptions(line, chosen);
    line.AddFlag("--help", "prints this", wantsHelp);
    try {
        m_arguments = line.Parse(argc, argv);
        if (wantsHelp) WriteStandardOutput(line.GetHelp());
    } catch (const Error& error) {
        EndProgram(error.what());
    }
    if (wantsHelp) std::exit(EXIT_SUCCESS);

    try {
        m_loop = std::make_unique<Loop>(title, chosen);
    } catch (const NoDisplayError& error) {
        EndProgram(ExplainNoDisplay(error, m_arguments));
    } catch (const WindowError& error) {
        EndProgram(error.what());
    }
}

const std::vector<std::string>& Window::GetArguments() const {
    m_optionsClaimed = true;
    return m_arguments.All;
}

const std::vector<std::string>& Window::GetOperands() {
    RejectUnclaimedOptions();
    return m_arguments.Operands;
}

void Window::RejectUnclaimedOptions() {
    try {
        if (!m_optionsClaimed) m_arguments.RejectOptions();
    } catch (const Error& error) {
        EndProgram(error.what());
    }
}

void Window::EndProgram(const std::string& message) {
    m_loop.reset();
    std::fputs(fmt::format("{}: {}\n", *m_program, MakePrintable(message)).c_str(), stderr);
    std::exit(EXIT_FAILURE);
}

}  // namespace rostrum
