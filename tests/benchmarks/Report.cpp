#include "Report.h"

#include <fstream>
#include <set>

#include "Contender.h"
#include "core/Fail.h"

namespace rostrum::bench {
namespace {

constexpr auto RowFormat = "{:<24} {:>7} {:>8} {:>8} {:>8} {:>6} {:>7} {:>6} {:<5} {}\n";

std::string FormatMs(double ms) { return fmt::format("{:.{}f}", ms, ms < 10 ? 2 : ms < 100 ? 1 : 0); }
std::string FormatTarget(double target) { return target > 0 ? fmt::format("{:g}×", target) : ""; }

}  // namespace

std::optional<double> Comparison::GetRatio() const {
    if (!Rostrum || Peers.empty()) return std::nullopt;
    return Peers[0].MedianMs / Rostrum->MedianMs;
}

Comparison Compare(const Recipe& scene, int threads, std::span<const Result> results) {
    Comparison comparison{scene.Name, threads, scene.Target};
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

void WriteMarkdown(std::span<const Comparison> comparisons, const std::filesystem::path& file) {
    std::set<int> threadCounts;
    std::vector<const Comparison*> rows;  // the first comparison of each scene
    for (const Comparison& comparison : comparisons) {
        threadCounts.insert(comparison.Threads);
        if (rows.empty() || rows.back()->Scene != comparison.Scene) rows.push_back(&comparison);
    }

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
    if (!(std::ofstream(file) << table << std::flush)) Fail("{}: cannot be written; check its folder", file.string());
}

}  // namespace rostrum::bench
