// Chooses the instruction sets that the kernels are compiled for. Include it before any Highway header.
#pragma once

// The kernels need vectors of a size that is known when compiling. CPUs with scalable vectors run the NEON kernels.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// The other fallback has one lane, which cannot be viewed as four channels. The tests hold this one to the same bytes.
#define HWY_BROKEN_EMU128 0
