#pragma once

#include <rostrum/render/Renderer.h>

#include "platform/sdl/Sdl.h"

namespace rostrum {

/// Gets a canvas onto the glass, with the renderer writing straight into the memory that is shown.
class Presenter {
public:
    struct Size {
        int Width = 0;
        int Height = 0;
    };

    /// The quickest kind that the video driver has. It must not outlive `window`.
    [[nodiscard]] static std::unique_ptr<Presenter> Make(SDL_Window* window);
    virtual ~Presenter() = default;

    /// The size that the next canvas must have. Ask after pumping events, since a resize replaces the memory.
    [[nodiscard]] virtual Size GetPixelSize() = 0;
    virtual void Paint(const Canvas& canvas, Renderer& renderer) = 0;
    /// May wait for the display.
    virtual void Show() = 0;
};

}  // namespace rostrum
