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
    bool Text = false;
    bool Names = false;
    bool Grid = false;
    bool Collisions = false;
    bool Parallax = true;
    bool Complete = false;  ///< Waits for a world's maps.
};

/// One --view: the name of an object or a map, or "fit", or else a place.
struct Stop {
    std::string Name = {};
    Framing Place = {};
};

enum class Command : std::uint8_t { View, Render, Info };

struct Options {
    Command Action = Command::View;
    std::filesystem::path File;  ///< Empty for the built-in world.
    std::string Output;          ///< As WriteOutput takes it.
    Framing Camera;
    std::vector<Stop> Stops;
    std::optional<double> Duration;
    double FramesPerSecond = 30;
    bool Raw = false;
    bool Json = false;
    bool KeepGoing = false;
    DrawStyle Style;
    std::optional<double> Seconds;
    std::vector<std::string> HiddenLayers;
    std::vector<std::string> ShownLayers;
    WindowOptions Desktop;  ///< Its Rendering serves every command.

    /// The one executor that reads, renders and writes.
    [[nodiscard]] const Parallelism& GetThreads() const { return Desktop.Rendering.Threads; }
    /// How many frames render makes.
    [[nodiscard]] int CountFrames() const;
    /// The output's name with a frame's number in place of its %d or %04d. Nothing if it has none, or is a still.
    [[nodiscard]] std::optional<std::string> NumberOutput(int number) const;
    /// Drops what was meant for one file: the camera and the layers.
    void ForgetViewChoices();
};

/// Nothing, if it has printed the help or the version. Throws an Error for a bad command line.
[[nodiscard]] std::optional<Options> ParseOptions(int argc, const char* const* argv);

}  // namespace rostrum::viewer
