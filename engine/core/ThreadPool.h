#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace rostrum {

/// Runs loops on several threads, the caller's among them. Idle threads sleep. A loop allocates nothing.
class ThreadPool {
public:
    /// `threads` counts the caller's. 0 means one for each core that this process may use.
    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    [[nodiscard]] int GetThreadCount() const { return static_cast<int>(m_shares.size()); }

    /// Calls `body(index, thread)` for each index in [0, count), and returns when all are done. If any call throws,
    /// the first exception is thrown here. One loop runs at a time.
    template <class Body>
    void ForEach(int count, const Body& body) {
        Run(count, &body,
            [](const void* context, int index, int thread) { (*static_cast<const Body*>(context))(index, thread); });
    }

private:
    using Duration = std::chrono::steady_clock::duration;
    using Call = void (*)(const void* context, int index, int thread);

    /// The indices that one thread starts on. The same thread gets the same ones in every frame, and so finds their
    /// memory in its cache. Having finished, it helps with the others'.
    struct alignas(64) Share {
        std::atomic<int> Next = 0;
        int End = 0;
    };

    void Run(int count, const void* context, Call call);
    void Serve(int thread);
    void Work(int thread);
    void Stop();
    void KeepWorkersOffThisCore();
    Duration WaitWhileEqual(const std::atomic<std::uint32_t>& value, std::uint32_t old, Duration watchFor) const;

    std::vector<Share> m_shares;
    bool m_hasCoreEach;
    int m_callersCore = -1;
    const void* m_context = nullptr;
    Call m_call = nullptr;
    std::atomic<std::uint32_t> m_loop = 0;  ///< Odd while a loop is open for workers to join.
    std::atomic<std::uint32_t> m_joined = 0;
    std::atomic<bool> m_stopping = false;
    std::mutex m_failureMutex;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_workers;
};

}  // namespace rostrum
