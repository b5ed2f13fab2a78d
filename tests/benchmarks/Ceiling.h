// A model of how much faster Rostrum could be on more cores than the machine has.
//
// The renderer splits its work as for that many threads. The tasks run one after another and each is timed, and is
// dealt to whichever ideal core is free first. With four tasks of 3, 1, 1 and 2 ms on two cores:
//
//     core 0    3 3 3
//     core 1    1 1 2 2        the loop would take 4 ms, in place of 7
//
// Ideal cores share no memory bus and wake at once, so real ones do worse: the result is a ceiling.
#pragma once

#include "Catalogue.h"
#include "Options.h"

namespace rostrum::bench {

/// Prints a table in Markdown, and writes it to the options' Markdown file if there is one.
void ReportCeilings(std::span<const Recipe> scenes, const Options& options);

}  // namespace rostrum::bench
