// The thread pool deals each thread an equal share of a loop's indices. A thread that finishes its own helps with the
// others'. The same thread starts on the same indices in every frame, and so finds their memory in its cache.
#include <rostrum/core/Threads.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "core/AtomicWait.h"
#include "core/Fail.h"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace rostrum {
namespace {

using Duration = std::chrono::steady_clock::duration;

/// A page has threads only if its host sends special headers. As a constant, this keeps their code out of its download.
#ifdef __EMSCRIPTEN__
constexpr bool HasThreads = false;
#else
constexpr bool HasThreads = true;
#endif

constexpr int MaxThreads = 1024;

constexpr std::chrono::microseconds BetweenStages(200);
/// Frames this close together are being drawn as fast as they can be, not at the pace of a display.
constexpr std::chrono::microseconds BetweenHurriedFrames(2000);

int CountCores() {
#ifdef __linux__
    // A container or taskset may allow fewer cores than the machine has.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int ChooseThreadCount(int asked) {
    if (asked < 0 || asked > MaxThreads)
        Fail("cannot run on {} threads; ask for 1 to {}, or 0 for every core", asked, MaxThreads);
    if constexpr (!HasThreads) return 1;
    return asked == 0 ? CountCores() : asked;
}

class ThreadPool final : public Executor {
public:
    explicit ThreadPool(ThreadPoolOptions options) : m_shares(ChooseThreadCount(options.Threads)) {
        // With more threads than cores, spinning or pinning would keep a thread that has work from running.
        const bool hasCoreEach = HasThreads && m_shares.size() > 1 && std::ssize(m_shares) <= CountCores();
        m_spins = options.Spin && hasCoreEach;
        m_pins = options.Pin && hasCoreEach;
    }
    ~ThreadPool() override {
        if constexpr (!HasThreads) return;
        m_stopping = true;
        m_loop += 2;
        WakeSleepers(m_loop);
        for (std::thread& worker : m_workers) worker.join();
    }
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    [[nodiscard]] int GetThreadCount() const override { return static_cast<int>(m_shares.size()); }

    void ForEach(int count, Body body) override {
        if (!HasThreads || GetThreadCount() == 1 || count <= 1 || m_busy.test_and_set()) {
            for (int index = 0; index < count; ++index) body(index, 0);
            return;
        }
        const auto release = [](std::atomic_flag* flag) { flag->clear(); };
        const std::unique_ptr<std::atomic_flag, decltype(release)> held(&m_busy, release);
        StartWorkers();
        if (m_pins) KeepWorkersOffThisCore();
        RunOnAllThreads(count, body);
    }

private:
    /// The indices that one thread starts on.
    struct alignas(64) Share {
        std::atomic<int> Next = 0;
        int End = 0;
    };

    void StartWorkers() {
        try {
            for (int thread = static_cast<int>(m_workers.size()) + 1; thread < GetThreadCount(); ++thread)
                m_workers.emplace_back([this, thread] { Serve(thread); });
        } catch (const std::system_error& error) {
            Fail("cannot start {} threads ({}); ask for fewer", GetThreadCount(), error.what());
        }
    }

    // In a virtual machine an idle core looks busy, so Linux often wakes a worker on the caller's own, where it waits
    // out the frame. Any other core that the caller may use will do.
    void KeepWorkersOffThisCore() {
#ifdef __linux__
        const int core = sched_getcpu();
        if (core < 0 || core == m_callersCore) return;
        m_callersCore = core;
        cpu_set_t others;
        if (sched_getaffinity(0, sizeof others, &others) != 0) return;
        CPU_CLR(core, &others);
        for (std::thread& worker : m_workers) pthread_setaffinity_np(worker.native_handle(), sizeof others, &others);
#endif
    }

    void RunOnAllThreads(int count, const Body& body) {
        m_body = &body;
        const std::int64_t threads = GetThreadCount();
        for (std::int64_t thread = 0; thread < threads; ++thread) {
            m_shares[thread].Next = static_cast<int>(count * thread / threads);
            m_shares[thread].End = static_cast<int>(count * (thread + 1) / threads);
        }
        ++m_loop;
        WakeSleepers(m_loop);
        Work(0);
        // Close the loop, and wait only for the workers that joined. One that has yet to wake delays nothing.
        ++m_loop;
        for (std::uint32_t joined = m_joined; joined != 0; joined = m_joined)
            WaitWhileEqual(m_joined, joined, BetweenStages);
        if (m_failure) std::rethrow_exception(std::exchange(m_failure, nullptr));
    }

    /// A worker's whole life: it joins each loop that it finds open.
    void Serve(int thread) {
        Duration spinFor = BetweenStages;
        for (std::uint32_t seen = 0; !m_stopping;) {
            const Duration waited = WaitWhileEqual(m_loop, seen, spinFor);
            if (waited > BetweenStages) spinFor = waited < BetweenHurriedFrames ? BetweenHurriedFrames : BetweenStages;
            seen = m_loop;
            if (seen % 2 == 0) continue;
            ++m_joined;
            if (m_loop == seen) Work(thread);
            if (--m_joined == 0) WakeSleepers(m_joined);
        }
    }

    void Work(int thread) {
        try {
            for (std::size_t offset = 0; offset < m_shares.size(); ++offset) {
                Share& share = m_shares[(thread + offset) % m_shares.size()];
                for (int index = share.Next++; index < share.End; index = share.Next++) (*m_body)(index, thread);
            }
        } catch (...) {
            const std::lock_guard lock(m_failureMutex);
            if (!m_failure) m_failure = std::current_exception();
        }
    }

    /// Returns how long it waited. Waking a sleeping thread takes longer than the gap between two stages of a frame,
    /// so it spins for a moment first.
    Duration WaitWhileEqual(std::atomic<std::uint32_t>& value, std::uint32_t old, Duration spinFor) const {
        const auto start = std::chrono::steady_clock::now();
        while (m_spins && value == old && std::chrono::steady_clock::now() - start < spinFor) {
        }
        SleepWhileEqual(value, old);
        return std::chrono::steady_clock::now() - start;
    }

    std::vector<Share> m_shares;
    bool m_spins = false;
    bool m_pins = false;
    [[maybe_unused]] int m_callersCore = -1;
    std::atomic_flag m_busy;
    const Body* m_body = nullptr;
    std::atomic<std::uint32_t> m_loop = 0;  ///< Odd while a loop is open for workers to join.
    std::atomic<std::uint32_t> m_joined = 0;
    std::atomic<bool> m_stopping = false;
    std::mutex m_failureMutex;
    std::exception_ptr m_failure;
    std::vector<std::thread> m_workers;
};

}  // namespace

std::shared_ptr<Executor> MakeThreadPool(ThreadPoolOptions options) { return std::make_shared<ThreadPool>(options); }

}  // namespace rostrum
