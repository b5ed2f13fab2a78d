// The rostrum command: a window, a picture or a description of a map, a world, an image or a model.
#include "Batch.h"
#include "Text.h"
#include "Viewer.h"

namespace rostrum::viewer {
namespace {

void Run(const Options& options) {
    switch (options.Action) {
        case Command::View: Viewer(options).Run(); break;
        case Command::Render: Render(options); break;
        case Command::Info: PrintInfo(options); break;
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
