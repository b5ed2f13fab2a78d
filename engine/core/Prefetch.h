// For loops over scattered memory, which spend their time waiting for it.
#pragma once

#include <algorithm>
#include <cstddef>

namespace rostrum {

/// Starts to load an object into the cache. It must be inlined, or GCC finds that the call has no effect and drops it.
template <class Object>
[[gnu::always_inline]] inline void Prefetch([[maybe_unused]] const Object* object,
                                            [[maybe_unused]] std::size_t bytes = sizeof(Object)) {
#ifdef __GNUC__
    constexpr std::size_t CacheLine = 64;
    const auto* first = reinterpret_cast<const char*>(object);
    for (std::size_t offset = 0; offset < bytes; offset += CacheLine) __builtin_prefetch(first + offset);
    if (alignof(Object) < CacheLine) __builtin_prefetch(first + bytes - 1);
#endif
}

/// Calls `run(first, end)` on short stretches of 0…count, so that it can prefetch for a whole stretch and then work on
/// it. Even a prefetch waits while its address is translated, and only those that come close together wait side by
/// side.
template <class Run>
void InBursts(std::size_t count, const Run& run) {
    constexpr std::size_t Burst = 64;
    for (std::size_t first = 0; first < count; first += Burst) run(first, std::min(first + Burst, count));
}

}  // namespace rostrum
