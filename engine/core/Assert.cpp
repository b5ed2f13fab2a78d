#include "core/Assert.h"

#include <cstdio>
#include <cstdlib>

namespace rostrum {

void ReportFailedAssertion(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: Rostrum relies on %s, which does not hold\n", file, line, condition);
    std::abort();
}

}  // namespace rostrum
