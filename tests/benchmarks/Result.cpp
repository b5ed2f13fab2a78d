#include "Result.h"

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/Fail.h"

namespace rostrum::bench {

void WriteResults(std::span<const Result> results, const std::filesystem::path& file) {
    auto list = nlohmann::json::array();
    for (const Result& result : results)
        list.push_back({{"scene", result.Scene},
                        {"renderer", result.Renderer},
                        {"threads", result.Threads},
                        {"median_ms", result.MedianMs},
                        {"p99_ms", result.P99Ms},
                        {"first_ms", result.FirstMs}});
    if (!(std::ofstream(file) << list.dump(1) << '\n' << std::flush))
        Fail("{}: cannot be written; check its folder", file.string());
}

std::vector<Result> ReadResults(const std::filesystem::path& file) {
    std::ifstream stream(file);
    if (!stream) Fail("{}: cannot be read; make it with --json", file.string());
    try {
        std::vector<Result> results;
        for (const auto& entry : nlohmann::json::parse(stream))
            results.push_back({entry.at("scene"), entry.at("renderer"), entry.at("threads"), entry.at("median_ms"),
                               entry.at("p99_ms"), entry.at("first_ms")});
        return results;
    } catch (const std::exception& error) {
        Fail("{}: is not a list of results ({}); make it with --json", file.string(), error.what());
    }
}

}  // namespace rostrum::bench
