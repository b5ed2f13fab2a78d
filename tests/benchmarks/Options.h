#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rostrum::bench {

struct Options {
    std::vector<std::string> Scenes{"main"};
    std::vector<std::string> Renderers;  ///< None means all.
    int Threads = 1;
    std::uint64_t Seed = 1;
    int Frames = 0;      ///< 0 means as many as fit in a short time.
    int IdealCores = 0;  ///< If not 0, the ceiling on so many is reported in place of a comparison.
    std::string Simd;
    std::string SaveFolder;
    std::string JsonFile;
    std::string ChartFile;
    std::string MarkdownFile;
    std::vector<std::string> ResultFiles;  ///< Read in place of measuring.
};

/// Ends the program after --help or a mistake.
Options ReadOptions(int argc, char** argv);

}  // namespace rostrum::bench
