#include <rostrum/platform/InputScript.h>

#include <algorithm>
#include <utility>

#include "core/Fail.h"
#include "core/Words.h"
#include "platform/ArgumentNumber.h"

namespace rostrum {
namespace {

/// Takes one step of a script apart, word by word.
class StepReader {
public:
    explicit StepReader(std::string_view step) : m_step(TrimBlanks(step)), m_rest(m_step) {}

    [[nodiscard]] bool IsDone() const { return m_rest.empty(); }

    [[noreturn]] void Reject(std::string_view expected) const {
        Fail("input script: in the step \"{}\", expected {}", m_step, expected);
    }

    std::string_view ReadWord() {
        const std::string_view word(m_rest.begin(), std::ranges::find_if(m_rest, IsBlank));
        m_rest = TrimBlanks(m_rest.substr(word.size()));
        return word;
    }

    std::string ReadRest() { return std::string(std::exchange(m_rest, {})); }

    template <class Number = double>
    Number ReadNumber(std::string_view expected = "a number") {
        const std::optional<Number> number = ArgumentToNumber<Number>(ReadWord());
        if (!number) Reject(expected);
        return *number;
    }

    Vector2D ReadVector() { return {ReadNumber(), ReadNumber()}; }  // braces evaluate from left to right

    Button ReadButton() {
        const std::optional<Button> button = Button::FromName(ReadWord());
        if (!button) Reject("a button such as W, Space, MouseLeft, PadA or 'h'");
        return *button;
    }

    MouseButton ReadMouseButton() {
        const std::optional<MouseButton> button = ReadButton().AsMouseButton();
        if (!button) Reject("a mouse button such as MouseLeft");
        return *button;
    }

    std::int64_t ReadFinger() { return ReadNumber<std::uint32_t>("a finger's number"); }

    PadSide ReadSide() {
        const std::string_view word = ReadWord();
        if (word != "left" && word != "right") Reject("left or right");
        return word == "left" ? PadSide::Left : PadSide::Right;
    }

    /// A step of a game controller may end in that controller's number.
    int ReadPad() {
        if (IsDone()) return 0;
        constexpr std::string_view Expected = "a controller's number from 0 to 7, or a semicolon";
        const int pad = ReadNumber<std::uint8_t>(Expected);
        if (pad >= Input::MostPads) Reject(Expected);
        return pad;
    }

private:
    std::string_view m_step;
    std::string_view m_rest;
};

/// Reads a button, and after it any click count or controller's number.
std::function<void(Input&)> ReadPress(StepReader& step, bool thenRelease) {
    const Button button = step.ReadButton();
    if (const std::optional<PadButton> padButton = button.AsPadButton()) {
        return [=, pad = step.ReadPad()](Input& input) {
            input.PressPad(*padButton, pad);
            if (thenRelease) input.ReleasePad(*padButton, pad);
        };
    }
    const std::optional<MouseButton> mouse = button.AsMouseButton();
    const int clickCount = mouse && !step.IsDone() ? step.ReadNumber<std::uint8_t>("a click count, or a semicolon") : 1;
    return [=](Input& input) {
        if (mouse)
            input.PressMouse(*mouse, clickCount);
        else
            input.Press(button);
        if (thenRelease) input.Release(button);
    };
}

/// The finger lands if it is up, and moves if it is down.
std::function<void(Input&)> ReadTouch(StepReader& step, std::uint32_t frame) {
    const std::int64_t id = step.ReadFinger();
    return [id, point = step.ReadVector(), seconds = frame / 60.0](Input& input) {
        input.PressFinger(id, point, seconds);
        input.MoveFinger(id, point);
    };
}

std::function<void(Input&)> ReadRelease(StepReader& step) {
    const Button button = step.ReadButton();
    if (const std::optional<PadButton> padButton = button.AsPadButton())
        return [=, pad = step.ReadPad()](Input& input) { input.ReleasePad(*padButton, pad); };
    return [=](Input& input) { input.Release(button); };
}

std::function<void(Input&)> ReadAction(std::string_view verb, StepReader& step, std::uint32_t frame) {
    if (verb == "press" || verb == "tap") return ReadPress(step, verb == "tap");
    if (verb == "release") return ReadRelease(step);
    if (verb == "repeat") return [button = step.ReadButton()](Input& input) { input.Repeat(button); };
    if (verb == "doubleclick") {
        return [button = step.ReadMouseButton()](Input& input) {
            for (const int clickCount : {1, 2}) {
                input.PressMouse(button, clickCount);
                input.Release(button);
            }
        };
    }
    if (verb == "move") return [point = step.ReadVector()](Input& input) { input.MovePointerTo(point); };
    if (verb == "nudge") return [motion = step.ReadVector()](Input& input) { input.MovePointerBy(motion); };
    if (verb == "wheel") return [notches = step.ReadNumber()](Input& input) { input.TurnWheel(notches); };
    if (verb == "finger") return ReadTouch(step, frame);
    if (verb == "lift") return [id = step.ReadFinger()](Input& input) { input.ReleaseFinger(id); };
    if (verb == "magnify") return [factor = step.ReadNumber()](Input& input) { input.Magnify(factor); };
    if (verb == "stick") {
        const PadSide side = step.ReadSide();
        const Vector2D position = step.ReadVector();
        return [=, pad = step.ReadPad()](Input& input) { input.SetStick(side, position, pad); };
    }
    if (verb == "trigger") {
        const PadSide side = step.ReadSide();
        const double amount = step.ReadNumber();
        return [=, pad = step.ReadPad()](Input& input) { input.SetTrigger(side, amount, pad); };
    }
    if (verb == "focus" || verb == "blur") return [on = verb == "focus"](Input& input) { input.SetFocus(on); };
    if (verb == "type") return [text = step.ReadRest()](Input& input) { input.Type(text); };
    if (verb == "compose") return [text = step.ReadRest()](Input& input) { input.Compose(text); };
    if (verb == "drop") return [path = step.ReadRest()](Input& input) { input.DropFile(path); };
    step.Reject(
        "press, release, tap, repeat, doubleclick, move, nudge, wheel, finger, lift, magnify, stick, trigger, focus, "
        "blur, type, compose, clipboard or drop");
}

}  // namespace

InputScript::InputScript(std::string_view text) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(";\n"), text.size());
        StepReader step(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (step.IsDone()) continue;
        const auto frame = step.ReadNumber<std::uint32_t>("a frame's number first");
        m_frameCount = std::max(m_frameCount, std::int64_t{frame} + 1);
        const std::string_view verb = step.ReadWord();
        if (verb == "clipboard")
            m_clipboard[frame] = step.ReadRest();
        else
            m_steps.emplace(frame, ReadAction(verb, step, frame));
        if (!step.IsDone()) step.Reject("a semicolon before the next step");
    }
}

std::optional<std::string> InputScript::GetClipboard(std::int64_t frame) const {
    const auto step = m_clipboard.find(frame);
    return step != m_clipboard.end() ? std::optional(step->second) : std::nullopt;
}

void InputScript::Play(std::int64_t frame, Input& input) const {
    for (auto [step, end] = m_steps.equal_range(frame); step != end; ++step) step->second(input);
}

}  // namespace rostrum
