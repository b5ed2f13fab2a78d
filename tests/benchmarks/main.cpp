// rostrum-bench. docs/benchmark.md describes the scenes and the method.
#include "raster/Targets.h"  // must come before Highway

#include <hwy/targets.h>
#include <strings.h>

#include <set>

#include "Ceiling.h"
#include "MatrixReport.h"
#include "Measure.h"
#include "core/Fail.h"
#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

void RestrictSimd(const std::string& name) {
    std::string known;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (strcasecmp(name.c_str(), hwy::TargetName(target)) == 0) return hwy::SetSupportedTargetsForTest(target);
        known += fmt::format(" {}", hwy::TargetName(target));
    }
    Fail("--simd: this processor and build have no \"{}\"; choose from{}", name, known);
}

std::vector<RendererKind> SelectRenderers(std::span<const std::string> names, int threads) {
    const std::vector<RendererKind> all = ListRenderers(threads);
    std::vector<RendererKind> selected;
    for (const std::string& name : names) {
        const auto kind = std::ranges::find(all, name, &RendererKind::Name);
        if (kind == all.end()) {
            std::string known;
            for (const RendererKind& other : all) known += fmt::format(" {}", other.Name);
            Fail("--renderers: this build has no \"{}\" for {} thread(s); choose from{}", name, threads, known);
        }
        selected.push_back(*kind);
    }
    return names.empty() ? all : selected;
}

/// Adds to `results`. Returns whether all the renderers drew the same picture.
bool RunScene(const Recipe& scene, std::span<const RendererKind> kinds, const Options& options,
              std::vector<Result>& results) {
    try {
        Random random(options.Seed);
        const Measurement measurement = Measure(scene.Name, scene.Make(random), kinds, options);
        const Comparison comparison = Compare(scene, options.Threads, measurement.Results);
        if (scene.Row.empty() || !comparison.GetRatio()) PrintRow(comparison, measurement.OurMegabytes);
        for (const std::string& mismatch : measurement.Mismatches) fmt::print(stderr, "{}\n", mismatch);
        results.insert(results.end(), measurement.Results.begin(), measurement.Results.end());
        return measurement.Mismatches.empty();
    } catch (const Unavailable& unavailable) {
        fmt::print("{:<24} skipped: {}\n", scene.Name, unavailable.Reason);
        return true;
    }
}

/// Those that have a ratio, by scene and then by the number of threads.
std::vector<Comparison> CompareAll(std::span<const Recipe> scenes, std::span<const Result> results) {
    std::set<int> threadCounts;
    for (const Result& result : results) threadCounts.insert(result.Threads);
    std::vector<Comparison> comparisons;
    for (const Recipe& scene : scenes)
        for (const int threads : threadCounts)
            if (Comparison comparison = Compare(scene, threads, results); comparison.GetRatio())
                comparisons.push_back(std::move(comparison));
    return comparisons;
}

/// Prints each row of the matrix as soon as its last cell is measured.
bool RunScenes(std::span<const Recipe> scenes, std::span<const RendererKind> kinds, const Options& options,
               std::vector<Result>& results) {
    bool agreed = true;
    for (auto rowStart = scenes.begin(), scene = rowStart; scene != scenes.end();) {
        agreed &= RunScene(*scene++, kinds, options, results);
        if (scene != scenes.end() && scene->Row == rowStart->Row) continue;
        if (!rowStart->Row.empty()) PrintMatrixRows(CompareAll({rowStart, scene}, results));
        rowStart = scene;
    }
    return agreed;
}

int Run(const Options& options) {
    const std::vector<Recipe> scenes = SelectScenes(options.Scenes);
    const std::vector<RendererKind> kinds = SelectRenderers(options.Renderers, options.Threads);
    if (!options.Simd.empty()) RestrictSimd(options.Simd);
    if (options.IdealCores > 0) {
        ReportCeilings(scenes, options);
        return 0;
    }
    if (!options.SaveFolder.empty()) std::filesystem::create_directories(options.SaveFolder);

    std::vector<Result> results;
    for (const std::string& file : options.ResultFiles)
        std::ranges::copy(ReadResults(file), std::back_inserter(results));
    if (scenes.front().Row.empty()) PrintHeading();
    const bool agreed = !options.ResultFiles.empty() || RunScenes(scenes, kinds, options, results);

    const std::vector<Comparison> comparisons = CompareAll(scenes, results);
    std::vector<Comparison> wholeScenes = comparisons;
    std::erase_if(wholeScenes, [](const Comparison& comparison) { return !comparison.Row.empty(); });
    if (!options.ResultFiles.empty())
        for (const Comparison& comparison : wholeScenes) PrintRow(comparison, std::nullopt);
    PrintSummary(comparisons);
    if (!options.JsonFile.empty()) WriteResults(results, options.JsonFile);
    if (!options.MarkdownFile.empty()) WriteMarkdown(comparisons, options.MarkdownFile);
    if (!options.ChartFile.empty()) WriteChart(wholeScenes, options.ChartFile);
    return agreed ? 0 : 1;
}

}  // namespace
}  // namespace rostrum::bench

int main(int argc, char** argv) {
    try {
        return rostrum::bench::Run(rostrum::bench::ReadOptions(argc, argv));
    } catch (const std::exception& error) {
        fmt::print(stderr, "rostrum-bench: {}\n", error.what());
        return 2;
    }
}
