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
/// Each step is a frame's number and one of: press, release or tap BUTTON (see Button::FromName), move X Y,
/// nudge X Y, wheel NOTCHES, stick left|right X Y, trigger left|right AMOUNT, type TEXT, drop PATH.
/// A semicolon or a new line ends a step.
class InputScript {
public:
    /// No steps.
    InputScript() = default;
    /// Throws an Error that quotes the first step it cannot read.
    explicit InputScript(std::string_view text);

    /// Does that frame's steps to `input`, in the order they were written. Frames count from 0.
    void Play(std::int64_t frame, Input& input) const;
    /// How many frames it takes to play every step.
    [[nodiscard]] std::int64_t GetFrameCount() const { return m_steps.empty() ? 0 : m_steps.rbegin()->first + 1; }

private:
    std::multimap<std::int64_t, std::function<void(Input&)>> m_steps;
};

}  // namespace rostrum
