// Which sanitizer the tests are built with. g++ and Clang each have their own way to say so.
#pragma once

#ifdef __has_feature
#define ROSTRUM_HAS_FEATURE(name) __has_feature(name)
#else
#define ROSTRUM_HAS_FEATURE(name) 0
#endif

#if defined(__SANITIZE_ADDRESS__) || ROSTRUM_HAS_FEATURE(address_sanitizer)
#define ROSTRUM_ADDRESS_SANITIZER
#endif
#if defined(__SANITIZE_THREAD__) || ROSTRUM_HAS_FEATURE(thread_sanitizer)
#define ROSTRUM_THREAD_SANITIZER
#endif
