#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "Workload.h"
#include "support/Random.h"

namespace rostrum::bench {

struct Recipe {
    std::string Name;
    double Target = 1;  ///< How many times as fast as the fastest peer Rostrum should be. 0 for a mere comparison.
    std::function<Workload(test::Random&)> Make;
    std::string Row = {};  ///< For a cell of the matrix, its name without the size.
    std::string Set = {};
};

/// The scenes with these names, in which "main", "everyday", "matrix", "extra" and "wide" stand for whole sets, and the
/// shell's wildcards may be used. Throws an Error that lists the names if one is unknown.
std::vector<Recipe> SelectScenes(std::span<const std::string> names);

}  // namespace rostrum::bench
