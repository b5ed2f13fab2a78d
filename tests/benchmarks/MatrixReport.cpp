#include "MatrixReport.h"

#include <fmt/format.h>

#include "scenes/Matrix.h"

namespace rostrum::bench {
namespace {

std::string GetTest(const Comparison& cell) { return cell.Row.substr(0, cell.Row.find('.')); }

/// The runs of cells that have the same key.
template <class GetKey>
std::vector<std::span<const Comparison>> SplitBy(std::span<const Comparison> cells, const GetKey& getKey) {
    std::vector<std::span<const Comparison>> runs;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto end = std::find_if(first, cells.end(), [&](const Comparison& cell) {
            return std::invoke(getKey, cell) != std::invoke(getKey, *first);
        });
        runs.emplace_back(first, end);
        first = end;
    }
    return runs;
}

std::string FormatTableLine(std::string_view title, std::span<const Comparison> cells) {
    std::string line = fmt::format("| {} |", title);
    for (const char* style : MatrixStyles) {
        std::vector<Comparison> styled;
        std::ranges::copy_if(cells, std::back_inserter(styled),
                             [&](const Comparison& cell) { return cell.Row.ends_with(fmt::format(".{}", style)); });
        line += styled.empty() ? " |" : fmt::format(" {:.2f}× |", GetMeanRatio(styled));
    }
    return line + "\n";
}

void PrintMatrixRow(std::span<const Comparison> cells) {
    const double ratio = GetMeanRatio(cells);
    fmt::print("{:<32} {:>6.2f}× {:<4}", cells[0].Row, ratio, ratio < 1 ? "LOST" : "");
    for (const Comparison& cell : cells)
        fmt::print(" {:>4}: {:>5.2f}× {:>5.2f} ms", cell.Scene.substr(cell.Row.size() + 1), *cell.GetRatio(),
                   cell.Rostrum->MedianMs);
    fmt::print("\n");
    std::fflush(stdout);
}

}  // namespace

void PrintMatrixRows(std::span<const Comparison> cells) {
    std::ranges::for_each(SplitBy(cells, &Comparison::Row), PrintMatrixRow);
}

std::string FormatMatrixTable(std::span<const Comparison> cells) {
    std::string table = "| Test |";
    std::string rule = "|---|";
    for (const char* style : MatrixStyles) {
        table += fmt::format(" `{}` |", style);
        rule += "--:|";
    }
    table += "\n" + rule + "\n";
    for (const auto test : SplitBy(cells, GetTest))
        table += FormatTableLine(fmt::format("`{}`", GetTest(test[0])), test);
    return table + FormatTableLine("Geometric mean", cells);
}

std::string SummariseMatrix(std::span<const Comparison> cells) {
    const auto rows = SplitBy(cells, &Comparison::Row);
    const auto lost = std::ranges::count_if(rows, [](auto row) { return GetMeanRatio(row) < 1; });
    const auto worst = std::ranges::min(rows, {}, GetMeanRatio);
    return fmt::format("{:.2f}× in geometric mean; {} of {} rows lost; the lowest is `{}` at {:.2f}×",
                       GetMeanRatio(cells), lost, rows.size(), worst[0].Row, GetMeanRatio(worst));
}

}  // namespace rostrum::bench
