#include "painters/Workers.h"

#include <sched.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <utility>

namespace rostrum::bench {
namespace {

std::set<pid_t> ListThreads() {
    std::set<pid_t> ids;
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task"))
        ids.insert(std::stoi(task.path().filename()));
    return ids;
}

}  // namespace

Workers::Workers(const std::function<void()>& start) {
    const std::set<pid_t> before = ListThreads();
    start();
    std::ranges::set_difference(ListThreads(), before, std::back_inserter(m_ids));
}

void Workers::KeepOffThisCore() {
    const int core = sched_getcpu();
    if (core < 0 || std::exchange(m_callersCore, core) == core) return;
    cpu_set_t others;
    if (sched_getaffinity(0, sizeof others, &others) != 0) return;
    CPU_CLR(core, &others);
    if (CPU_COUNT(&others) < std::ssize(m_ids)) return;
    for (const pid_t id : m_ids) sched_setaffinity(id, sizeof others, &others);
}

}  // namespace rostrum::bench
