#include "Batch.h"

#include <rostrum/image/PngWriter.h>

#include "Facts.h"
#include "Opening.h"
#include "Overwrite.h"
#include "Progress.h"
#include "Text.h"
#include "TiledView.h"
#include "Tour.h"

namespace rostrum::viewer {
namespace {

constexpr Viewport DefaultTourSize{1280, 720};

[[noreturn]] void FailOnFault(std::string_view message) {
    throw Error(fmt::format("{} (--keep-going goes on without what is missing)", message));
}

/// Reads the file, and makes sure that `output` is none of what was read.
Opening OpenOrFail(const Options& options, std::string_view output) {
    Opening opening = OpenFile(options);
    if (opening.IsPartMissing) FailOnFault(opening.Failure);
    if (!opening.Shown) throw Error(opening.Failure);
    RefuseToOverwrite(output, opening.Files);
    ApplyLayerOptions(*opening.Shown, options);
    return opening;
}

/// A world's faults are known only once its maps have been read, so all are told at the end.
void PrintWarnings(const Opening& opening) {
    Complaints complaints;
    complaints.Warn(opening.Faults);
    complaints.Warn(opening.Warnings);
    if (const TileWorld* world = opening.Shown->GetWorld()) {
        complaints.Warn(world->GetFaults());
        complaints.Warn(world->GetWarnings());
    }
}

/// Draws the frames band by band, and writes each band as it comes.
class FrameWriter {
public:
    FrameWriter(const Options& options, const Opening& opening, const Viewport& size, Progress& progress)
        : m_options(options),
          m_opening(opening),
          m_view(*opening.Shown),
          m_progress(progress),
          m_tour(m_view, options, size),
          m_canvas(size),
          m_renderer(options.Desktop.Rendering) {}

    /// Writes `count` frames from `first` on, as one output.
    void Write(const std::string& name, int first, int count) {
        RefuseToOverwrite(name, m_opening.Files);
        m_filesChecked = 0;
        WriteOutput(name, [&](const ByteSink& sink) {
            std::optional<PngWriter> png;
            if (!m_options.Raw)
                png.emplace(sink, m_canvas.GetPixelWidth(), m_canvas.GetPixelHeight(),
                            PngOptions{count, m_options.FramesPerSecond, m_options.GetThreads()});
            for (int frame = first; frame < first + count; ++frame)
                DrawFrame(frame, name, [&](const Image& band) {
                    if (png) return png->Add(band);
                    const std::vector<std::uint8_t> rgba = band.ToRgba();
                    sink({reinterpret_cast<const char*>(rgba.data()), rgba.size()});
                });
        });
    }

private:
    void DrawFrame(int frame, const std::string& name, const std::function<void(const Image&)>& take) {
        DrawStyle style = m_options.Style;
        style.Complete = true;
        // A picture of the whole is seen from no one place.
        style.Parallax = m_options.Camera.At || !m_options.Stops.empty();
        m_tour.Aim(frame, m_options.CountFrames());
        const auto draw = [&] {
            ShowProgress(frame);
            m_canvas.Clear(style.Background.value_or(m_view.GetBackground()));
            m_view.Draw(m_canvas, style, m_options.Seconds.value_or(0) + frame / m_options.FramesPerSecond);
            if (const TileWorld* world = m_view.GetWorld()) CheckWorld(*world, name);
        };
        m_renderer.RenderInBands(m_canvas, draw, take);
    }

    /// More of a world is known after each band.
    void CheckWorld(const TileWorld& world, const std::string& name) {
        const std::span<const std::filesystem::path> files = world.GetSharedFiles();
        RefuseToOverwrite(name, files.subspan(std::exchange(m_filesChecked, files.size())));
        ApplyLayerOptions(m_view, m_options);
    }

    void ShowProgress(int frame) {
        const int count = m_options.CountFrames();
        const double done = (frame + static_cast<double>(m_canvas.GetBand().Y) / m_canvas.GetPixelHeight()) / count;
        m_progress.Show(fmt::format("drawing {} x {}{}: {:.0f} %", m_canvas.GetPixelWidth(), m_canvas.GetPixelHeight(),
                                    count > 1 ? fmt::format(", frame {} of {}", frame + 1, count) : "", 100 * done));
    }

    const Options& m_options;
    const Opening& m_opening;
    View& m_view;
    Progress& m_progress;
    Tour m_tour;
    Canvas m_canvas;
    Renderer m_renderer;
    std::size_t m_filesChecked = 0;
};

Viewport ChoosePictureSize(View& view, const Options& options) {
    if (options.Camera.Size) return *options.Camera.Size;
    if (!options.Stops.empty()) return DefaultTourSize;
    if (TileWorld* world = view.GetWorld()) {
        static_cast<void>(view.ChooseSize(options.Camera));  // one that is far too large is refused before any reading
        world->Survey();
    }
    return view.ChooseSize(options.Camera);
}

void WriteFrames(const Options& options, const Opening& opening, Progress& progress) {
    FrameWriter writer(options, opening, ChoosePictureSize(*opening.Shown, options), progress);
    if (!options.NumberOutput(1)) return writer.Write(options.Output, 0, options.CountFrames());
    // A later frame's name must not be found to be an input when earlier ones have been written.
    for (int frame = 0; frame < options.CountFrames(); ++frame)
        RefuseToOverwrite(*options.NumberOutput(frame + 1), opening.Files);
    for (int frame = 0; frame < options.CountFrames(); ++frame)
        writer.Write(*options.NumberOutput(frame + 1), frame, 1);
}

std::string DescribePoint(View& view, const Options& options) {
    const auto* maps = dynamic_cast<TiledView*>(&view);
    if (maps == nullptr) throw Error("info --at goes with a map or a world");
    if (TileWorld* world = view.GetWorld())
        static_cast<void>(world->FindMapAt(*options.Camera.At));  // reads those near
    Path marks;
    const Facts facts = maps->Inspect(*options.Camera.At, {}, marks);
    if (options.Json) return ToJson(facts);
    std::string text;
    for (const Row& row : ToRows(facts))
        text += fmt::format("{:{}}{}:{}{}\n", "", 2 * row.Depth, MakePrintable(row.Key), row.Value.empty() ? "" : " ",
                            MakePrintable(row.Value));
    return text;
}

}  // namespace

void Render(const Options& options) {
    std::optional<Progress> progress(std::in_place);
    progress->Show("reading");
    const Opening opening = OpenOrFail(options, options.Output);
    try {
        WriteFrames(options, opening, *progress);
    } catch (const Error& error) {
        const TileWorld* world = opening.Shown->GetWorld();
        if (world != nullptr && std::ranges::count(world->GetFaults(), error.what()) > 0) FailOnFault(error.what());
        throw;
    }
    progress.reset();
    PrintWarnings(opening);
}

void PrintInfo(const Options& options) {
    const Opening opening = OpenOrFail(options, "-");
    View& view = *opening.Shown;
    TileWorld* world = view.GetWorld();
    if (world != nullptr && !options.Camera.At) {
        world->Survey();
        const std::vector<std::string> faults = world->GetFaults();
        if (!faults.empty() && !options.KeepGoing) FailOnFault(faults.front());
    }
    const std::string text = options.Camera.At ? DescribePoint(view, options)
                             : options.Json    ? ToJson(view.GetFacts())
                                               : view.Describe();
    if (world != nullptr) RefuseToOverwrite("-", world->GetSharedFiles());
    PrintWarnings(opening);
    WriteStandardOutput(text);
}

}  // namespace rostrum::viewer
