#include "core/ThreadPool.h"

#include <algorithm>
#include <utility>

#include "core/Fail.h"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace rostrum {
namespace {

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

std::size_t ChooseThreadCount(int asked) {
    if (asked < 0 || asked > MaxThreads)
        Fail("cannot run on {} threads; ask for 1 to {}, or 0 for every core", asked, MaxThreads);
    return asked == 0 ? CountCores() : asked;
}

}  // namespace

ThreadPool::ThreadPool(int threads)
    : m_shares(ChooseThreadCount(threads)), m_hasCoreEach(GetThreadCount() <= CountCores()) {
    try {
        for (int thread = 1; thread < GetThreadCount(); ++thread)
            m_workers.emplace_back([this, thread] { Serve(thread); });
    } catch (const std::system_error& error) {
        Stop();
        Fail("cannot start {} threads ({}); ask for fewer", GetThreadCount(), error.what());
    }
}

ThreadPool::~ThreadPool() { Stop(); }

void ThreadPool::Stop() {
    m_stopping = true;
    m_loop += 2;
    m_loop.notify_all();
}

// Waking a sleeping thread takes longer than the gap between two stages of a frame, so watch for a moment first,
// unless that would keep another of the threads from its core. Returns how long it waited.
ThreadPool::Duration ThreadPool::WaitWhileEqual(const std::atomic<std::uint32_t>& value, std::uint32_t old,
                                                Duration watchFor) const {
    const auto start = std::chrono::steady_clock::now();
    while (m_hasCoreEach && value == old && std::chrono::steady_clock::now() - start < watchFor) {
    }
    value.wait(old);
    return std::chrono::steady_clock::now() - start;
}

// In a virtual machine an idle core looks busy, so Linux often wakes a worker on the caller's own, where it waits out
// the frame. Any other core that the caller may use will do.
void ThreadPool::KeepWorkersOffThisCore() {
#ifdef __linux__
    const int core = sched_getcpu();
    if (!m_hasCoreEach || core < 0 || core == std::exchange(m_callersCore, core)) return;
    cpu_set_t others;
    if (sched_getaffinity(0, sizeof others, &others) != 0) return;
    CPU_CLR(core, &others);
    for (std::jthread& worker : m_workers) pthread_setaffinity_np(worker.native_handle(), sizeof others, &others);
#endif
}

void ThreadPool::Run(int count, const void* context, Call call) {
    if (m_workers.empty() || count <= 1) {
        for (int index = 0; index < count; ++index) call(context, index, 0);
        return;
    }
    KeepWorkersOffThisCore();
    m_context = context;
    m_call = call;
    const std::int64_t threads = GetThreadCount();
    for (std::int64_t thread = 0; thread < threads; ++thread) {
        m_shares[thread].Next = static_cast<int>(count * thread / threads);
        m_shares[thread].End = static_cast<int>(count * (thread + 1) / threads);
    }
    ++m_loop;
    m_loop.notify_all();
    Work(0);
    // Close the loop, and wait only for the workers that joined. One that has yet to wake delays nothing.
    ++m_loop;
    for (std::uint32_t joined = m_joined; joined != 0; joined = m_joined)
        WaitWhileEqual(m_joined, joined, BetweenStages);
    if (m_failure) std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void ThreadPool::Serve(int thread) {
    Duration watchFor = BetweenStages;
    for (std::uint32_t seen = 0; !m_stopping;) {
        if (const Duration waited = WaitWhileEqual(m_loop, seen, watchFor); waited > BetweenStages)
            watchFor = waited < BetweenHurriedFrames ? BetweenHurriedFrames : BetweenStages;
        seen = m_loop;
        if (seen % 2 == 0) continue;
        ++m_joined;
        if (m_loop == seen) Work(thread);
        if (--m_joined == 0) m_joined.notify_one();
    }
}

void ThreadPool::Work(int thread) {
    try {
        for (std::size_t offset = 0; offset < m_shares.size(); ++offset) {
            Share& share = m_shares[(thread + offset) % m_shares.size()];
            for (int index = share.Next++; index < share.End; index = share.Next++) m_call(m_context, index, thread);
        }
    } catch (...) {
        const std::lock_guard lock(m_failureMutex);
        if (!m_failure) m_failure = std::current_exception();
    }
}

}  // namespace rostrum
