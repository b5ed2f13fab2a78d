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
};

/// The scenes with these names, in which "main", "everyday", "extra" and "wide" stand for whole sets.
/// Throws an Error that lists the names if one is unknown.
std::vector<Recipe> SelectScenes(std::span<const std::string> names);

}  // namespace rostrum::bench
