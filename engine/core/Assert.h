#pragma once

namespace rostrum {

/// Prints the broken promise and aborts.
[[noreturn]] void ReportFailedAssertion(const char* condition, const char* file, int line);

}  // namespace rostrum

/// States what the code relies on. A failure is a fault of ours, never the user's: that is what Fail is for.
/// It is checked in builds with ROSTRUM_ASSERTIONS, and elsewhere only compiled.
#ifdef ROSTRUM_ASSERTIONS
#define ROSTRUM_ASSERT(...) \
    ((__VA_ARGS__) ? static_cast<void>(0) : ::rostrum::ReportFailedAssertion(#__VA_ARGS__, __FILE__, __LINE__))
#else
#define ROSTRUM_ASSERT(...) static_cast<void>(sizeof((__VA_ARGS__) ? 1 : 0))
#endif
