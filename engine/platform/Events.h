#pragma once

#include <rostrum/input/Input.h>

#include <array>

#include "platform/Sdl.h"

namespace rostrum {

/// Builds an Input from SDL's events, and from nothing else, so that events pushed by a program count like any other.
class EventTranslator {
public:
    /// Returns false for an event that is not input.
    bool Apply(const SDL_Event& event, Input& input);

private:
    void ApplyKey(const SDL_KeyboardEvent& event, Input& input);
    void ApplyAxis(const SDL_ControllerAxisEvent& event, Input& input);

    std::array<char, 256> m_labels{};  ///< What each key bore when it went down; the layout may change before it rises.
    std::array<double, SDL_CONTROLLER_AXIS_MAX> m_axes{};
};

}  // namespace rostrum
