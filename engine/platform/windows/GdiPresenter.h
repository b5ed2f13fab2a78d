#pragma once

#include "platform/sdl/Presenter.h"

namespace rostrum {

/// Hands Windows a bitmap with every pixel of the window, at any display scale, and needs no GPU. SDL's own surface
/// would do the same, but before SDL 2.28 it is sized in points.
[[nodiscard]] std::unique_ptr<Presenter> MakeGdiPresenter(SDL_Window* window);

}  // namespace rostrum
