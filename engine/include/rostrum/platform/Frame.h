#pragma once

#include <rostrum/input/Input.h>
#include <rostrum/render/Canvas.h>

#include <cstdint>

namespace rostrum {

/// One turn of a window's loop: the time, what the user did, and a cleared canvas. It is good until the next one.
class Frame {
public:
    Frame(Canvas& canvas, const Input& input) : m_canvas(&canvas), m_input(&input) {}

    std::int64_t Index = 0;  ///< Counts from 0.
    double Seconds = 0;      ///< Since the first frame.
    /// Since the previous frame, but at most a quarter of a second, and without the time spent in WaitForInput: what
    /// moves by it does not leap after a stall or a sleep.
    double DeltaSeconds = 0;

    [[nodiscard]] Canvas& GetCanvas() const { return *m_canvas; }
    [[nodiscard]] const Input& GetInput() const { return *m_input; }
    /// The whole window, in the same units as the pointer. On a HiDPI display each is several pixels.
    [[nodiscard]] Viewport GetViewport() const { return m_canvas->GetScreen(); }

private:
    Canvas* m_canvas;
    const Input* m_input;
};

}  // namespace rostrum
