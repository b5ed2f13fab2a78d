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
    std::string Row = {};  ///< These two are the recipe's.
    std::string Set = {};
    std::optional<Result> Rostrum = {};
    std::vector<Result> Peers = {};  ///< The fastest first.

    /// How many times as fast as the fastest peer Rostrum is, if both took part.
    [[nodiscard]] std::optional<double> GetRatio() const;
};

Comparison Compare(const Recipe& scene, int threads, std::span<const Result> results);

std::string FormatMs(double ms);
void WriteText(const std::string& text, const std::filesystem::path& file);

void PrintHeading();
void PrintRow(const Comparison& comparison, std::optional<double> megabytes);

/// These take only comparisons that have a ratio.
double GetMeanRatio(std::span<const Comparison> comparisons);
/// A line for each set and number of threads.
void PrintSummary(std::span<const Comparison> comparisons);
void WriteMarkdown(std::span<const Comparison> comparisons, const std::filesystem::path& file);
void WriteChart(std::span<const Comparison> comparisons, const std::filesystem::path& file);

}  // namespace rostrum::bench
