#pragma once

#include <algorithm>

namespace rostrum {

/// Decides when each frame starts. It reads no clock: all its times are seconds on the caller's.
//
// Deadlines are absolute, a period apart, so a sleep that overruns does not add up to a lower rate. A frame that is a
// whole period late starts a new series instead, or the frames after a stall would rush to catch up.
class Pacer {
public:
    static constexpr double LongestStep = 0.25;

    [[nodiscard]] double GetDeadline() const { return m_deadline; }

    /// Notes that a frame starts, and returns its time step.
    double StartFrame(double now, double period) {
        const double step = m_resting ? period : now - m_previous;
        m_deadline = (m_resting || now - m_deadline > period ? now : m_deadline) + period;
        m_previous = now;
        m_resting = false;
        return std::min(step, LongestStep);
    }

    /// The time until the next frame is not the program's: that frame gets an ordinary step.
    void Rest() { m_resting = true; }

private:
    double m_deadline = 0;
    double m_previous = 0;
    bool m_resting = true;
};

}  // namespace rostrum
