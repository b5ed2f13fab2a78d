#include "Options.h"

#include <CLI/CLI.hpp>

namespace rostrum::bench {

Options ReadOptions(int argc, char** argv) {
    Options options;
    CLI::App app("Times Rostrum and the other renderers that are installed, on the same scenes in one run.");
    app.add_option("scenes", options.Scenes,
                   "Scenes, or the sets main (the default), everyday, matrix, extra and wide");
    app.add_option("--renderers", options.Renderers, "Only these, as in rostrum,qt")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_option("--threads", options.Threads, "Threads for each renderer (default 1)")->check(CLI::Range(1, 256));
    app.add_option("--seed", options.Seed, "Places the objects (default 1)");
    app.add_option("--frames", options.Frames, "Frames for each renderer (default: as many as fit in a short time)")
        ->check(CLI::Range(1, 1'000'000));
    app.add_option("--simd", options.Simd, "Rostrum's instruction set, such as SSE4 or AVX2 (default: the best)");
    app.add_option("--save", options.SaveFolder, "Write each renderer's first frame into this folder");
    app.add_option("--json", options.JsonFile, "Write the results to this file");
    app.add_option("--chart", options.ChartFile, "Draw the results into this PNG file");
    app.add_option("--markdown", options.MarkdownFile, "Write the results to this file as a table");
    app.add_option("--from", options.ResultFiles, "Take the results from these JSON files, and measure nothing")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_option("--ceiling", options.IdealCores, "Model Rostrum alone on this many ideal cores")
        ->check(CLI::Range(1, 256))
        ->excludes("--threads", "--renderers", "--save", "--json", "--chart", "--from");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        std::exit(app.exit(error));
    }
    return options;
}

}  // namespace rostrum::bench
