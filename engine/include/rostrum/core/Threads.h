// The one way that Rostrum gets threads. Whatever works in parallel takes a Parallelism.
#pragma once

#include <concepts>
#include <memory>
#include <utility>

namespace rostrum {

/// Runs the steps of a loop in parallel. Derive from it to lend Rostrum the threads of your own job system.
class Executor {
public:
    /// One step of a loop, called as `body(index, thread)`. It refers to a function that it does not own.
    class Body {
    public:
        template <std::invocable<int, int> Function>
        Body(const Function& function)
            : m_function(&function), m_call([](const void* context, int index, int thread) {
                  (*static_cast<const Function*>(context))(index, thread);
              }) {}

        void operator()(int index, int thread) const { m_call(m_function, index, thread); }

    private:
        const void* m_function;
        void (*m_call)(const void* context, int index, int thread);
    };

    virtual ~Executor() = default;

    /// The most steps that run at once. It is at least 1, and never changes.
    [[nodiscard]] virtual int GetThreadCount() const = 0;

    /// Calls `body` once for each index in [0, count), in any order, and returns when all are done. `thread` is in
    /// [0, GetThreadCount()), and no two steps of the loop may run with the same one at once: it picks scratch memory.
    /// If a step throws, the exception must come out here, once no step is running.
    virtual void ForEach(int count, Body body) = 0;
};

struct ThreadPoolOptions {
    int Threads = 0;   ///< The caller's included. 0 means one for each core that the process may use.
    bool Spin = true;  ///< A worker watches for the next loop for up to 2 ms before it sleeps. Quicker, but uses power.
    bool Pin = true;   ///< Workers are kept off the core that the caller is on. Only Linux does so.
};

/// Makes Rostrum's own executor. Its threads start with the first loop that needs them. It may be shared freely: a
/// loop that finds it busy runs on its caller's thread alone. Throws an Error for an impossible number of threads.
[[nodiscard]] std::shared_ptr<Executor> MakeThreadPool(ThreadPoolOptions options = {});

/// Where a job gets its threads: a number of them to start for itself, or an executor to share.
class Parallelism {
public:
    /// `threads` counts the caller's. 0 means one for each core, and 1 starts none.
    Parallelism(int threads = 0) : m_threads(threads) {}
    template <std::derived_from<Executor> Supplied>
    Parallelism(std::shared_ptr<Supplied> executor) : m_executor(std::move(executor)) {}

    /// The number of threads that was asked for, or that the executor has.
    operator int() const { return m_executor ? m_executor->GetThreadCount() : m_threads; }

    /// The executor that was given, or else a new pool.
    [[nodiscard]] std::shared_ptr<Executor> GetExecutor() const {
        return m_executor ? m_executor : MakeThreadPool({.Threads = m_threads});
    }

private:
    int m_threads = 0;
    std::shared_ptr<Executor> m_executor;
};

}  // namespace rostrum
