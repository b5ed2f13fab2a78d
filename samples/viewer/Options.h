#pragma once

#include <rostrum/image/Texture.h>
#include <rostrum/platform/Window.h>

#include <filesystem>

namespace rostrum::viewer {

/// The four camera options. What is left out is chosen to fit the file.
struct Framing {
    std::optional<Viewport> Size;
    std::optional<Vector2D> At;
    std::optional<double> Rotation;
    std::optional<double> Zoom;
};

/// How a file is drawn.
struct DrawStyle {
    std::optional<Filter> Sampling;
    std::optional<Color> Background;
    bool Shapes = false;
    bool Parallax = true;
};

enum class Command : std::uint8_t { View, Render, Info };

struct Options {
    Command Action = Command::View;
    std::filesystem::path File;  ///< Empty for the built-in world.
    std::string Output;          ///< As WriteOutputPng takes it.
    Framing Camera;
    DrawStyle Style;
    std::optional<double> Seconds;
    std::vector<std::string> HiddenLayers;
    std::vector<std::string> ShownLayers;
    WindowOptions Desktop;  ///< Its Rendering serves every command.

    /// The one executor that reads, renders and writes.
    [[nodiscard]] const Parallelism& GetThreads() const { return Desktop.Rendering.Threads; }
};

/// Nothing, if it has printed the help or the version. Throws an Error for a bad command line.
[[nodiscard]] std::optional<Options> ParseOptions(int argc, const char* const* argv);

}  // namespace rostrum::viewer
