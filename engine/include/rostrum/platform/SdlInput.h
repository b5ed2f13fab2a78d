#pragma once

#include <rostrum/input/Input.h>

#include <array>
#include <cstdint>
#include <optional>

union SDL_Event;

namespace rostrum {

/// Turns SDL's events into Input, for a program that owns its SDL window. A Window has one inside. Each frame:
///
///     input.ClearEdges();
///     for (SDL_Event event; SDL_PollEvent(&event);) sdlInput.Apply(event, input);
///
/// It goes by the events and not by SDL's own record of what is held, so events that a program pushes count too.
class SdlInput {
public:
    /// Returns false for an event that changes nothing. It opens each game controller that is plugged in.
    /// The name of a dropped file and the text of a long composition are copied, and stay the caller's to free.
    bool Apply(const SDL_Event& event, Input& input);

private:
    /// What a key meant when it went down. Shift or the layout may change before it rises.
    struct HeldKey {
        Key Meaning{};
        char Label = 0;
    };

    /// A composition that was showing when a key went down, and that key's index among the keystrokes.
    struct Interruption {
        std::string Composed;
        std::size_t Index = 0;
    };

    struct Pad {
        std::optional<std::int32_t> Device;  ///< SDL's instance id; nothing while the number is free.
        std::array<double, 6> Axes{};        ///< By SDL_GameControllerAxis.
    };

    /// A controller's number in Input. One that is new takes the lowest that is free, or else Input::MostPads.
    int GetPadNumber(std::int32_t device);
    void AddPad(int deviceIndex, Input& input);
    void RemovePad(std::int32_t device, Input& input);
    void NoteInterruption(const Input& input);
    void ApplyText(std::string_view text, Input& input);
    void ApplyComposition(std::string_view text, int start, int length, Input& input);
    void ApplyKey(const SDL_Event& event, Input& input);
    void ApplyAxis(const SDL_Event& event, Input& input);

    std::array<std::optional<HeldKey>, 256> m_keys{};  ///< By scancode.
    std::array<Pad, Input::MostPads> m_pads{};
    std::optional<Interruption> m_interruption;
};

}  // namespace rostrum
