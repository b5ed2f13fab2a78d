#pragma once

#include <rostrum/core/Threads.h>

namespace rostrum::test {

/// Claims two threads, runs on the caller's, and counts the loops that it is given.
struct CountingExecutor final : Executor {
    int Loops = 0;

    [[nodiscard]] int GetThreadCount() const override { return 2; }
    void ForEach(int count, Body body) override {
        ++Loops;
        for (int i = 0; i < count; ++i) body(i, 0);
    }
};

}  // namespace rostrum::test
