#include "platform/Events.h"

namespace rostrum {
namespace {

static_assert(static_cast<int>(Key::Backslash) == SDL_SCANCODE_BACKSLASH &&
              static_cast<int>(Key::F12) == SDL_SCANCODE_F12 && static_cast<int>(Key::Up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::Keypad0) == SDL_SCANCODE_KP_0 &&
              static_cast<int>(Key::RightSuper) == SDL_SCANCODE_RGUI &&
              static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

void SetHeld(Input& input, Button button, Uint8 state) {
    if (state == SDL_PRESSED)
        input.Press(button);
    else
        input.Release(button);
}

/// The ASCII character that a key bears, or 0. Russian or Greek keyboards print the US letters beside their own, and
/// French ones the digits above their accents.
char GetLabel(const SDL_Keysym& key) {
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    if (key.sym > 0 && key.sym < 128) return static_cast<char>(key.sym);
    return key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z
               ? static_cast<char>('a' + key.scancode - SDL_SCANCODE_A)
               : '\0';
}

}  // namespace

bool EventTranslator::Apply(const SDL_Event& event, Input& input) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: ApplyKey(event.key, input); break;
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
        case SDL_DROPFILE: input.DropFile(SdlPointer<char>(event.drop.file).get()); break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); return false;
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
            ApplyAxis(event.caxis, input);
            return !rested || !input.IsAtRest();  // a stick trembles inside its dead zone
        }
        default: return false;
    }
    return true;
}

void EventTranslator::ApplyKey(const SDL_KeyboardEvent& event, Input& input) {
    const auto code = static_cast<std::size_t>(event.keysym.scancode);
    if (event.repeat != 0 || code >= m_labels.size()) return;
    SetHeld(input, static_cast<Key>(code), event.state);
    if (event.state == SDL_PRESSED) m_labels[code] = GetLabel(event.keysym);
    if (m_labels[code] != '\0') SetHeld(input, m_labels[code], event.state);
}

void EventTranslator::ApplyAxis(const SDL_ControllerAxisEvent& event, Input& input) {
    if (event.axis >= m_axes.size()) return;
    m_axes[event.axis] = event.value / double{SDL_JOYSTICK_AXIS_MAX};
    input.SetStick(PadSide::Left, {m_axes[SDL_CONTROLLER_AXIS_LEFTX], -m_axes[SDL_CONTROLLER_AXIS_LEFTY]});
    input.SetStick(PadSide::Right, {m_axes[SDL_CONTROLLER_AXIS_RIGHTX], -m_axes[SDL_CONTROLLER_AXIS_RIGHTY]});
    input.SetTrigger(PadSide::Left, m_axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT]);
    input.SetTrigger(PadSide::Right, m_axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT]);
}

}  // namespace rostrum
