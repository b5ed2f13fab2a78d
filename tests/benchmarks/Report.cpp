#include "Report.h"

#include <fstream>
#include <map>
#include <set>

#include "Contender.h"
#include "MatrixReport.h"
#include "core/Fail.h"

namespace rostrum::bench {
namespace {

constexpr auto RowFormat = "{:<24} {:>7} {:>8} {:>8} {:>8} {:>6} {:>7} {:>6} {:<5} {}\n";

std::string FormatTarget(double target) { return target > 0 ? fmt::format("{:g}×", target) : ""; }

}  // namespace

std::string FormatMs(double ms) {
    return fmt::format("{:.{}f}", ms, ms < 0.01 ? 4 : ms < 1 ? 3 : ms < 10 ? 2 : ms < 100 ? 1 : 0);
}

std::optional<double> Comparison::GetRatio() const {
    if (!Rostrum || Peers.empty()) return std::nullopt;
    return Peers[0].MedianMs / Rostrum->MedianMs;
}

Comparison Compare(const Recipe& scene, int threads, std::span<const Result> results) {
    Comparison comparison{scene.Name, threads, scene.Target, scene.Row, scene.Set};
    for (const Result& result : results) {
        if (result.Scene != scene.Name || result.Threads != threads) continue;
        if (result.Renderer == Ours)
            comparison.Rostrum = result;
        else
            comparison.Peers.push_back(result);
    }
    std::ranges::sort(comparison.Peers, {}, &Result::MedianMs);
    return comparison;
}

void PrintHeading() {
    fmt::print(RowFormat, "scene", "threads", "median", "p99", "first", "MB", "ratio", "target", "",
               "peers: median (p99, first), all in ms");
}

void PrintRow(const Comparison& comparison, std::optional<double> megabytes) {
    const auto ours = [&](double Result::* time) {
        return comparison.Rostrum ? FormatMs(*comparison.Rostrum.*time) : "";
    };
    std::string peers;
    for (const Result& peer : comparison.Peers) {
        peers += fmt::format("{} {}", peer.Renderer, FormatMs(peer.MedianMs));
        if (&peer == comparison.Peers.data())
            peers += fmt::format(" ({}, {})", FormatMs(peer.P99Ms), FormatMs(peer.FirstMs));
        peers += "  ";
    }
    const std::optional<double> ratio = comparison.GetRatio();
    fmt::print(RowFormat, comparison.Scene, comparison.Threads, ours(&Result::MedianMs), ours(&Result::P99Ms),
               ours(&Result::FirstMs), megabytes ? fmt::format("{:.1f}", *megabytes) : "",
               ratio ? fmt::format("{:.2f}×", *ratio) : "", FormatTarget(comparison.Target),
               ratio && *ratio < comparison.Target ? "SHORT" : "", peers);
    std::fflush(stdout);
}

double GetMeanRatio(std::span<const Comparison> comparisons) {
    double sum = 0;
    for (const Comparison& comparison : comparisons) sum += std::log(*comparison.GetRatio());
    return std::exp(sum / static_cast<double>(comparisons.size()));
}

namespace {

std::map<std::pair<std::string, int>, std::vector<Comparison>> GroupBySetAndThreads(
    std::span<const Comparison> comparisons) {
    std::map<std::pair<std::string, int>, std::vector<Comparison>> groups;
    for (const Comparison& comparison : comparisons) groups[{comparison.Set, comparison.Threads}].push_back(comparison);
    return groups;
}

std::string Summarise(std::span<const Comparison> group) {
    const Comparison& first = group.front();
    const std::string title =
        fmt::format("`{}` on {} thread{}: ", first.Set, first.Threads, first.Threads == 1 ? "" : "s");
    if (!first.Row.empty()) return title + SummariseMatrix(group) + ".\n";
    const auto missed =
        std::ranges::count_if(group, [](const Comparison& one) { return *one.GetRatio() < one.Target; });
    return title + fmt::format("{:.2f}× in geometric mean; {} of {} scenes short of their targets.\n",
                               GetMeanRatio(group), missed, group.size());
}

/// Leaves out the cells of the matrix.
std::string FormatSceneTable(std::span<const Comparison> comparisons) {
    std::set<int> threadCounts;
    std::vector<const Comparison*> rows;  // the first comparison of each scene
    for (const Comparison& comparison : comparisons) {
        if (!comparison.Row.empty()) continue;
        threadCounts.insert(comparison.Threads);
        if (rows.empty() || rows.back()->Scene != comparison.Scene) rows.push_back(&comparison);
    }
    if (rows.empty()) return "";

    std::string table = "| Scene | Target |", rule = "|---|--:|";
    for (const int threads : threadCounts) {
        table +=
            fmt::format(" Rostrum, {} thread{} (ms) | Fastest peer (ms) | Ratio |", threads, threads == 1 ? "" : "s");
        rule += "--:|---|--:|";
    }
    table += "\n" + rule + "\n";
    for (const Comparison* row : rows) {
        table += fmt::format("| `{}` | {} |", row->Scene, FormatTarget(row->Target));
        for (const int threads : threadCounts) {
            const auto cell = std::ranges::find_if(comparisons, [&](const Comparison& other) {
                return other.Scene == row->Scene && other.Threads == threads;
            });
            table += cell == comparisons.end()
                         ? " | | |"
                         : fmt::format(" {} | {} {} | **{:.2f}×** |", FormatMs(cell->Rostrum->MedianMs),
                                       cell->Peers[0].Renderer, FormatMs(cell->Peers[0].MedianMs), *cell->GetRatio());
        }
        table += "\n";
    }
    return table;
}

}  // namespace

void PrintSummary(std::span<const Comparison> comparisons) {
    for (const auto& [key, group] : GroupBySetAndThreads(comparisons))
        if (group.size() > 1) fmt::print("{}", Summarise(group));
}

void WriteMarkdown(std::span<const Comparison> comparisons, const std::filesystem::path& file) {
    std::string text = FormatSceneTable(comparisons);
    for (const auto& [key, group] : GroupBySetAndThreads(comparisons)) {
        text += fmt::format("\n{}", Summarise(group));
        if (!group.front().Row.empty()) text += fmt::format("\n{}", FormatMatrixTable(group));
    }
    WriteText(text, file);
}

void WriteText(const std::string& text, const std::filesystem::path& file) {
    if (!(std::ofstream(file) << text << std::flush)) Fail("{}: cannot be written; check its folder", file.string());
}

}  // namespace rostrum::bench
