#pragma once

#include <rostrum/input/Input.h>

namespace rostrum {

/// Cuts frames of any length into steps of one length, so that a game plays the same on every machine:
///
///     clock.AddFrame(frame->GetInput(), frame->DeltaSeconds);
///     while (clock.NextStep()) Simulate(clock.GetInput(), clock.GetStepSeconds());
///     Draw(MM::Lerp(before, now, clock.GetBlend()));
class FixedStep {
public:
    /// No more than `maxBacklogSeconds` ever waits to be stepped through, beyond one step. The rest is dropped, so a
    /// slow machine runs in slow motion and does not fall ever further behind.
    /// Throws an Error unless the rate is above 0, the backlog is not negative, and both are finite.
    explicit FixedStep(double stepsPerSecond = 60, double maxBacklogSeconds = 0.25);

    /// A time that is not a positive, finite number counts as none. The input is kept in any case.
    void AddFrame(const Input& input, double deltaSeconds);
    /// Starts a step, if one is due.
    [[nodiscard]] bool NextStep();

    /// The present step's input. Every press, release, click and motion is in exactly one step's.
    [[nodiscard]] const Input& GetInput() const { return m_stepInput; }
    [[nodiscard]] double GetStepSeconds() const { return 1 / m_stepsPerSecond; }
    /// From 0 to 1: how far to draw things from where the last step found them to where it left them.
    [[nodiscard]] double GetBlend() const;

private:
    double m_stepsPerSecond;
    double m_maxStepsDue;
    double m_stepsDue = 0;
    Input m_waitingInput;
    Input m_stepInput;
};

}  // namespace rostrum
