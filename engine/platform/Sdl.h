#pragma once

#include <SDL.h>

#include <memory>

namespace rostrum {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(char* text) const { SDL_free(text); }
};

/// Owns something that SDL made.
template <class Object>
using SdlPointer = std::unique_ptr<Object, SdlDeleter>;

}  // namespace rostrum
