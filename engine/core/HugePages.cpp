#include "core/HugePages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace rostrum {

void PreferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t pageBytes = std::size_t{2} << 20;
    if (std::align(pageBytes, pageBytes, memory, bytes) != nullptr)
        madvise(memory, bytes / pageBytes * pageBytes, MADV_HUGEPAGE);
#endif
}

}  // namespace rostrum
