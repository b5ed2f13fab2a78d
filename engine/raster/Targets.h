// Chooses the instruction sets that the kernels are compiled for. Include it before any Highway header.
#pragma once

// The kernels need vectors of a size that is known when compiling. CPUs with scalable vectors run the NEON kernels.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// The other fallback has one lane, which cannot be viewed as four channels. The tests hold this one to the same bytes.
#define HWY_BROKEN_EMU128 0

// Every 64-bit Arm has NEON, so there is nothing to pick at run time, and this is Highway's switch for not picking.
// Otherwise it asks for AES too, which a Raspberry Pi 4 lacks, and g++ cannot construct a struct of its vectors.
#ifdef __aarch64__
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
