// The rostrum command: a window, a picture or a description of a map, an image or a model.
#include "Overwrite.h"
#include "Progress.h"
#include "Text.h"
#include "Viewer.h"

namespace rostrum::viewer {
namespace {

/// Reads the file, and makes sure that `output` is none of what was read.
std::unique_ptr<View> Open(const Options& options, std::string_view output) {
    std::unique_ptr<View> view = MakeView(options.File);
    std::vector<std::filesystem::path> files;
    LoadView(*view, options, files);
    RefuseToOverwrite(output, files);
    ApplyLayerOptions(*view, options);
    return view;
}

void Render(const Options& options) {
    Progress progress(3);
    progress.StartStep("reading");
    const std::unique_ptr<View> view = Open(options, options.Output);

    const Viewport size = options.Camera.Size ? *options.Camera.Size : view->ChooseSize(options.Camera);
    progress.StartStep(fmt::format("drawing {} x {}", size.Width, size.Height));
    DrawStyle style = options.Style;
    style.Parallax = options.Camera.At.has_value();  // a picture of the whole is seen from no one place
    Canvas canvas(size);
    canvas.Clear(style.Background.value_or(view->GetBackground()));
    view->Aim(options.Camera, size);
    view->Draw(canvas, style, options.Seconds.value_or(0));
    const Image picture = Renderer(options.Desktop.Rendering).Render(canvas);

    progress.StartStep("writing");
    WriteOutputPng(picture, options.Output, options.GetThreads());
}

void Run(const Options& options) {
    switch (options.Action) {
        case Command::View: Viewer(options).Run(); break;
        case Command::Render: Render(options); break;
        case Command::Info: WriteStandardOutput(Open(options, "-")->Describe()); break;
    }
}

}  // namespace
}  // namespace rostrum::viewer

int main(int argc, char** argv) {
    using namespace rostrum::viewer;
    try {
        if (const std::optional<Options> options = ParseOptions(argc, argv)) Run(*options);
        return EXIT_SUCCESS;
    } catch (const rostrum::NoDisplayError& error) {
        Complain(fmt::format("{}; rostrum render [FILE] -o OUT.png needs none", error.what()));
    } catch (const std::bad_alloc&) {
        Complain("there is not enough memory; try a smaller --size or --zoom");
    } catch (const std::exception& error) {
        Complain(error.what());
    }
    return EXIT_FAILURE;
}
