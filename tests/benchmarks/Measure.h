#pragma once

#include "Contender.h"
#include "Options.h"
#include "Result.h"

namespace rostrum::bench {

struct Measurement {
    std::vector<Result> Results;
    std::vector<std::string>
        Mismatches;           ///< A sentence for each renderer that drew another picture, and was not timed.
    double OurMegabytes = 0;  ///< The heap that Rostrum held after its last frame.
};

double GetPercentile(std::vector<double> values, std::size_t percent);

/// Checks that the renderers draw the same picture, then times them in turns.
Measurement Measure(const std::string& scene, const Workload& workload, std::span<const RendererKind> kinds,
                    const Options& options);

}  // namespace rostrum::bench
