#include <rostrum/core/Threads.h>

#include <atomic>
#include <thread>

#include "support/Support.h"

namespace rostrum::test {
namespace {

TEST(ThreadPool, CallsEachIndexOnceOnOneOfItsThreads) {
    for (const int threads : {1, 2, 7}) {
        const auto pool = MakeThreadPool({.Threads = threads});
        for (int count = 0; count < 200; ++count) {
            std::vector<int> calls(count), servedBy(count);
            pool->ForEach(count, [&](int index, int thread) {
                ++calls[index];
                servedBy[index] = thread;
            });
            ASSERT_EQ(calls, std::vector<int>(count, 1));
            for (const int thread : servedBy) ASSERT_LT(thread, threads);
        }
    }
}

TEST(ThreadPool, PassesOnAnExceptionAndGoesOnWorking) {
    const auto pool = MakeThreadPool({.Threads = 3});
    const auto failAt40 = [](int index, int /*thread*/) {
        if (index == 40) throw Error("forty");
    };
    EXPECT_EQ(GetError([&] { pool->ForEach(64, failAt40); }), "forty");
    std::atomic<int> sum = 0;
    pool->ForEach(64, [&](int index, int /*thread*/) { sum += index; });
    EXPECT_EQ(sum, 2016);
}

TEST(ThreadPool, CanBeSharedByThreadsAndByNestedLoops) {
    const auto pool = MakeThreadPool({.Threads = 3, .Spin = false, .Pin = false});
    std::atomic<int> calls = 0;
    const auto runNested = [&] { pool->ForEach(20, [&](int, int) { pool->ForEach(30, [&](int, int) { ++calls; }); }); };
    std::thread other(runNested);
    runNested();
    other.join();
    EXPECT_EQ(calls, 2 * 20 * 30);
}

TEST(ThreadPool, RefusesAnImpossibleNumberOfThreads) {
    EXPECT_THROW((void)MakeThreadPool({.Threads = -1}), Error);
    EXPECT_THROW((void)MakeThreadPool({.Threads = 1'000'000}), Error);
    EXPECT_GE(MakeThreadPool()->GetThreadCount(), 1);
}

}  // namespace
}  // namespace rostrum::test
