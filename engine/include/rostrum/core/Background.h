#pragma once

#include <rostrum/core/Threads.h>

#include <future>

namespace rostrum {

/// Whether a long job may have a thread to itself. Not if only one thread was asked for, nor in a browser.
[[nodiscard]] inline bool AllowsBackground([[maybe_unused]] const Parallelism& threads) {
#ifdef __EMSCRIPTEN__
    return false;
#else
    return threads != 1;
#endif
}

/// Starts `job` on a thread of its own, which the future waits for when it is destroyed. Where that is not allowed,
/// the job is deferred: it runs on the thread that asks for its result.
template <class Job>
[[nodiscard]] auto StartInBackground(const Parallelism& threads, Job job) {
    return std::async(AllowsBackground(threads) ? std::launch::async : std::launch::deferred, std::move(job));
}

}  // namespace rostrum
