#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace rostrum::bench {

/// How long one renderer took over the frames of one scene.
struct Result {
    std::string Scene;
    std::string Renderer;
    int Threads = 1;
    double MedianMs = 0;
    double P99Ms = 0;
    double FirstMs = 0;  ///< With cold caches. The other two leave this frame out.
};

void WriteResults(std::span<const Result> results, const std::filesystem::path& file);
std::vector<Result> ReadResults(const std::filesystem::path& file);

}  // namespace rostrum::bench
