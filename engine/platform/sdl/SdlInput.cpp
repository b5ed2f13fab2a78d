#include <rostrum/platform/SdlInput.h>

#include "platform/sdl/KeyboardLayout.h"

namespace rostrum {
namespace {

static_assert(static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

void ApplyPadButton(const SDL_ControllerButtonEvent& event, int pad, Input& input) {
    if (event.button >= Button::PadCount) return;
    if (event.state == SDL_PRESSED)
        input.PressPad(static_cast<PadButton>(event.button), pad);
    else
        input.ReleasePad(static_cast<PadButton>(event.button), pad);
}

bool ApplyFocus(const SDL_WindowEvent& event, Input& input) {
    if (event.event != SDL_WINDOWEVENT_FOCUS_GAINED && event.event != SDL_WINDOWEVENT_FOCUS_LOST) return false;
    input.SetFocus(event.event == SDL_WINDOWEVENT_FOCUS_GAINED);
    return true;
}

void ApplyMouseButton(const SDL_MouseButtonEvent& event, Input& input) {
    if (!input.IsPointerCaptured()) input.MovePointerTo({event.x, event.y});
    if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2) return;
    const auto button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT);
    if (event.state == SDL_PRESSED)
        input.PressMouse(button, event.clicks);
    else
        input.Release(button);
}

/// SDL makes up a mouse for a finger, and can make up a finger for the mouse. Input wants only the real one.
bool IsMadeUp(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION: return event.motion.which == SDL_TOUCH_MOUSEID;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return event.button.which == SDL_TOUCH_MOUSEID;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return event.tfinger.touchId == SDL_MOUSE_TOUCHID;
        default: return false;
    }
}

bool ApplyFinger(const SDL_TouchFingerEvent& event, Input& input) {
    SDL_Window* const window = SDL_GetWindowFromID(event.windowID);
    if (window != nullptr) {  // a finger on a trackpad is in no window
        Viewport screen;
        SDL_GetWindowSize(window, &screen.Width, &screen.Height);
        const Vector2D point{event.x * screen.GetSize().X, event.y * screen.GetSize().Y};  // SDL's run from 0 to 1
        if (event.type == SDL_FINGERDOWN) input.PressFinger(event.fingerId, point, event.timestamp / 1000.0);
        input.MoveFinger(event.fingerId, point);
    }
    if (event.type == SDL_FINGERUP) input.ReleaseFinger(event.fingerId);
    return window != nullptr;
}

/// Where character number `index` starts. The end of the text, if it has no such character.
std::size_t FindByteOffset(std::string_view utf8, std::int64_t index) {
    for (std::size_t offset = 0; offset < utf8.size(); ++offset) {
        const bool startsCharacter = (utf8[offset] & 0xc0) != 0x80;
        if (startsCharacter && index-- == 0) return offset;
    }
    return utf8.size();
}

}  // namespace

bool SdlInput::Apply(const SDL_Event& event, Input& input) {
    if (IsMadeUp(event)) return false;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: ApplyKey(event, input); break;
        case SDL_TEXTINPUT: ApplyText(event.text.text, input); break;
        case SDL_TEXTEDITING: ApplyComposition(event.edit.text, event.edit.start, event.edit.length, input); break;
        case SDL_TEXTEDITING_EXT:
            ApplyComposition(event.editExt.text, event.editExt.start, event.editExt.length, input);
            break;
        case SDL_MOUSEMOTION:
            if (input.IsPointerCaptured())
                input.MovePointerBy({event.motion.xrel, event.motion.yrel});
            else
                input.MovePointerTo({event.motion.x, event.motion.y});
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: ApplyMouseButton(event.button, input); break;
        case SDL_MOUSEWHEEL: input.TurnWheel(event.wheel.preciseY, event.wheel.preciseX); break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return ApplyFinger(event.tfinger, input);
        case SDL_DROPFILE: input.DropFile(event.drop.file); break;
        case SDL_WINDOWEVENT: return ApplyFocus(event.window, input);
        case SDL_CONTROLLERDEVICEADDED: AddPad(event.cdevice.which, input); break;
        case SDL_CONTROLLERDEVICEREMOVED: RemovePad(event.cdevice.which, input); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: ApplyPadButton(event.cbutton, GetPadNumber(event.cbutton.which), input); break;
        case SDL_CONTROLLERAXISMOTION: {
            const bool rested = input.IsAtRest();
            ApplyAxis(event, input);
            return !rested || !input.IsAtRest();  // a stick or a trigger trembles inside its dead zone
        }
        default: return false;
    }
    return true;
}

// A space that ends a Korean syllable reaches SDL through X11 at once, and the syllable through IBus just after it:
//
//     composing 글,  key Space,  text " ",  text "글"
//
// So when text proves to be the composition that a key interrupted, it goes before that key.
void SdlInput::NoteInterruption(const Input& input) {
    const std::size_t index = input.GetKeystrokes().size();
    if (m_interruption && m_interruption->Index < index) return;  // an earlier key of this frame came first
    m_interruption.reset();
    if (!input.GetComposition().Text.empty()) m_interruption = {input.GetComposition().Text, index};
}

void SdlInput::ApplyText(std::string_view text, Input& input) {
    if (m_interruption && m_interruption->Composed == text) {
        input.TypeBefore(m_interruption->Index, text);
        m_interruption.reset();
        return;
    }
    // X11 sends the text "1" for Ctrl+1, though none for Ctrl+A. What an input method commits under Ctrl is real text.
    const bool isShortcut = text.size() == 1 && input.GetModifiers().IsCommand();
    if (!isShortcut) input.Type(text);
}

// SDL counts `start` and `length` in characters, and gives -1 for what it does not know.
void SdlInput::ApplyComposition(std::string_view text, int start, int length, Input& input) {
    if (!text.empty()) m_interruption.reset();
    const std::size_t selectionEnd = length > 0 ? FindByteOffset(text, std::int64_t{start} + length) : 0;
    input.Compose(text, FindByteOffset(text, start), selectionEnd);
}

void SdlInput::ApplyKey(const SDL_Event& event, Input& input) {
    const auto place = static_cast<std::size_t>(event.key.keysym.scancode);
    if (place >= m_keys.size()) return;
    std::optional<HeldKey>& held = m_keys[place];
    if (!held && event.key.repeat != 0) return;  // it went down before the window had the keyboard
    if (!held) held = {GetKeyMeaning(event.key.keysym), GetKeyLabel(event.key.keysym)};
    if (event.key.state == SDL_PRESSED) {
        NoteInterruption(input);
        input.PressKey(held->Meaning, held->Label);
        return;
    }
    input.Release(held->Meaning);
    input.Release(held->Label);
    held.reset();
}

int SdlInput::GetPadNumber(std::int32_t device) {
    for (const std::optional<std::int32_t> holder : {std::optional(device), std::optional<std::int32_t>()}) {
        for (int pad = 0; pad < Input::MostPads; ++pad) {
            if (m_pads[pad].Device != holder) continue;
            m_pads[pad].Device = device;
            return pad;
        }
    }
    return Input::MostPads;
}

void SdlInput::AddPad(int deviceIndex, Input& input) {
    if (SDL_GameControllerOpen(deviceIndex) == nullptr) return;
    input.SetPadConnected(GetPadNumber(SDL_JoystickGetDeviceInstanceID(deviceIndex)), true);
}

void SdlInput::RemovePad(std::int32_t device, Input& input) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(device));
    const int pad = GetPadNumber(device);
    input.SetPadConnected(pad, false);
    if (pad < Input::MostPads) m_pads[pad] = {};
}

void SdlInput::ApplyAxis(const SDL_Event& event, Input& input) {
    const int pad = GetPadNumber(event.caxis.which);
    if (pad == Input::MostPads || event.caxis.axis >= SDL_CONTROLLER_AXIS_MAX) return;
    std::array<double, SDL_CONTROLLER_AXIS_MAX>& axes = m_pads[pad].Axes;
    axes[event.caxis.axis] = event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
    input.SetStick(PadSide::Left, {axes[SDL_CONTROLLER_AXIS_LEFTX], -axes[SDL_CONTROLLER_AXIS_LEFTY]}, pad);
    input.SetStick(PadSide::Right, {axes[SDL_CONTROLLER_AXIS_RIGHTX], -axes[SDL_CONTROLLER_AXIS_RIGHTY]}, pad);
    input.SetTrigger(PadSide::Left, axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT], pad);
    input.SetTrigger(PadSide::Right, axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT], pad);
}

}  // namespace rostrum
