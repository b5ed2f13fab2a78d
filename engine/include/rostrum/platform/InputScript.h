#pragma once

#include <rostrum/input/Input.h>

#include <functional>
#include <map>
#include <string_view>

namespace rostrum {

/// Input written down, to be played back frame by frame:
///
///     0 move 400 300; 1 press MouseLeft; 2 move 500 300; 3 release MouseLeft; 10 wheel 2; 20 tap Space
///
/// Each step is a frame's number and one of: press, release, tap or repeat BUTTON (see Button::FromName),
/// doubleclick BUTTON, move X Y, nudge X Y, wheel NOTCHES, stick left|right X Y, trigger left|right AMOUNT, type TEXT,
/// compose TEXT, clipboard TEXT, drop PATH, focus, blur. A mouse button's press or tap may end in its click count, and
/// a game controller's step in that controller's number.
/// Touch is finger ID X Y, which lands or moves, lift ID, and magnify FACTOR for a trackpad.
/// A semicolon or a new line ends a step.
class InputScript {
public:
    /// No steps.
    InputScript() = default;
    /// Throws an Error that quotes the first step it cannot read.
    explicit InputScript(std::string_view text);

    /// Does that frame's steps to `input`, in the order they were written. Frames count from 0.
    void Play(std::int64_t frame, Input& input) const;
    /// What that frame's steps put on the clipboard, as another program would. A Window carries that out.
    [[nodiscard]] std::optional<std::string> GetClipboard(std::int64_t frame) const;
    /// How many frames it takes to play every step.
    [[nodiscard]] std::int64_t GetFrameCount() const { return m_frameCount; }

private:
    std::multimap<std::int64_t, std::function<void(Input&)>> m_steps;
    std::map<std::int64_t, std::string> m_clipboard;
    std::int64_t m_frameCount = 0;
};

}  // namespace rostrum
