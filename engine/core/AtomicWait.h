// Sleeping until an atomic changes. The standard's own wait serves everywhere but in MinGW's library, which looks at
// the value before it takes its lock, so can miss a change and sleep for ever.
#pragma once

#include <atomic>
#include <cstdint>

#ifdef __MINGW32__
#include <windows.h>
#endif

namespace rostrum {

inline void SleepWhileEqual(std::atomic<std::uint32_t>& value, std::uint32_t old) {
#ifdef __MINGW32__
    while (value == old) WaitOnAddress(&value, &old, sizeof old, INFINITE);
#else
    value.wait(old);
#endif
}

inline void WakeSleepers(std::atomic<std::uint32_t>& value) {
#ifdef __MINGW32__
    WakeByAddressAll(&value);
#else
    value.notify_all();
#endif
}

}  // namespace rostrum
