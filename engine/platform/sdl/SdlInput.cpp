#include <rostrum/platform/SdlInput.h>

#include "platform/sdl/KeyboardLayout.h"

namespace rostrum {
namespace {

static_assert(static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

void SetHeld(Input& input, Button button, Uint8 state) {
    if (state == SDL_PRESSED)
        input.Press(button);
    else
        input.Release(button);
}

}  // namespace

bool SdlInput::Apply(const SDL_Event& event, Input& input) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: ApplyKey(event, input); break;
        case SDL_TEXTINPUT: input.Type(event.text.text); break;
        case SDL_MOUSEMOTION:
            if (input.IsPointerCaptured())
                input.MovePointerBy({event.motion.xrel, event.motion.yrel});
            else
                input.MovePointerTo({event.motion.x, event.motion.y});
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (!input.IsPointerCaptured()) input.MovePointerTo({event.button.x, event.button.y});
            if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_X2)
                SetHeld(input, static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT), event.button.state);
            break;
        case SDL_MOUSEWHEEL: input.TurnWheel(event.wheel.preciseY, event.wheel.preciseX); break;
        case SDL_DROPFILE: input.DropFile(event.drop.file); break;
        // SDL itself releases and centres all that was held on a controller that is unplugged.
        case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button < Button::PadCount)
                SetHeld(input, static_cast<PadButton>(event.cbutton.button), event.cbutton.state);
            break;
        case SDL_CONTROLLERAXISMOTION: {
            const bool rested = input.IsAtRest();
            ApplyAxis(event, input);
            return !rested || !input.IsAtRest();  // a stick or a trigger trembles inside its dead zone
        }
        default: return false;
    }
    return true;
}

void SdlInput::ApplyKey(const SDL_Event& event, Input& input) {
    const auto place = static_cast<std::size_t>(event.key.keysym.scancode);
    if (event.key.repeat != 0 || place >= m_keys.size()) return;
    std::optional<HeldKey>& held = m_keys[place];
    if (!held) held = {GetKeyMeaning(event.key.keysym), GetKeyLabel(event.key.keysym)};
    SetHeld(input, held->Meaning, event.key.state);
    if (held->Label != '\0') SetHeld(input, held->Label, event.key.state);
    if (event.key.state != SDL_PRESSED) held.reset();
}

void SdlInput::ApplyAxis(const SDL_Event& event, Input& input) {
    if (event.caxis.axis >= m_axes.size()) return;
    m_axes[event.caxis.axis] = event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
    input.SetStick(PadSide::Left, {m_axes[SDL_CONTROLLER_AXIS_LEFTX], -m_axes[SDL_CONTROLLER_AXIS_LEFTY]});
    input.SetStick(PadSide::Right, {m_axes[SDL_CONTROLLER_AXIS_RIGHTX], -m_axes[SDL_CONTROLLER_AXIS_RIGHTY]});
    input.SetTrigger(PadSide::Left, m_axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT]);
    input.SetTrigger(PadSide::Right, m_axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT]);
}

}  // namespace rostrum
