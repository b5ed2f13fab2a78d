#include "Options.h"

#include <fmt/format.h>

#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr double SecondsBetweenViews = 2;
constexpr double MostFrames = 1e6;

constexpr const char* Usage = R"(Pans, turns and zooms over a Tiled map or world, an image or an OBJ model, with no GPU.

Usage:
  rostrum [FILE] [options]                     open a window; without FILE, on the built-in world
  rostrum render [FILE] -o OUT.png [options]   the same picture, with no display
  rostrum info FILE [--at X,Y] [--json]        size, layers, tilesets; or what lies at a point

FILE may be a folder, which stands for the world or the map in it.)";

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

double ToZoom(const OptionValue& value) { return value.AsNumber(Camera2D().GetMinZoom(), Camera2D().GetMaxZoom()); }

Stop ToStop(const OptionValue& value) {
    const std::string_view text = value.Text;
    const bool isPlace = text.find(',') != std::string_view::npos && text.find_first_of("+-.0123456789") == 0;
    if (!isPlace && !text.empty()) return {.Name = std::string(text)};

    std::vector<OptionValue> parts;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(',', start);
        parts.push_back({value.Option, text.substr(start, end - start)});
    }
    if (parts.size() < 2 || parts.size() > 4)
        value.Reject("give X,Y or X,Y,ZOOM or X,Y,ZOOM,DEGREES, or a name, or fit");
    Stop stop;
    stop.Place.At = {parts[0].AsNumber(), parts[1].AsNumber()};
    if (parts.size() > 2) stop.Place.Zoom = ToZoom(parts[2]);
    if (parts.size() > 3) stop.Place.Rotation = parts[3].AsNumber();
    return stop;
}

void AddFlightOptions(CommandLine& line, Options& options) {
    line.AddText("Fly-throughs: an animated PNG, numbered files as in -o frame-%04d.png, or raw frames.");
    line.AddOption("--view VIEW", "X,Y[,ZOOM[,DEGREES]], an object's or a map's name, or fit; repeat it to fly on",
                   [&](const OptionValue& value) { options.Stops.push_back(ToStop(value)); });
    line.AddOption("--duration SECONDS",
                   "of the whole flight, or of the animations alone; 2 from view to view, unless given",
                   [&](const OptionValue& value) { options.Duration = value.AsNumber(0, 1e6); });
    line.AddOption("--fps N", "frames a second; 30 unless given",
                   [&](const OptionValue& value) { options.FramesPerSecond = value.AsNumber(0.01, 600); });
    line.AddFlag("--raw", "writes RGBA bytes, for ffmpeg -f rawvideo -pixel_format rgba", options.Raw);
}

void AddCameraOptions(CommandLine& line, Framing& camera) {
    line.AddText("The camera; what is left out is chosen to fit FILE. Without these or --size, render is at 1:1.");
    line.AddOption("--at X,Y", "the world point at the centre; a map's pixel (x, y) is the world point x,-y",
                   [&](const OptionValue& value) { camera.At = value.AsPoint(); });
    line.AddOption("--rotate DEGREES", "turns the camera counter-clockwise, so the picture turns clockwise",
                   [&](const OptionValue& value) { camera.Rotation = value.AsNumber(); });
    line.AddOption("--zoom Z", "pixels per world unit", [&](const OptionValue& value) { camera.Zoom = ToZoom(value); });
}

void AddPictureOptions(CommandLine& line, Options& options) {
    line.AddText("The picture:");
    line.AddOption("-o, --output OUT.png", "where render writes; - is standard output",
                   [&](const OptionValue& value) { options.Output = value.Text; });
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
    line.AddFlag("--text", "also draws text objects, without the shapes", options.Style.Text);
    line.AddFlag("--names", "draws the names of objects, and of a world's maps", options.Style.Names);
    line.AddFlag("--grid", "draws the edges of cells", options.Style.Grid);
    line.AddFlag("--collisions", "draws tiles' collision shapes", options.Style.Collisions);
    line.AddFlag("--keep-going", "draws placeholders for what is missing, as the window does, and only warns",
                 options.KeepGoing);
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
    if (options.Action == Command::Render && !options.Raw)
        static_cast<void>(OptionValue{"-o", options.Output}.AsPngName());
    if (options.Json && options.Action != Command::Info) throw Error("--json goes with info: rostrum info FILE --json");
    for (const char* name : {"--duration", "--fps", "--raw"})
        if (options.Action != Command::Render && line.WasGiven(name))
            throw Error(fmt::format("{} goes with render", name));
    if (options.Stops.size() > (options.Action == Command::View ? 1U : 0U) && options.Action != Command::Render)
        throw Error("a flight through views goes with render; the window takes one --view, and info takes --at");
    if (options.Camera.At && !options.Stops.empty()) throw Error("--at and --view both say where to look; give one");
    if (line.WasGiven("--fps") && !options.Duration && options.Stops.size() < 2)
        throw Error("--fps needs something that moves: give --duration, or --view more than once");
    if (options.CountFrames() > MostFrames)
        throw Error(fmt::format("that would be more than {:.0f} frames; give a lower --duration or --fps", MostFrames));
    for (const char* name : {"--frames", "--screenshot", "--input"})
        if (options.Action != Command::View && line.WasGiven(name))
            throw Error(fmt::format("{} goes with the window, not with render or info", name));
}

}  // namespace

int Options::CountFrames() const {
    const double legs = std::max(static_cast<double>(Stops.size()) - 1, 0.0);
    return static_cast<int>(
        std::clamp(std::round(Duration.value_or(SecondsBetweenViews * legs) * FramesPerSecond), 1.0, 2 * MostFrames));
}

std::optional<std::string> Options::NumberOutput(int number) const {
    const std::size_t start = Output.rfind('%');
    const std::size_t end = Output.find_first_not_of("0123456789", start + 1);
    const bool moves = Duration || Stops.size() > 1;
    if (!moves || start == std::string::npos || end == std::string::npos || Output[end] != 'd' || end - start > 3)
        return std::nullopt;
    const int digits = std::stoi("0" + Output.substr(start + 1, end - start - 1));
    return fmt::format("{}{:0{}}{}", Output.substr(0, start), number, std::max(digits, 1), Output.substr(end + 1));
}

void Options::ForgetViewChoices() {
    Camera = {};
    Stops.clear();
    ShownLayers.clear();
    HiddenLayers.clear();
}

std::optional<Options> ParseOptions(int argc, const char* const* argv) {
    Options options;
    bool wantsHelp = false;
    bool wantsVersion = false;
    CommandLine line;
    line.AddText(Usage);
    AddCameraOptions(line, options.Camera);
    AddPictureOptions(line, options);
    AddFlightOptions(line, options);
    line.AddText("As for every Rostrum window; render takes the first two:");
    AddWindowOptions(line, options.Desktop);
    line.AddText("About the command:");
    line.AddFlag("--json", "makes info print JSON", options.Json);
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
