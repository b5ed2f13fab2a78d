// For loops over scattered memory, which spend their time waiting for it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace rostrum {

/// Starts to load the cache line that is `offset` bytes from `address`, whether or not there is anything there.
/// A function that only prefetches must be inlined, or GCC finds that the call has no effect and drops it.
[[gnu::always_inline]] inline void PrefetchLine([[maybe_unused]] const void* address,
                                                [[maybe_unused]] std::ptrdiff_t offset = 0) {
#ifdef __GNUC__
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the sum may lie outside the array, which a pointer may not
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(address) + offset));
#endif
}

/// The same for a whole object.
template <class Object>
[[gnu::always_inline]] inline void Prefetch(const Object* object, std::ptrdiff_t bytes = sizeof(Object)) {
    constexpr std::ptrdiff_t CacheLine = 64;
    for (std::ptrdiff_t offset = 0; offset < bytes; offset += CacheLine) PrefetchLine(object, offset);
    if (alignof(Object) < CacheLine) PrefetchLine(object, bytes - 1);
}

inline constexpr std::size_t BurstLength = 64;

/// Calls `run(first, end)` on short stretches of 0…count, so that it can prefetch for a whole stretch and then work on
/// it. Even a prefetch waits while its address is translated, and only those that come close together share the wait.
template <class Run>
void InBursts(std::size_t count, const Run& run) {
    for (std::size_t first = 0; first < count; first += BurstLength) run(first, std::min(first + BurstLength, count));
}

}  // namespace rostrum
