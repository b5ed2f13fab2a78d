#include "platform/browser/PageInput.h"

namespace rostrum {
namespace {

using Kind = page::Event::Kind;

/// The first number names a key, a button, a finger or a controller.
template <class Name>
Name GetName(const page::Event& event) {
    return static_cast<Name>(static_cast<std::int64_t>(event.Numbers[0]));
}

bool ApplyPadEvent(const page::Event& event, Input& input) {
    const int pad = GetName<int>(event);
    const int part = static_cast<int>(event.Numbers[1]);
    const double value = event.Numbers[2];
    const bool rested = input.IsAtRest();
    switch (event.What) {
        case Kind::PadConnection: input.SetPadConnected(pad, part != 0); return true;
        case Kind::PadButton:
            if (value != 0)
                input.PressPad(static_cast<PadButton>(part), pad);
            else
                input.ReleasePad(static_cast<PadButton>(part), pad);
            return true;
        case Kind::Stick: input.SetStick(static_cast<PadSide>(part), {value, event.Numbers[3]}, pad); break;
        default: input.SetTrigger(static_cast<PadSide>(part), value, pad); break;
    }
    return !rested || !input.IsAtRest();  // a stick or a trigger trembles inside its dead zone
}

}  // namespace

bool ApplyPageEvent(const page::Event& event, Input& input) {
    const auto [first, second, third, fourth] = event.Numbers;
    switch (event.What) {
        case Kind::Redraw: break;
        case Kind::Focus: input.SetFocus(first != 0); break;
        case Kind::KeyDown: input.PressKey(GetName<Key>(event), static_cast<char>(second)); break;
        case Kind::KeyUp:
            input.Release(GetName<Key>(event));
            input.Release(static_cast<char>(second));
            break;
        case Kind::Text: input.Type(event.Text); break;
        case Kind::Composition: input.Compose(event.Text); break;
        case Kind::PointerTo: input.MovePointerTo({first, second}); break;
        case Kind::PointerBy: input.MovePointerBy({first, second}); break;
        case Kind::MouseDown: input.PressMouse(GetName<MouseButton>(event), static_cast<int>(second)); break;
        case Kind::MouseUp: input.Release(GetName<MouseButton>(event)); break;
        case Kind::Wheel: input.TurnWheel(first, second); break;
        case Kind::Magnify: input.Magnify(first); break;
        case Kind::Capture: input.SetPointerCaptured(first != 0); break;
        case Kind::FingerDown: input.PressFinger(GetName<std::int64_t>(event), {second, third}, fourth); break;
        case Kind::FingerMove: input.MoveFinger(GetName<std::int64_t>(event), {second, third}); break;
        case Kind::FingerUp: input.ReleaseFinger(GetName<std::int64_t>(event)); break;
        case Kind::FingerCancel: input.CancelFinger(GetName<std::int64_t>(event)); break;
        case Kind::PadConnection:
        case Kind::PadButton:
        case Kind::Stick:
        case Kind::Trigger: return ApplyPadEvent(event, input);
        case Kind::Drop: input.DropFile(event.Text); break;
    }
    return true;
}

}  // namespace rostrum
