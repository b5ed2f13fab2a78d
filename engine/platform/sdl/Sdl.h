#pragma once

#include <SDL.h>

#include <memory>
#include <string_view>

namespace rostrum {

// On Linux SDL stands on some fifty libraries for sound and displays. Loading them takes longer than drawing a small
// map, so they are left until a window needs them. Each name below hides SDL's own, and calls stay as SDL's manual has
// them. A function that is left out of the list still works, but links SDL to every program's start again.
#ifdef __linux__

/// Loads SDL the first time. Throws an Error if it is not installed.
[[nodiscard]] void* FindSdlFunction(const char* name);

template <class Signature>
struct LateFunction;

template <class Result, class... Parameters>
struct LateFunction<Result(Parameters...)> {
    const char* Name;

    Result operator()(Parameters... arguments) const {
        return reinterpret_cast<Result (*)(Parameters...)>(FindSdlFunction(Name))(arguments...);
    }
};

#undef SDL_free  // SDL makes it a macro when it sees an analyser

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#define ROSTRUM_LOAD_LATE(name) \
    inline constexpr LateFunction<decltype(::name)> name { #name }
// NOLINTEND(bugprone-macro-parentheses)
ROSTRUM_LOAD_LATE(SDL_ConvertPixels);
ROSTRUM_LOAD_LATE(SDL_CreateRenderer);
ROSTRUM_LOAD_LATE(SDL_CreateSystemCursor);
ROSTRUM_LOAD_LATE(SDL_CreateTexture);
ROSTRUM_LOAD_LATE(SDL_CreateWindow);
ROSTRUM_LOAD_LATE(SDL_DestroyRenderer);
ROSTRUM_LOAD_LATE(SDL_DestroyTexture);
ROSTRUM_LOAD_LATE(SDL_DestroyWindow);
ROSTRUM_LOAD_LATE(SDL_EventState);
ROSTRUM_LOAD_LATE(SDL_FreeCursor);
ROSTRUM_LOAD_LATE(SDL_GameControllerClose);
ROSTRUM_LOAD_LATE(SDL_GameControllerFromInstanceID);
ROSTRUM_LOAD_LATE(SDL_GameControllerOpen);
ROSTRUM_LOAD_LATE(SDL_GameControllerUpdate);
ROSTRUM_LOAD_LATE(SDL_GetClipboardText);
ROSTRUM_LOAD_LATE(SDL_GetCurrentVideoDriver);
ROSTRUM_LOAD_LATE(SDL_GetDesktopDisplayMode);
ROSTRUM_LOAD_LATE(SDL_GetError);
ROSTRUM_LOAD_LATE(SDL_GetHint);
ROSTRUM_LOAD_LATE(SDL_GetHintBoolean);
ROSTRUM_LOAD_LATE(SDL_GetKeyFromScancode);
ROSTRUM_LOAD_LATE(SDL_GetRendererOutputSize);
ROSTRUM_LOAD_LATE(SDL_GetWindowDisplayIndex);
ROSTRUM_LOAD_LATE(SDL_GetWindowFlags);
ROSTRUM_LOAD_LATE(SDL_GetWindowFromID);
ROSTRUM_LOAD_LATE(SDL_GetWindowSize);
ROSTRUM_LOAD_LATE(SDL_GetWindowSurface);
ROSTRUM_LOAD_LATE(SDL_InitSubSystem);
ROSTRUM_LOAD_LATE(SDL_IsTextInputActive);
ROSTRUM_LOAD_LATE(SDL_JoystickGetDeviceInstanceID);
ROSTRUM_LOAD_LATE(SDL_LockTexture);
ROSTRUM_LOAD_LATE(SDL_NumJoysticks);
ROSTRUM_LOAD_LATE(SDL_PollEvent);
ROSTRUM_LOAD_LATE(SDL_QuitSubSystem);
ROSTRUM_LOAD_LATE(SDL_RenderCopy);
ROSTRUM_LOAD_LATE(SDL_RenderPresent);
ROSTRUM_LOAD_LATE(SDL_SetClipboardText);
ROSTRUM_LOAD_LATE(SDL_SetCursor);
ROSTRUM_LOAD_LATE(SDL_SetHint);
ROSTRUM_LOAD_LATE(SDL_SetHintWithPriority);
ROSTRUM_LOAD_LATE(SDL_SetRelativeMouseMode);
ROSTRUM_LOAD_LATE(SDL_SetTextInputRect);
ROSTRUM_LOAD_LATE(SDL_SetWindowFullscreen);
ROSTRUM_LOAD_LATE(SDL_SetWindowTitle);
ROSTRUM_LOAD_LATE(SDL_ShowCursor);
ROSTRUM_LOAD_LATE(SDL_StartTextInput);
ROSTRUM_LOAD_LATE(SDL_StopTextInput);
ROSTRUM_LOAD_LATE(SDL_UnlockTexture);
ROSTRUM_LOAD_LATE(SDL_UpdateWindowSurface);
ROSTRUM_LOAD_LATE(SDL_WaitEventTimeout);
ROSTRUM_LOAD_LATE(SDL_free);
#undef ROSTRUM_LOAD_LATE

#endif

/// Throws a WindowError that says what failed, and then gives SDL's reason.
[[noreturn]] void FailInSdl(std::string_view what);

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Cursor* cursor) const { SDL_FreeCursor(cursor); }
    void operator()(char* text) const { SDL_free(text); }
};

/// Owns something that SDL made.
template <class Object>
using SdlPointer = std::unique_ptr<Object, SdlDeleter>;

}  // namespace rostrum
