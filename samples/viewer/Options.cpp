#include "Options.h"

#include <fmt/format.h>

#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr const char* Usage = R"(Pans, turns and zooms over a Tiled map, an image or an OBJ model, with no GPU.

Usage:
  rostrum [FILE] [options]                     open a window; without FILE, on the built-in world
  rostrum render [FILE] -o OUT.png [options]   the same picture, with no display
  rostrum info FILE                            size, layers, tilesets)";

Filter ToFilter(const OptionValue& value) {
    if (value.Text == "nearest") return Filter::Nearest;
    if (value.Text == "linear") return Filter::Linear;
    if (value.Text == "sharp") return Filter::Sharp;
    value.Reject("give nearest, linear or sharp");
}

Color ToColor(const OptionValue& value) {
    if (value.Text == "none") return colors::Transparent;
    std::string digits(value.Text.substr(value.Text.starts_with('#') ? 1 : 0));
    if (digits.size() == 6) digits += "ff";
    if (digits.size() != 8 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        value.Reject("give RRGGBB or RRGGBBAA in hexadecimal, or none");
    const auto rgba = static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
    return Color::FromHex(rgba >> 8).WithAlpha(static_cast<std::uint8_t>(rgba));
}

void AddCameraOptions(CommandLine& line, Framing& camera) {
    line.AddText("The camera; what is left out is chosen to fit FILE. Without these or --size, render is at 1:1.");
    line.AddOption("--at X,Y", "the world point at the centre; a map's pixel (x, y) is the world point x,-y",
                   [&](const OptionValue& value) { camera.At = value.AsPoint(); });
    line.AddOption("--rotate DEGREES", "turns the camera counter-clockwise, so the picture turns clockwise",
                   [&](const OptionValue& value) { camera.Rotation = value.AsNumber(); });
    line.AddOption("--zoom Z", "pixels per world unit", [&](const OptionValue& value) {
        camera.Zoom = value.AsNumber(Camera2D().GetMinZoom(), Camera2D().GetMaxZoom());
    });
}

void AddPictureOptions(CommandLine& line, Options& options) {
    line.AddText("The picture:");
    line.AddOption("-o, --output OUT.png", "where render writes; - is standard output",
                   [&](const OptionValue& value) { options.Output = value.AsPngName(); });
    line.AddOption("--filter FILTER", "nearest, linear or sharp; sharp for maps and linear for the rest, unless given",
                   [&](const OptionValue& value) { options.Style.Sampling = ToFilter(value); });
    line.AddOption("--background COLOUR", "RRGGBB, RRGGBBAA or none; the map's own colour, else clear, unless given",
                   [&](const OptionValue& value) { options.Style.Background = ToColor(value); });
    line.AddOption("--time SECONDS", "the moment that animations show; a window starts paused there",
                   [&](const OptionValue& value) { options.Seconds = value.AsNumber(0, 1e9); });
    line.AddOption("--hide-layer NAME", "may be repeated",
                   [&](const OptionValue& value) { options.HiddenLayers.emplace_back(value.Text); });
    line.AddOption("--show-layer NAME", "shows a layer that the map hides; may be repeated",
                   [&](const OptionValue& value) { options.ShownLayers.emplace_back(value.Text); });
    line.AddFlag("--shapes", "also draws shape and text objects", options.Style.Shapes);
}

/// Takes the command and the file from the arguments that are not options.
void ReadOperands(std::span<const std::string> words, Options& options) {
    if (!words.empty() && (words[0] == "render" || words[0] == "info")) {
        options.Action = words[0] == "render" ? Command::Render : Command::Info;
        words = words.subspan(1);
    }
    if (words.size() > 1)
        throw Error(
            fmt::format("\"{}\" and \"{}\" were both given; the commands are render and info, and each takes one file",
                        words[0], words[1]));
    if (words.empty()) return;
    if (words[0].empty()) throw Error("the file's name is empty");
    options.File = ToPath(words[0]);
}

void CheckOptionsSuitCommand(const CommandLine& line, const Options& options) {
    if (options.Action == Command::Render && options.Output.empty()) throw Error("render needs -o OUT.png");
    if (options.Action != Command::Render && !options.Output.empty())
        throw Error("-o goes with render: rostrum render FILE -o OUT.png");
    if (options.Action == Command::Info && options.File.empty()) throw Error("info needs a file: rostrum info FILE");
    for (const char* name : {"--frames", "--screenshot", "--input"})
        if (options.Action != Command::View && line.WasGiven(name))
            throw Error(fmt::format("{} goes with the window, not with render or info", name));
}

}  // namespace

std::optional<Options> ParseOptions(int argc, const char* const* argv) {
    Options options;
    bool wantsHelp = false;
    bool wantsVersion = false;
    CommandLine line;
    line.AddText(Usage);
    AddCameraOptions(line, options.Camera);
    AddPictureOptions(line, options);
    line.AddText("As for every Rostrum window; render takes the first two:");
    AddWindowOptions(line, options.Desktop);
    line.AddText("About the command:");
    line.AddFlag("-h, --help", "prints this; in the window, H lists the keys", wantsHelp);
    line.AddFlag("--version", "prints the version", wantsVersion);

    const OtherArguments others = line.Parse(argc, argv);
    if (wantsHelp || wantsVersion) {
        WriteStandardOutput(wantsHelp ? line.GetHelp() : "rostrum " ROSTRUM_VERSION "\n");
        return std::nullopt;
    }
    others.RejectOptions();
    ReadOperands(others.Operands, options);
    CheckOptionsSuitCommand(line, options);

    if (line.WasGiven("--size")) options.Camera.Size = {options.Desktop.Width, options.Desktop.Height};
    options.Desktop.Rendering.Threads = options.GetThreads().GetExecutor();
    return options;
}

}  // namespace rostrum::viewer
