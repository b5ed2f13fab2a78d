#include "Options.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "Text.h"

namespace rostrum::viewer {
namespace {

constexpr int MaxThreads = 256;
constexpr const char* PngAdvice = "only PNG is written, so end the name in .png";

constexpr const char* Usage = R"(Pans, turns and zooms over a Tiled map, an image or an OBJ model, with no GPU.

Usage:
  rostrum [FILE] [options]                     open a window; without FILE, on the built-in world
  rostrum render [FILE] -o OUT.png [options]   the same picture, with no display
  rostrum info FILE                            size, layers, tilesets

The camera; what is left out is chosen to fit FILE. With none of these, render gives all of it at 1:1.
  --size WxH            of the window or the picture
  --at X,Y              the world point at the centre; a map's pixel (x, y) is the world point x,-y
  --rotate DEGREES      turns the camera counter-clockwise, so the picture turns clockwise
  --zoom Z              pixels per world unit

The picture:
  --filter nearest|linear|sharp    sharp for maps and linear for the rest, unless given
  --background RRGGBB[AA]|none     the map's own colour, else clear, unless given
  --time SECONDS        the moment that animations show; a window starts paused there
  --hide-layer NAME     may be repeated
  --show-layer NAME     shows a layer that the map hides; may be repeated
  --shapes              also draws shape and text objects
  --threads N           one for each core, unless given

The window's loop with no display:
  --frames N  --screenshot OUT.png  --input SCRIPT

  -h, --help  --version

In the window, H lists the keys.
)";

/// All of `text` as a finite number. Unlike the C library, from_chars takes no notice of the locale.
template <class Number, class... Base>
std::optional<Number> ToNumber(std::string_view text, Base... base) {
    if (text.starts_with(' ') || text.starts_with('+')) text.remove_prefix(1);
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
    return number;
}

template <class Number>
auto ToNumberBetween(Number min, Number max) {
    return [=](std::string_view text) {
        const std::optional<Number> number = ToNumber<Number>(text);
        return number && *number >= min && *number <= max ? number : std::nullopt;
    };
}

template <class Pair, class Read>
std::optional<Pair> ToPair(std::string_view text, std::string_view separators, const Read& read) {
    const std::size_t middle = text.find_first_of(separators);
    if (middle == std::string_view::npos) return std::nullopt;
    const auto first = read(text.substr(0, middle)), second = read(text.substr(middle + 1));
    return first && second ? std::optional(Pair{*first, *second}) : std::nullopt;
}

std::optional<Viewport> ToSize(std::string_view text) {
    return ToPair<Viewport>(text, "xX", ToNumberBetween(1, MaxImageSide));
}

std::optional<Vector2D> ToPoint(std::string_view text) { return ToPair<Vector2D>(text, ",", ToNumber<double>); }

std::optional<Filter> ToFilter(std::string_view text) {
    if (text == "nearest") return Filter::Nearest;
    if (text == "linear") return Filter::Linear;
    if (text == "sharp") return Filter::Sharp;
    return std::nullopt;
}

std::optional<Color> ToColor(std::string_view text) {
    if (text == "none") return colors::Transparent;
    if (text.starts_with('#')) text.remove_prefix(1);
    const std::optional<std::uint32_t> digits = ToNumber<std::uint32_t>(text, 16);
    if (!digits || (text.size() != 6 && text.size() != 8) || std::isxdigit(text.front()) == 0) return std::nullopt;
    if (text.size() == 6) return Color::FromHex(*digits);
    return Color::FromHex(*digits >> 8).WithAlpha(static_cast<std::uint8_t>(*digits));
}

/// A bad script throws an Error of its own, which names the step.
std::optional<InputScript> ToScript(std::string_view text) { return InputScript(text); }

/// A name with no extension is let through for the sake of /dev/stdout.
std::optional<std::string> ToPngName(std::string_view text) {
    const std::string extension = GetLowerCaseExtension(ToPath(text));
    if (text.empty() || (extension != ".png" && !extension.empty())) return std::nullopt;
    return std::string(text);
}

/// Adds an option whose value `read` turns into `target`, or else rejects by saying what it should be like.
template <class Target, class Read>
void AddValue(CLI::App& app, const std::string& names, Target& target, Read read, const std::string& advice) {
    const std::string name = names.substr(0, names.find(','));
    const auto store = [=, &target](const std::string& text) {
        const auto value = read(text);
        if (!value) throw Error(fmt::format("{} is \"{}\"; {}", name, text, advice));
        target = *value;  // NOLINT(bugprone-optional-value-conversion): only some targets are optional
    };
    app.add_option_function<std::string>(names, store)->take_last();
}

void AddOptions(CLI::App& app, Options& options) {
    const Camera2D camera;
    AddValue(app, "--size", options.Camera.Size, ToSize,
             fmt::format("write it like 1280x720, each side from 1 to {}", MaxImageSide));
    AddValue(app, "--at", options.Camera.At, ToPoint, "write it like 320,-240.5");
    AddValue(app, "--rotate", options.Camera.Rotation, ToNumber<double>, "give a number of degrees");
    AddValue(app, "--zoom", options.Camera.Zoom, ToNumberBetween(camera.GetMinZoom(), camera.GetMaxZoom()),
             "give a number from 1e-9 to 1e9");
    AddValue(app, "--filter", options.Style.Sampling, ToFilter, "give nearest, linear or sharp");
    AddValue(app, "--background", options.Style.Background, ToColor, "give RRGGBB or RRGGBBAA in hexadecimal, or none");
    AddValue(app, "--time", options.Seconds, ToNumberBetween(0.0, 1e9), "give a number of seconds from 0 to 1e9");
    AddValue(app, "--threads", options.Desktop.Rendering.Threads, ToNumberBetween(1, MaxThreads),
             fmt::format("give a whole number from 1 to {}", MaxThreads));
    AddValue(app, "--frames", options.Desktop.Frames, ToNumberBetween(1, 1'000'000'000), "give a whole number above 0");
    AddValue(app, "--screenshot", options.Desktop.Screenshot, ToPngName, PngAdvice);
    AddValue(app, "--input", options.Desktop.Script, ToScript, "");
    app.add_option("--hide-layer", options.HiddenLayers)->allow_extra_args(false);
    app.add_option("--show-layer", options.ShownLayers)->allow_extra_args(false);
    app.add_flag("--shapes", options.Style.Shapes);
}

/// Takes the command and the file from the arguments that are not options.
void ReadWords(std::span<const std::string> words, Options& options) {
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

}  // namespace

std::optional<Options> ReadOptions(int argc, const char* const* argv) {
    Options options;
    std::vector<std::string> words;
    std::string output;
    CLI::App app;
    app.set_version_flag("--version", "");
    app.add_option("words", words);
    AddValue(app, "-o,--output", output, ToPngName, PngAdvice);
    AddOptions(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", Usage);
        return std::nullopt;
    } catch (const CLI::CallForVersion&) {
        fmt::print("rostrum {}\n", ROSTRUM_VERSION);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see rostrum --help", error.what()));
    }

    ReadWords(words, options);
    options.Output = ToPath(output);
    if (options.Action == Command::Render && output.empty()) throw Error("render needs -o OUT.png");
    if (options.Action != Command::Render && !output.empty())
        throw Error("-o goes with render: rostrum render FILE -o OUT.png");
    if (options.Action == Command::Info && options.File.empty()) throw Error("info needs a file: rostrum info FILE");
    for (const char* name : {"--frames", "--screenshot", "--input"})
        if (options.Action != Command::View && app.count(name) > 0)
            throw Error(fmt::format("{} goes with the window, not with {}", name, words[0]));
    return options;
}

}  // namespace rostrum::viewer
