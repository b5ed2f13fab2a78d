#pragma once

#include <sys/types.h>

#include <functional>
#include <vector>

namespace rostrum::bench {

/// A peer's own threads. Linux often wakes a worker on its caller's core, where it waits out the frame. Rostrum's pool
/// guards against that, so the benchmark does the same for the peer.
class Workers {
public:
    /// Those that come into being while `start` runs.
    explicit Workers(const std::function<void()>& start);

    /// Does nothing unless there is a core for each.
    void KeepOffThisCore();

private:
    std::vector<pid_t> m_ids;
    int m_callersCore = -1;
};

}  // namespace rostrum::bench
