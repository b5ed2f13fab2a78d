#include "platform/sdl/Sdl.h"

#include <fmt/format.h>

#ifdef __linux__
#include <dlfcn.h>
#endif

#include "platform/Display.h"

namespace rostrum {

#ifdef __linux__
void* FindSdlFunction(const char* name) {
    static void* const library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
    void* function = library != nullptr ? dlsym(library, name) : nullptr;
    if (function == nullptr)
        throw WindowError(fmt::format("a window needs {} from libSDL2-2.0.so.0; install SDL 2.0.22 or later", name));
    return function;
}
#endif

void FailInSdl(std::string_view what) { throw WindowError(fmt::format("{}: {}", what, SDL_GetError())); }

}  // namespace rostrum
