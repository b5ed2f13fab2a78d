#pragma once

#include <optional>

#include "Catalogue.h"
#include "Result.h"

namespace rostrum::bench {

/// Rostrum beside its peers, on one scene and one number of threads.
struct Comparison {
    std::string Scene;
    int Threads = 1;
    double Target = 0;
    std::optional<Result> Rostrum = {};
    std::vector<Result> Peers = {};  ///< The fastest first.

    /// How many times as fast as the fastest peer Rostrum is, if both took part.
    [[nodiscard]] std::optional<double> GetRatio() const;
};

Comparison Compare(const Recipe& scene, int threads, std::span<const Result> results);

void PrintHeading();
void PrintRow(const Comparison& comparison, std::optional<double> megabytes);

/// These two take only comparisons that have a ratio.
void WriteMarkdown(std::span<const Comparison> comparisons, const std::filesystem::path& file);
void WriteChart(std::span<const Comparison> comparisons, const std::filesystem::path& file);

}  // namespace rostrum::bench
