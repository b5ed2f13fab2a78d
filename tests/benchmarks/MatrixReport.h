// A row of the matrix is one test in one style. Its ratio is the geometric mean over its sizes.
#pragma once

#include "Report.h"

namespace rostrum::bench {

/// Each of these takes cells that have a ratio, in the catalogue's order.
void PrintMatrixRows(std::span<const Comparison> cells);
/// Tests down and styles across, for one number of threads.
std::string FormatMatrixTable(std::span<const Comparison> cells);
/// The geometric mean, and how many rows are lost.
std::string SummariseMatrix(std::span<const Comparison> cells);

}  // namespace rostrum::bench
