#pragma once

#include <rostrum/platform/PointerShape.h>

#include "platform/sdl/Sdl.h"

namespace rostrum {

/// The system's cursors, each made when it is first shown. It must not outlive SDL's video.
class SdlCursor {
public:
    void Show(PointerShape shape) {
        SDL_ShowCursor(shape == PointerShape::Hidden ? SDL_DISABLE : SDL_ENABLE);
        if (shape == PointerShape::Hidden) return;
        const auto index = static_cast<std::size_t>(shape);
        if (!m_cursors[index]) m_cursors[index].reset(SDL_CreateSystemCursor(SystemCursors[index]));
        SDL_SetCursor(m_cursors[index].get());  // one that the system lacks is null, which changes nothing
    }

private:
    /// In the order of PointerShape.
    static constexpr SDL_SystemCursor SystemCursors[] = {
        SDL_SYSTEM_CURSOR_ARROW,    SDL_SYSTEM_CURSOR_IBEAM,  SDL_SYSTEM_CURSOR_HAND,   SDL_SYSTEM_CURSOR_CROSSHAIR,
        SDL_SYSTEM_CURSOR_SIZEALL,  SDL_SYSTEM_CURSOR_SIZEWE, SDL_SYSTEM_CURSOR_SIZENS, SDL_SYSTEM_CURSOR_SIZENESW,
        SDL_SYSTEM_CURSOR_SIZENWSE, SDL_SYSTEM_CURSOR_WAIT,   SDL_SYSTEM_CURSOR_NO};
    static_assert(std::size(SystemCursors) == static_cast<std::size_t>(PointerShape::Hidden));

    SdlPointer<SDL_Cursor> m_cursors[std::size(SystemCursors)];
};

}  // namespace rostrum
