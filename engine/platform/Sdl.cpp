#include "platform/Sdl.h"

#ifdef __linux__

#include <dlfcn.h>

#include "core/Fail.h"

namespace rostrum {

void* FindSdlFunction(const char* name) {
    static void* const library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
    void* function = library != nullptr ? dlsym(library, name) : nullptr;
    if (function == nullptr) Fail("a window needs {} from libSDL2-2.0.so.0; install SDL 2.0.22 or later", name);
    return function;
}

}  // namespace rostrum

#endif
