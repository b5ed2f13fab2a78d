#pragma once

#include "raster/Targets.h"
// Highway must see the targets first.
#include <hwy/targets.h>

namespace rostrum::test {

/// Calls `action(name)` with the kernels held to each instruction set that this processor can run.
template <class Action>
void ForEachSimdTarget(const Action& action) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        action(hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace rostrum::test
